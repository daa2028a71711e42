// Shows one part of the window at a time. Each is a step of the browser's history.

import { keep, state, watchOtherTabs } from "./kept.js";
import { inputById } from "./widgets.js";

/** @import {Key, Part} from "./kept.js" */
/** @import {Disclosure} from "./types.js" */

/** @type {Map<Part, {shows: Key[], refresh: (isOtherTabs: boolean) => unknown}>} */
const parts = new Map();

/**
 * @param {Part} part @param {Key[]} shows What it must follow if another tab changes it.
 * @param {(isOtherTabs: boolean) => unknown} refresh Brings it up to date. @returns {void}
 */
export function addPart(part, shows, refresh) {
  parts.set(part, { shows, refresh });
  byId(`to-${part}`).addEventListener("click", () => go(part));
}

/** @param {Part} part @returns {string} What must be done before it has anything to show. */
function obstacle(part) {
  if (part === "candidates" && !state.batch) return "First make worlds, or fill a map";
  return (part === "map" || part === "finish") && !state.work ? "First choose one of the candidates" : "";
}

/** @param {Part} wanted @returns {Part} */
const possible = (wanted) => parts.has(wanted) && !obstacle(wanted) ? wanted : "world";

/** @returns {void} */
function drawHeader() {
  inputById("disclosure").value = state.disclosure;
  for (const part of parts.keys()) {
    const tab = inputById(`to-${part}`);
    tab.title = obstacle(part);
    tab.disabled = Boolean(tab.title);
    tab.ariaCurrent = String(part === state.part);
  }
}

/** @param {Part} wanted @returns {void} */
function display(wanted) {
  state.part = possible(wanted);
  keep();
  const isFocusLost = document.activeElement?.closest(`.part:not(#part-${state.part})`);
  drawHeader();
  for (const part of parts.keys()) byId(`part-${part}`).hidden = part !== state.part;
  if (isFocusLost) {
    byId(`part-${state.part}`).tabIndex = -1;
    byId(`part-${state.part}`).focus();
  }
  parts.get(state.part)?.refresh(false);
}

/** @param {Part} wanted @returns {void} */
export function go(wanted) {
  if (possible(wanted) !== history.state) history.pushState(possible(wanted), "");
  display(wanted);
}

/** @param {Disclosure} disclosure @returns {void} */
export function disclose(disclosure) {
  state.disclosure = disclosure;
  display(state.part);
}

/** A new tab opens where the work was left, with the steps that lead there behind it. @returns {void} */
export function begin() {
  if (!history.state) {
    const last = possible(state.part);
    /** @type {Part[]} */
    const steps = [last === "fill" ? last : state.batch?.kind ?? "world", "candidates", "map", "finish"];
    const before = steps.slice(0, steps.includes(last) ? steps.indexOf(last) : 1).filter((step) => !obstacle(step));
    for (const [index, step] of [...before, last].entries()) history[index ? "pushState" : "replaceState"](step, "");
  }
  display(history.state);
  addEventListener("popstate", ({ state: part }) => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    display(part);
  });
  watchOtherTabs((changed) => {
    drawHeader();
    const shown = parts.get(state.part);
    if (shown?.shows.some((key) => changed.includes(key))) shown.refresh(true);
  });
}
