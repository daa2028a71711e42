// Two candidates side by side.

import { state } from "./kept.js";
import { converse } from "./widgets.js";

/** @import {Candidate} from "./types.js" */

/** @param {Candidate} candidate @returns {HTMLElement} */
export const standingOf = ({ fair, misses }) => html("strong", { class: fair ? "fair" : "uneven" }, [fair ? "✓ Fair" : misses ? "Not fair" : "Not known"]);

/** @param {Candidate} candidate @param {number} side @returns {HTMLElement} */
function column(candidate, side) {
  const { seed, picture, reason, remedy } = candidate;
  return html("div", {}, [
    html("img", { src: picture, alt: `The map of seed ${seed}` }),
    html("div", { class: "row" }, [standingOf(candidate), html("button", { id: `take-${side}`, value: side, class: "primary" }, [`Take seed ${seed}`])]),
    html("p", {}, [reason, " ", remedy ?? ""]),
  ]);
}

/** Shows only what differs, and any target that either misses. @param {Candidate[]} both @returns {HTMLElement[]} */
function differences(both) {
  const meanings = new Set(both.flatMap(({ facts }) => facts.map(({ meaning }) => meaning)));
  return [...meanings].flatMap((meaning) => {
    const [left, right] = both.map(({ facts }) => facts.find((fact) => fact.meaning === meaning));
    if (left?.value === right?.value && !left?.is_missed) return [];
    /** @param {typeof left} fact @returns {HTMLElement} */
    const cell = (fact) => html("td", { class: fact?.is_missed ? "uneven" : "" }, [fact?.value ?? "–", fact?.is_missed ? " (off target)" : ""]);
    return html("tr", {}, [cell(left), html("th", { scope: "row" }, [meaning]), cell(right)]);
  });
}

/** @param {Candidate[]} both @returns {Promise<Candidate | undefined>} The one that the user takes. */
export async function compare(both) {
  byId("comparison").dataset.disclosure = state.disclosure;
  byId("compared").replaceChildren(...both.map(column));
  byId("differences").replaceChildren(...differences(both));
  const side = await converse("comparison");
  byId("compared").replaceChildren();
  return side ? both[Number(side)] : undefined;
}
