// Shows one part of the window at a time.

import { keep, state } from "./state.js";
import { inputById } from "./widgets.js";

/** @import {Part} from "./state.js" */

/** What brings each part up to date. @type {Map<Part, () => unknown>} */
const parts = new Map();

/** @param {Part} part @param {() => unknown} refresh @returns {void} */
export function addPart(part, refresh) {
  parts.set(part, refresh);
  byId(`to-${part}`).addEventListener("click", () => go(part));
}

/** @param {Part} part @returns {string} What must be done before it has anything to show. */
function obstacle(part) {
  if (part === "candidates" && !state.batch) return "First make worlds, or fill a map";
  return (part === "map" || part === "finish") && !state.work ? "First choose one of the candidates" : "";
}

/** @param {Part} wanted @returns {void} */
export function go(wanted) {
  state.part = parts.has(wanted) && !obstacle(wanted) ? wanted : "world";
  keep();
  const isFocusLost = document.activeElement?.closest(`.part:not(#part-${state.part})`);
  for (const part of parts.keys()) {
    const tab = inputById(`to-${part}`);
    tab.title = obstacle(part);
    tab.disabled = Boolean(tab.title);
    tab.ariaCurrent = String(part === state.part);
    byId(`part-${part}`).hidden = part !== state.part;
  }
  if (isFocusLost) {
    byId(`part-${state.part}`).tabIndex = -1;
    byId(`part-${state.part}`).focus();
  }
  parts.get(state.part)?.();
}
