// What is said of the map as a whole, and the changes to it that need no province.

import { ask } from "./api.js";
import { state } from "./kept.js";
import { offerTables } from "./tables.js";
import { inputById } from "./widgets.js";
import { edit, remake } from "./work.js";

/** @import {Figures} from "./types.js" */

/** The edits that are typed. Each is made when its box is left, or on Enter. */
const TYPED = ["title", "description", "victory-thrones"];

/** @param {boolean} areTold @returns {Promise<void>} */
export const tellStories = (areTold) => edit({ flag: areTold ? "stories" : "no-stories", value: "" });

/** @returns {Promise<void>} */
async function takeTables() {
  if (state.work) await remake((await ask("with-tables", state.work.origin.job)).answer);
}

/** @param {Figures} figures @returns {void} */
export function showWholeMap(figures) {
  const { title, description, points_to_win: points, has_stories: hasStories, is_painted_by_game: isPaintedByGame } = figures;
  for (const [index, value] of [title, description, points].entries()) {
    const box = inputById(`new-${TYPED[index]}`);
    const isBeingTyped = box === document.activeElement && box.value !== box.defaultValue;
    box.defaultValue = String(value ?? "");
    if (!isBeingTyped) box.value = box.defaultValue;
  }
  byId("remedy").textContent = figures.remedy;
  byId("stories-switch").hidden = hasStories === null;
  inputById("stories").checked = Boolean(hasStories);
  byId("no-world").hidden = figures.has_world;
  byId("painting-note").hidden = !isPaintedByGame;
  byId("our-painting").hidden = Boolean(state.work?.origin.job.map);
  offerTables("map-tables", figures.wants_game_data, takeTables);
}

for (const flag of TYPED) {
  const box = inputById(`new-${flag}`);
  box.addEventListener("change", () => box.value.trim() ? edit({ flag, value: box.value }) : box.value = box.defaultValue);
}
byId("stories").addEventListener("change", () => tellStories(inputById("stories").checked));
byId("our-painting").addEventListener("click", () => {
  const job = state.work?.origin.job;
  if (job) remake({ ...job, settings: { ...job.settings, image: "tga" } });
});
