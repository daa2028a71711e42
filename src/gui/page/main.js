// Starts the window.

import { ask, stayUntilGone } from "./api.js";
import "./candidates.js";
import "./finish.js";
import { state } from "./kept.js";
import "./map.js";
import { begin, disclose } from "./parts.js";
import { offerScripts } from "./scripts.js";
import { Setup } from "./setup.js";
import { inputById } from "./widgets.js";

/** @import {Disclosure} from "./types.js" */

stayUntilGone().then(() => { byId("gone").hidden = false; });
// A browser does not put a tab to sleep while it holds a lock. The server would take that for closing.
navigator.locks?.request("awake", { mode: "shared" }, () => new Promise(() => {})).catch(() => null);

/** @type {?Element} */
let clickedFirst = null;
// The first click of two may remove its button, and the second would then hit whatever has taken its place.
addEventListener("click", (event) => {
  const clicked = /** @type {Element} */ (event.target).closest("button");
  if (event.detail < 2) {
    clickedFirst = clicked;
  } else if (clicked && clicked !== clickedFirst) {
    event.stopPropagation();
    event.preventDefault();
  }
}, { capture: true });

const { answer: description } = await ask("form");
new Setup("world", description);
new Setup("fill", description);
offerScripts(description);
state.folder ||= description.folder;
if (description.map && state.run !== location.pathname) {
  Object.assign(state, { run: location.pathname, map: description.map, part: "fill" });
}

byId("disclosure").addEventListener("change", () => disclose(/** @type {Disclosure} */ (inputById("disclosure").value)));
begin();
