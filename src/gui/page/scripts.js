// What can be done with a script as a whole: begin, open, save, rename, duplicate and delete it.

import { ask } from "./api.js";
import { forget, isUnsaved, openDraft, turnTo, turnToNew } from "./drafts.js";
import { showScript } from "./editor.js";
import { keep, state } from "./kept.js";
import { addPart } from "./parts.js";
import { pick } from "./picker.js";
import { prompted } from "./prompt.js";
import { ScriptList } from "./script_list.js";
import { agrees, attempt, busy, capitalised, converse, fileName, inputById, openedByKeys, option, spaced, tell, writeOrAsk } from "./widgets.js";

/** @import {Draft} from "./kept.js" */
/** @import {Description} from "./types.js" */

const bundled = openedByKeys(inputById("script-bundled"));
const notice = byId("script-notice");
const list = new ScriptList((file) => act(() => openFile(file)), (draft) => act(async () => turnTo(draft)));
/** Where scripts go until the user has a folder. */
let usualFolder = "";

/** Does `work`, and shows what it has left. @param {() => Promise<unknown>} work @returns {Promise<void>} */
async function act(work) {
  tell(notice);
  await attempt(notice, async () => {
    await work();
    if (!openDraft()) await (state.drafts.length ? turnTo(state.drafts[0]) : open(starter()));
  });
  list.draw();
  await showAll();
}

/** @returns {Promise<unknown>} */
const showAll = () => Promise.all([showScript(), attempt(notice, () => list.refresh())]);

/** @param {object} opening @returns {Promise<void>} */
async function open(opening) {
  turnToNew((await ask("open-script", opening)).answer);
}

/** @param {{path: string, folder: string}} file @returns {Promise<void>} */
async function openFile({ path, folder }) {
  const typed = state.drafts.find((draft) => draft.file?.path === path && isUnsaved(draft));
  if (typed) turnTo(typed);
  else turnToNew({ ...(await ask("open-script", { file: path })).answer, file: { path, folder } });
}

/** @returns {object} What the dialog for a new script asks for. */
function starter() {
  const flags = [...byId("starter-flags").querySelectorAll("input")].filter(({ checked }) => checked).map(({ value }) => value);
  return { new: { name: inputById("starter-name").value, flags } };
}

/** Another tab may have replaced the drafts meanwhile, so one is changed by its id. @param {Draft} draft @param {Partial<Draft>} values @returns {void} */
function update({ id }, values) {
  Object.assign(state.drafts.find((draft) => draft.id === id) ?? {}, values);
  keep();
}

/** The file goes with its name, or the old one would go on being used. @param {Draft} draft @param {string} name @returns {Promise<void>} */
async function rename(draft, name) {
  const { file } = draft;
  const isMoved = file && fileName(file.path) !== name;
  update(draft, isMoved ? { name, file: { ...file, path: (await ask("rename-script", { path: file.path, name })).answer } } : { name });
}

/** @param {string} title @param {string} yes @param {string} value @returns {Promise<string>} The folder, which is made if need be. */
async function chooseFolder(title, yes, value) {
  const text = "The maps that you make from then on use every script in it, so it should hold nothing else.";
  const typed = await prompted({ title, text, value, yes, isFolder: true });
  return typed && (await ask("make-folder", typed)).answer;
}

/** @param {Draft} draft @returns {Promise<void>} */
async function save(draft) {
  const { name, text, kept, file } = draft;
  const last = list.folders.findLast(({ setting, problem, is_zip: isZip }) => setting === "gan" && !problem && !isZip);
  const folder = file?.folder ?? await chooseFolder("Save it in which folder?", "Save", last?.path ?? usualFolder);
  if (!folder) return;
  await rename(draft, name);
  const write = (/** @type {boolean} */ replace) => ask("save-script", { script: { name, text }, folder, kept: file && kept, replace });
  const reply = await writeOrAsk(write, "What it holds now will be lost.");
  if (!reply) return;
  const path = reply.answer;
  update(draft, { kept: text, file: { path, folder } });
  await list.refresh();
  if (!list.file(path)) await list.replace("gan", null, folder);
  const problem = list.file(path)?.problem;
  const use = "New maps may use it; “Required scripts” under “More settings” makes sure. An open map stays as it is: to put it there, click a province and look under “Guardians”.";
  tell(notice, { done: `Saved as ${path}. ${problem ? "" : use}`, warnings: [problem ?? ""] });
}

/** @param {Draft} draft @returns {Promise<void>} */
async function remove(draft) {
  const { file, name } = draft;
  const loss = file ? `${file.path} will be deleted for good.` : "What you have typed will be lost.";
  if ((file || isUnsaved(draft)) && !await agrees(`Delete ${name}?`, loss, "Delete")) return;
  if (file) await ask("delete-script", file.path);
  forget(draft);
}

/** @param {Draft} draft @returns {Promise<void>} */
async function duplicate({ name, text, file }) {
  const value = `Other_${name}`;
  const own = await prompted({ title: `Duplicate ${name}`, text: "What is the copy called?", value, yes: "Duplicate" });
  if (!own) return;
  const reply = file && await writeOrAsk((replace) => ask("save-script", { script: { name: own, text }, folder: file.folder, replace }), "What it holds now will be lost.");
  if (file && reply) turnToNew({ name: own, text, file: { folder: file.folder, path: reply.answer } });
  else if (!file) turnToNew({ name: own, text, kept: "" });
}

/** @returns {Promise<void>} */
async function fillLists() {
  const { answer } = await ask("script-names");
  bundled.replaceChildren(option("", "Start from a built-in one…"), ...answer.bundled.map((label) => option(label, spaced(label))));
  byId("starter-flags").replaceChildren(...answer.flags.map(({ code, meaning }) =>
    html("label", {}, [html("input", { type: "checkbox", value: code }), capitalised(meaning)])));
}

/** @type {Record<string, (draft: Draft) => Promise<unknown>>} */
const ACTIONS = {
  "script-new": async () => await converse("starter") && open(starter()),
  "script-open": async () => {
    const path = await pick("script");
    if (path) await openFile({ path, folder: state.places.script ?? "" });
  },
  "script-save": save,
  "script-rename": async (draft) => {
    const text = "The capital letters after the name say where the place may go.";
    const name = await prompted({ title: `Rename ${draft.name}`, text, value: draft.name, yes: "Rename" });
    if (name) await rename(draft, name);
  },
  "script-duplicate": duplicate,
  "script-delete": remove,
  "folder-new": async () => {
    const folder = await chooseFolder("A new folder for scripts", "Make it", usualFolder);
    if (folder) await list.replace("gan", null, folder);
  },
  "folder-add": async () => {
    const folder = await pick("pack");
    if (folder) await list.replace("gan", null, folder);
  },
};

/** @param {Description} description @returns {void} */
export function offerScripts(description) {
  usualFolder = description.script_folder;
  for (const [id, action] of Object.entries(ACTIONS)) {
    byId(id).addEventListener("click", () => busy(byId(id), () => act(async () => {
      const draft = openDraft();
      if (draft) await action(draft);
    })));
  }
  bundled.addEventListener("change", () => act(() => open({ bundled: bundled.value })).then(() => { bundled.value = ""; }));
  for (const id of ["script-text", "script-name"]) byId(id).addEventListener("input", () => list.draw());
  byId("part-scripts").addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    byId("script-save").click();
  });
  addPart("scripts", ["drafts", "draft", "files"], (isOtherTabs) => {
    // The other tab has done all that there is to do.
    if (isOtherTabs) return showAll();
    return act(async () => bundled.children.length || fillLists());
  });
}
