// Chooses a file or a folder among those that the server lists.

import { ask } from "./api.js";
import { keep, state } from "./kept.js";
import { Turns, attempt, button, converse, inputById, tell } from "./widgets.js";

/** @import {Entry, Wanted} from "./types.js" */

/** @type {Record<Wanted, string>} */
const TITLES = {
  map: "Choose a map (.map)",
  mod: "Choose a mod (.dm)",
  sketch: "Choose a sketch (.png) or a shape (.toml)",
  script: "Choose a script",
  settings: "Choose a settings file (.toml, or SemiRandom.cfg)",
  list: "Choose a sign-up list (.txt or .csv)",
  pack: "Choose a folder or a zip",
  inspector: "Choose the mod inspector's zip or folder",
  folder: "Choose a folder",
};

const dialog = /** @type {HTMLDialogElement} */ (byId("picker"));
const typed = inputById("picker-path");
const turns = new Turns();
/** @type {Wanted} */
let wanted = "folder";
let parent = "";

/** @param {string} path @returns {Promise<unknown>} */
function look(path) {
  const isLast = turns.take();
  return attempt(byId("picker-notice"), async () => {
    const { answer } = await ask("folder", { path, wanted });
    if (!isLast()) return;
    state.places[wanted] = answer.path;
    keep();
    if (answer.files.some((file) => file.path === path)) return dialog.close(path);
    tell(byId("picker-notice"));
    typed.value = answer.path;
    parent = answer.parent ?? "";
    inputById("picker-up").disabled = !parent;
    /** @param {Entry} entry @returns {HTMLElement} */
    const folder = (entry) => button(entry.name, () => look(entry.path));
    const files = answer.files.map((file) => button(file.name, () => dialog.close(file.path), { class: "file" }));
    const entries = [...files, ...answer.folders.map(folder)];
    const wasInList = byId("picker-body").contains(document.activeElement);
    byId("picker-places").replaceChildren(...answer.places.map(folder));
    byId("picker-entries").replaceChildren(...entries.length ? entries : [html("p", { class: "faint" }, ["Nothing to choose in here."])]);
    if (wasInList) (entries[0] ?? typed).focus();
  });
}

/** @param {Wanted} kind @param {{from?: string, title?: string}} [how] @returns {Promise<string>} Empty if the user cancels. */
export function pick(kind, { from, title } = {}) {
  wanted = kind;
  byId("picker-title").textContent = title ?? TITLES[kind];
  byId("picker-take").hidden = !["folder", "pack", "inspector"].includes(kind);
  byId("picker-entries").replaceChildren();
  typed.value = "";
  look(from || (state.places[kind] ?? ""));
  return converse("picker");
}

byId("picker-up").addEventListener("click", () => look(parent));
// What is typed counts, so that a folder that is yet to be made can be chosen.
byId("picker-take").addEventListener("click", () => { inputById("picker-take").value = unquoted(typed.value); });
byId("picker-form").addEventListener("submit", (event) => {
  event.preventDefault();
  look(unquoted(typed.value));
});

/** Windows copies a path with quotes round it. @param {string} path @returns {string} */
export function unquoted(path) {
  return path.trim().replace(/^"(.*)"$/, "$1");
}
