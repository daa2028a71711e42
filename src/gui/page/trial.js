// Has the user's own game load the finished map.

import { ask } from "./api.js";
import { pathBox } from "./fields.js";
import { keep, state } from "./kept.js";
import { attempt, busy, copyButton, inputById, tell } from "./widgets.js";
import { finished } from "./work.js";

/** @import {SavePlan} from "./types.js" */

const [notice, output] = [byId("try-notice"), byId("try-output")];
let running = new AbortController();

/** It also ends a trial that is going on, as that is of a map that may have changed. @returns {void} */
export function forgetTrial() {
  running.abort();
  tell(notice);
  output.replaceChildren();
}

/** @param {SavePlan} plan @returns {void} */
export function drawTrial(plan) {
  byId("trial").hidden = !plan.can_be_tried;
}

/** @returns {Promise<void>} */
async function tryIt() {
  forgetTrial();
  const { signal } = running = new AbortController();
  const question = { ...await finished(), game_path: state.gamePath || null, time_limit: inputById("time-limit").value.trim() || null };
  byId("trying").hidden = false;
  const fault = await attempt(notice, async () => {
    const { answer: { loaded, outcome, output: printed, report }, warnings } = await ask("try", question, signal);
    tell(notice, { [loaded ? "done" : "fault"]: outcome, warnings });
    const block = html("pre", { tabindex: 0 }, [printed.join("\n")]);
    const show = () => {
      block.textContent = report;
      getSelection()?.selectAllChildren(block);
    };
    output.replaceChildren(block, copyButton("Copy a report", () => report, show, { id: "copy-report" }));
    if (loaded) block.textContent = "";
  });
  if (byId("trying").contains(document.activeElement)) byId("try").focus();
  byId("trying").hidden = true;
  if (signal.aborted) return tell(notice);
  const field = document.getElementById(fault?.setting ?? "");
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
}

byId("game-path-field").append(pathBox({ id: "game-path", placeholder: "Steam's usual folders" }, "folder", {
  get: () => state.gamePath,
  set: (path) => {
    state.gamePath = String(path ?? "");
    keep();
  },
}));
byId("try").addEventListener("click", () => busy(byId("try"), tryIt));
byId("try-stop").addEventListener("click", forgetTrial);
