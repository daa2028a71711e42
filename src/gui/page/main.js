// Starts the window.

import { ask, stayUntilGone } from "./api.js";
import "./finish.js";
import { go } from "./parts.js";
import "./scripts.js";
import { Setup } from "./setup.js";
import { state } from "./state.js";
import { inputById } from "./widgets.js";

/** @import {Disclosure} from "./types.js" */

stayUntilGone().then(() => { byId("gone").hidden = false; });
// A browser does not put a tab to sleep while it holds a lock. The server would take that for closing.
navigator.locks?.request("awake", { mode: "shared" }, () => new Promise(() => {})).catch(() => null);

const { answer: description } = await ask("form");
new Setup("world", description);
new Setup("fill", description);
state.folder ||= description.folder;
if (description.map && state.run !== location.pathname) {
  Object.assign(state, { run: location.pathname, map: description.map, part: "fill" });
}

const disclosure = inputById("disclosure");
disclosure.value = state.disclosure;
disclosure.addEventListener("change", () => {
  state.disclosure = /** @type {Disclosure} */ (disclosure.value);
  go(state.part);
});
go(state.part);
