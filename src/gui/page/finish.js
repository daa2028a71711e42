// Installs or saves the map, and says how to set up the game on it.

import { ask } from "./api.js";
import { drawCommands } from "./commands.js";
import { drawDownloads, forgetDownloads } from "./downloads.js";
import { pathBox } from "./fields.js";
import { keep, state } from "./kept.js";
import { addPart } from "./parts.js";
import { kindOf, seating } from "./questions.js";
import { drawTrial, forgetTrial } from "./trial.js";
import { tellStories } from "./whole_map.js";
import { Turns, afterPause, attempt, busy, copyButton, inputById, tell, writeOrAsk } from "./widgets.js";
import { finished } from "./work.js";

/** @import {PlayerRow, SavePlan} from "./types.js" */

const part = byId("part-finish");
const name = inputById("name");
const message = inputById("message");
const turns = new Turns();
/** Whether the commands are shown for the game's folder, or for the user's. They follow the button last used. */
let isForGame = true;

/** @param {boolean} forGame @param {boolean} [replace] @returns {Promise<object>} */
async function saveRequest(forGame, replace = false) {
  return { ...await finished(), folder: forGame ? null : state.folder, replace, no_preview: !inputById("with-preview").checked };
}

/** The form's rows while they still seat the same game, so that a name can be mended there. @returns {PlayerRow[]} */
function players() {
  const own = state.work?.form?.players ?? [];
  const rows = state.work ? state[kindOf(state.work.origin.job)].players : [];
  return seating(rows) === seating(own) ? rows : own;
}

/** @param {SavePlan} plan @returns {void} */
function draw(plan) {
  const { name: own, title, game, game_settings: settings, maps_folder: folder, has_stories: hasStories } = plan;
  const lack = (/** @type {string} */ picture) => `The game needs the picture ${picture}, which is not beside your map. Put it there first.`;
  tell(byId("name-notice"), { warnings: plan.missing_pictures.map(lack) });
  name.placeholder = title;
  byId("file-name").textContent = `Its files are called ${own}`;
  byId("install").textContent = `Install in ${game}`;
  byId("maps-folder").textContent = folder ?? `${game} keeps its maps where it was installed. Save into its maps folder below.`;
  inputById("install").disabled = !folder;
  byId("own-place").textContent = plan.own_place ? `The files go into ${plan.own_place}` : "Choose a folder.";
  byId("companion").hidden = hasStories === null;
  inputById("with-stories").checked = Boolean(hasStories);
  byId("stories-help").textContent = plan.stories
    ? `${plan.stories}. It is installed and packed with the map.`
    : "Whoever takes a guarded place is told its story in the game. Every player then needs the mod.";
  const steps = [`Start ${game}, create a new game and choose the map “${title}”`, ...settings];
  byId("game-settings").replaceChildren(...steps.map((step) => html("li", {}, [step])));
  // What the user has added to the message stays for as long as ours is the same.
  if (message.defaultValue !== plan.invitation) message.value = message.defaultValue = plan.invitation;
  drawDownloads(plan);
  drawTrial(plan);
  drawCommands(plan);
}

/** @returns {Promise<?SavePlan>} Null if the map cannot be made as it is asked. */
async function look() {
  const isLast = turns.take();
  const notice = html("div");
  part.ariaBusy = "true";
  /** @type {?SavePlan} */
  let plan = null;
  await attempt(notice, async () => {
    const question = { ...await saveRequest(isForGame || !state.folder), own_folder: state.folder || null, players: players() };
    plan = (await ask("save-plan", question)).answer;
  });
  if (isLast()) {
    byId("name-notice").replaceChildren(...notice.children);
    byId("again").hidden = !plan;
    if (plan) draw(plan);
    part.ariaBusy = "false";
  }
  return plan;
}

/** @param {"install" | "save"} way @returns {Promise<unknown>} */
async function save(way) {
  const notice = byId(`${way}-notice`);
  const forGame = isForGame = way === "install";
  const loss = "The map of this name and its pictures will be lost, and a game that is being played on it may break. To keep it, cancel and choose another name.";
  tell(notice);
  if (!await look()) return name.focus();
  return attempt(notice, async () => {
    const reply = await writeOrAsk(async (replace) => ask("save", await saveRequest(forGame, replace)), loss);
    if (reply) tell(notice, { done: `${forGame ? "Installed" : "Saved"} in ${reply.answer.folder}`, warnings: reply.warnings });
  });
}

/** @returns {void} */
function forgetResults() {
  for (const way of ["install", "save"]) tell(byId(`${way}-notice`));
  forgetDownloads();
  forgetTrial();
}

const lookSoon = afterPause(look);
for (const way of /** @type {const} */ (["install", "save"])) byId(way).addEventListener("click", () => busy(byId(way), () => save(way)));
byId("message-bar").append(copyButton("Copy the message", () => message.value, () => message.select(), { id: "copy-message" }));
byId("with-preview").addEventListener("change", look);
byId("with-stories").addEventListener("change", () => {
  forgetResults();
  tellStories(inputById("with-stories").checked);
  look();
});
name.addEventListener("input", () => {
  if (state.work) state.work.name = name.value.trim();
  keep();
  forgetResults();
  lookSoon();
});
addPart("finish", ["work", "disclosure", "folder"], (isOtherTabs) => {
  if (state.work && !isOtherTabs) state.work.wasFinished = true;
  keep();
  name.value = state.work?.name ?? "";
  forgetResults();
  // They may be another map's, or tell of a start that is now hidden.
  byId("commands").replaceChildren();
  byId("folder-field").replaceChildren(pathBox({ id: "folder", "aria-label": "The folder to save in" }, "folder", {
    get: () => state.folder,
    set: (path) => {
      state.folder = String(path ?? "");
      isForGame = false;
      keep();
      lookSoon();
    },
  }));
  look();
});
