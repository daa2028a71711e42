// The maps that the user has worked on before, and the way back to a map's own settings.

import { keep, state } from "./kept.js";
import { go } from "./parts.js";
import { kindOf } from "./questions.js";
import { agrees, counted, fileName, inputById, openedByKeys, option } from "./widgets.js";
import { settle, switchTo } from "./work.js";

/** @import {Work} from "./kept.js" */

const list = openedByKeys(inputById("earlier"));

/** @param {Work} work @returns {string} */
function title({ origin: { job, seed }, name, edits, done }) {
  const own = name || edits.slice(0, done).findLast(({ flag }) => flag === "title")?.value;
  const source = [job.map && fileName(job.map), seed !== null && `seed ${seed}`];
  return [own, ...source, done && counted(done, "change")].filter(Boolean).join(", ");
}

/** @returns {void} */
export function offerEarlier() {
  const { work, earlier } = state;
  list.hidden = !earlier.length;
  list.replaceChildren(option("", "Earlier maps…"), ...earlier.map((each, index) => option(String(index), title(each))));
  byId("own-form").hidden = !work?.form || JSON.stringify(work.form) === JSON.stringify(state[kindOf(work.origin.job)]);
}

list.addEventListener("change", () => {
  switchTo(state.earlier[Number(list.value)]);
  settle();
});
byId("own-form").addEventListener("click", async () => {
  const isMeant = await agrees("Go back to this map's settings?", "They replace the players and settings that the form has now.", "Go back to them");
  if (!isMeant || !state.work?.form) return;
  const { job } = state.work.origin;
  Object.assign(state, { [kindOf(job)]: structuredClone(state.work.form), map: job.map ?? state.map });
  keep();
  go(kindOf(job));
});
