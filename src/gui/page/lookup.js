// The search of units, sites and items beside the script editor.

import { ask } from "./api.js";
import { scriptSettings } from "./questions.js";
import { offerTables } from "./tables.js";
import { Turns, attempt, button, capitalised, inputById, tell } from "./widgets.js";

/** @import {Thing} from "./types.js" */

const turns = new Turns();

/** @param {Thing} thing @param {string} written @param {(text: string) => void} insert @returns {HTMLElement} */
function row({ kind, number, name, might, magic, gives, traits }, written, insert) {
  const facts = [`${capitalised(kind)} ${number ?? ""}`.trim(), might && `might ${Math.round(might)}`, magic, ...gives, ...traits];
  const text = [html("b", {}, [name]), html("small", {}, [facts.filter(Boolean).join(", ")])];
  return html("li", {}, [button(text, () => insert(written), { class: "plain", title: `Put ${written} into the script` })]);
}

/** @param {(text: string) => void} insert What a click on a result does with its name. @returns {Promise<unknown>} */
export function lookUp(insert) {
  const [notice, found] = [byId("lookup-notice"), byId("found")];
  const [text, kind] = [inputById("lookup").value.trim(), inputById("lookup-kind").value];
  const isLast = turns.take();
  /** @param {string} words @returns {HTMLElement} */
  const aside = (words) => html("li", { class: "faint" }, [words]);
  return attempt(notice, async () => {
    const reply = text || kind ? await ask("find", { settings: scriptSettings(), text, kind }) : null;
    if (!isLast()) return;
    tell(notice, reply ?? {});
    offerTables("lookup-tables", Boolean(reply?.answer.wants_game_data), () => lookUp(insert));
    if (!reply) return found.replaceChildren(aside("Search the game's units, sites and items. A click puts one into the script."));
    const { things, written, more } = reply.answer;
    found.replaceChildren(...things.map((thing, index) => row(thing, written[index], insert)));
    if (more || !things.length) found.append(aside(more ? `And ${more} more.` : "Nothing matches."));
  });
}
