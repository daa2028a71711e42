// Installs, saves or packs the map, and shows the commands that make it.

import { ask, askForFile } from "./api.js";
import { pathBox } from "./fields.js";
import { addPart } from "./parts.js";
import { keep, standing, state } from "./state.js";
import { Turns, afterPause, attempt, busy, button, download, inputById, option, tell, writeOrAsk } from "./widgets.js";

/** @import {Audience, SavePlan} from "./types.js" */

const WAYS = ["install", "zip", "save"];
/** The first is the usual one. @type {Record<Audience, {label: string, help: string}>} */
const AUDIENCES = {
  players: { label: "to the players", help: "The game's files, a guide, a picture without the starts, and a note on where the files go." },
  server: { label: "to a server", help: "Only the game's files, as hosting bots take them. Upload each zip as it is." },
  workshop: { label: "to the Steam Workshop", help: "The folder that the game uploads, with a banner. Unpack it in the game's maps folder." },
};
const name = inputById("name");
const audience = inputById("audience");
const turns = new Turns();
/** Whether the commands are shown for the game's folder, or for the user's. They follow the button last used. */
let isForGame = true;

/** @param {boolean} forGame @param {boolean} [replace] @returns {object} */
function saveRequest(forGame, replace = false) {
  return { ...standing(), name: state.name || null, disclosure: state.disclosure, folder: forGame ? null : state.folder, replace };
}

/** @param {string} title @param {string} text @param {HTMLElement[]} [more] @returns {HTMLElement} */
function copyable(title, text, more = []) {
  // A line that broke at a hyphen would show a flag in two pieces.
  const words = (/** @type {string} */ line) => line.split(/( )/).map((word) => word.startsWith("--") ? html("span", {}, [word]) : word);
  const block = html("pre", { tabindex: 0 }, text.split(/(?<=\n)/).map((line) => html("div", {}, words(line))));
  const copy = button("Copy", async () => {
    getSelection()?.selectAllChildren(block);
    copy.textContent = await navigator.clipboard.writeText(text).then(() => "Copied", () => "Press Ctrl+C");
  });
  return html("div", { class: "copyable" }, [html("div", { class: "row" }, [html("span", {}, [title]), ...more, copy]), block]);
}

/** @param {SavePlan} plan @returns {string[]} The map's zip, and then any of its mod. */
const zipNames = (plan) => plan.zips.find((it) => it.audience === audience.value)?.names ?? [];

/** @param {SavePlan} plan @returns {void} */
function drawZips(plan) {
  const offered = Object.entries(AUDIENCES).filter(([word]) => plan.zips.some((it) => it.audience === word));
  const [chosen, { help }] = offered.find(([word]) => word === audience.value) ?? offered[0];
  audience.replaceChildren(...offered.map(([word, { label }]) => option(word, label)));
  audience.value = chosen;
  byId("audience-help").textContent = help;
  byId("mod-zip").hidden = zipNames(plan).length < 2;
}

/** @param {SavePlan} plan @returns {void} */
function draw(plan) {
  const { name: own, title, game, game_settings: settings, maps_folder: folder, commands, settings_file: file } = plan;
  const lack = (/** @type {string} */ picture) => `The game needs the picture ${picture}, which is not beside your map. Put it there first.`;
  tell(byId("name-notice"), { warnings: plan.missing_pictures.map(lack) });
  if (!state.name) name.placeholder = own;
  drawZips(plan);
  byId("install").textContent = `Install in ${game}`;
  byId("maps-folder").textContent = folder ?? `${game} keeps its maps where it was installed. Save into its maps folder below.`;
  inputById("install").disabled = !folder;
  const steps = [`Start ${game}, create a new game and choose the map “${title}”`, ...settings];
  byId("game-settings").replaceChildren(...steps.map((step) => html("li", {}, [step])));
  byId("commands").replaceChildren(...commands.map(({ shell, text }) => copyable(shell ? `Commands for ${shell}` : "Commands", text)));
  byId("settings-file").replaceChildren(...file ? [
    copyable("Settings file", file.text, [button("Download", () => download(new Blob([file.text]), "semirandom.toml"))]),
    html("small", {}, ["In place of the first command: ", html("span", { class: "path" }, [file.command])]),
  ] : []);
}

/** @returns {Promise<?SavePlan>} Null if the map cannot be made as it is asked. */
async function look() {
  const isLast = turns.take();
  const notice = html("div");
  /** @type {?SavePlan} */
  let plan = null;
  const fault = await attempt(notice, async () => { plan = (await ask("save-plan", saveRequest(isForGame))).answer; });
  if (isLast()) {
    byId("name-notice").replaceChildren(...notice.children);
    name.ariaInvalid = String(fault?.setting === "name");
    byId("again").hidden = !plan;
    if (plan) draw(plan);
  }
  return plan;
}

/** @param {string} way @param {(plan: SavePlan, notice: HTMLElement) => Promise<void>} deliver @param {string} [id] Its button's. @returns {void} */
function offer(way, deliver, id = way) {
  const notice = byId(`${way}-notice`);
  byId(id).addEventListener("click", () => busy(byId(id), async () => {
    tell(notice);
    if (way !== "zip") isForGame = way === "install";
    const plan = await look();
    if (plan) await attempt(notice, () => deliver(plan, notice));
    else name.focus();
  }));
}

/** @param {boolean} forGame @param {HTMLElement} notice @returns {Promise<void>} */
async function save(forGame, notice) {
  const loss = "The map of this name and its pictures will be lost, and a game that is being played on it may break. To keep it, cancel and choose another name.";
  const reply = await writeOrAsk((replace) => ask("save", saveRequest(forGame, replace)), loss);
  if (reply) tell(notice, { done: `${forGame ? "Installed" : "Saved"} in ${reply.answer.folder}`, warnings: reply.warnings });
}

/** @returns {void} */
function forgetResults() {
  for (const way of WAYS) tell(byId(`${way}-notice`));
}

const lookSoon = afterPause(look);
offer("install", (_, notice) => save(true, notice));
offer("save", (_, notice) => save(false, notice));
["zip", "mod-zip"].forEach((id, index) => offer("zip", async (plan, notice) => {
  const file = zipNames(plan)[index];
  download(await askForFile("zip", { ...saveRequest(true), audience: audience.value, index }, "application/zip"), file);
  tell(notice, { done: `${file} is among your downloads.` });
}, id));
audience.addEventListener("change", () => {
  tell(byId("zip-notice"));
  look();
});
name.addEventListener("input", () => {
  state.name = name.value.trim();
  keep();
  forgetResults();
  lookSoon();
});
addPart("finish", () => {
  name.value = state.name;
  forgetResults();
  byId("folder-field").replaceChildren(pathBox({ id: "folder", "aria-label": "The folder to save in" }, "folder", {
    get: () => state.folder,
    set: (path) => {
      state.folder = String(path ?? "");
      isForGame = !state.folder;
      keep();
      lookSoon();
    },
  }));
  look();
});
