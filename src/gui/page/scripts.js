// The script editor, with the faults and the rolls of what is typed.

import { ask } from "./api.js";
import { lookUp } from "./lookup.js";
import { addPart } from "./parts.js";
import { pick } from "./picker.js";
import { jobOf, keep, state } from "./state.js";
import { offerTables } from "./tables.js";
import { Turns, afterPause, agrees, attempt, button, capitalised, converse, inputById, openedByKeys, option, spaced, tell, writeOrAsk } from "./widgets.js";

/** @import {Checked, Diagnostic, Position} from "./types.js" */

const editor = /** @type {HTMLTextAreaElement} */ (byId("script-text"));
const name = inputById("script-name");
const bundled = openedByKeys(inputById("script-bundled"));
const notice = byId("script-notice");
const turns = new Turns();
let seed = 1;

/** The server counts characters, and a text area counts halves of some. @param {Position} position @returns {number} */
function offset({ line, column }) {
  const lines = editor.value.split("\n");
  const before = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  return before + [...lines[line - 1] ?? ""].slice(0, column - 1).join("").length;
}

/** @param {Position} start @param {Position} end @returns {void} */
function mark(start, end) {
  editor.focus();
  editor.setSelectionRange(offset(start), offset(end));
  byId("gutter").children[start.line - 1]?.scrollIntoView({ block: "nearest" });
  editor.scrollTop = byId("gutter").scrollTop;
}

/** Puts `text` in place of the selection. @param {string} text @returns {void} */
function insert(text) {
  editor.focus();
  // Unlike setting the value, it can be undone.
  document.execCommand("insertText", false, text);
}

/** @param {Diagnostic[]} diagnostics @returns {void} */
function numberLines(diagnostics) {
  byId("gutter").replaceChildren(...editor.value.split("\n").map((_, index) => {
    const severities = diagnostics.filter(({ line }) => line === index + 1).map(({ severity }) => severity);
    return html("div", { class: severities.includes("error") ? "error" : severities[0] ?? "" }, [String(index + 1)]);
  }));
  byId("gutter").scrollTop = editor.scrollTop;
}

/** @param {Diagnostic} diagnostic @returns {HTMLElement} */
function finding({ file, line, column, end, severity, message, help, fix }) {
  const isOwn = file === name.value;
  const place = [isOwn ? "" : ` in ${file}`, line ? `, line ${line}` : ""].join("");
  const text = [html("b", {}, [`${capitalised(severity)}${place}: `]), message, html("small", {}, [help ?? ""])];
  const visit = () => isOwn && line && column && end ? mark({ line, column }, end) : name.focus();
  const correct = isOwn && fix ? button("Correct it", () => {
    mark(fix, fix.end);
    insert(fix.replacement);
  }, { class: "fix" }) : "";
  return html("li", { class: severity }, [button(text, visit, { class: "plain" }), correct]);
}

/** @param {Checked} checked @returns {void} */
function draw({ diagnostics, rolls }) {
  numberLines(diagnostics.filter(({ file }) => file === name.value));
  byId("diagnostics").replaceChildren(...diagnostics.length ? diagnostics.map(finding) : [html("li", { class: "sound" }, ["✓ No mistakes found."])]);
  const panels = rolls.map(({ lines, stakes, stories }) => {
    const told = stories.flatMap(({ province, scenes }) =>
      scenes.map((scene) => retold(stories.length > 1 ? { ...scene, when: `Province ${province}: ${scene.when}` } : scene)));
    return html("div", { class: "panel" }, [html("b", {}, [capitalised(stakes ?? "")]), html("pre", {}, [lines.join("\n")]), ...told]);
  });
  byId("rolls").replaceChildren(...panels.length ? panels : [html("p", { class: "faint" }, ["Nothing to roll. Only a script that can be read is rolled."])]);
}

/** @returns {Promise<void>} */
async function check() {
  const isLast = turns.take();
  const fault = await attempt(notice, async () => {
    const reply = await ask("check-script", { settings: jobOf("world").settings, script: state.script, seed });
    if (!isLast()) return;
    tell(notice, reply);
    draw(reply.answer);
    offerTables("script-tables", reply.answer.wants_game_data, check);
  });
  if (fault && isLast()) for (const id of ["diagnostics", "rolls"]) byId(id).replaceChildren();
}

/** @returns {Promise<void>} */
function showScript() {
  name.value = state.script?.name ?? "";
  editor.value = state.script?.text ?? "";
  numberLines([]);
  return check();
}

/** @param {object} opening @returns {Promise<unknown>} */
function open(opening) {
  return attempt(notice, async () => {
    const { answer } = await ask("open-script", opening);
    const isUnsaved = state.script && state.script.text !== state.script.kept;
    if (isUnsaved && !await agrees("Leave this script?", `What you have typed in ${name.value} is not saved.`, "Leave it")) return;
    state.script = { ...answer, kept: answer.text };
    keep();
    await showScript();
  });
}

/** @returns {Promise<void>} */
async function save() {
  const { script, settings: { files } } = state;
  const own = /** @type {string[]} */ (files.gan ?? []);
  const folder = await pick("folder", { from: own.at(-1), title: "Choose a folder that holds only your scripts" });
  if (!folder || !script) return;
  const reply = await writeOrAsk((replace) => ask("save-script", { script, folder, replace }), "What it holds now will be lost.");
  if (!reply) return;
  script.kept = script.text;
  files.gan = [...new Set([...own, folder])];
  keep();
  turns.take();
  tell(notice, { done: `Saved as ${reply.answer}. The maps that you make from now on may use the scripts in this folder.` });
}

/** @returns {Promise<void>} */
async function fillLists() {
  const { answer } = await ask("script-names");
  bundled.replaceChildren(option("", "Start from a built-in one…"), ...answer.bundled.map((label) => option(label, spaced(label))));
  byId("starter-flags").replaceChildren(...answer.flags.map(({ code, meaning }) =>
    html("label", {}, [html("input", { type: "checkbox", value: code }), capitalised(meaning)])));
}

/** @returns {object} What the dialog for a new script asks for. */
function starter() {
  const flags = [...byId("starter-flags").querySelectorAll("input")].filter(({ checked }) => checked).map(({ value }) => value);
  return { new: { name: inputById("starter-name").value, flags } };
}

const checkSoon = afterPause(check);
for (const box of [editor, name]) {
  box.addEventListener("input", () => {
    state.script = { name: name.value, text: editor.value, kept: state.script?.kept ?? "" };
    keep();
    turns.take();
    numberLines([]);
    // The places of the faults no longer hold.
    for (const fix of byId("diagnostics").querySelectorAll(".fix")) fix.remove();
    checkSoon();
  });
}
editor.addEventListener("scroll", () => { byId("gutter").scrollTop = editor.scrollTop; });
bundled.addEventListener("change", () => open({ bundled: bundled.value }).then(() => { bundled.value = ""; }));
byId("script-new").addEventListener("click", async () => await converse("starter") && open(starter()));
byId("script-open").addEventListener("click", async () => {
  const file = await pick("script");
  if (file) open({ file });
});
byId("script-save").addEventListener("click", () => attempt(notice, save));
byId("roll").addEventListener("click", () => {
  seed += 1;
  check();
});
for (const id of ["lookup", "lookup-kind"]) byId(id).addEventListener("input", afterPause(() => lookUp(insert)));
addPart("scripts", async () => {
  lookUp(insert);
  if (!bundled.children.length) await attempt(notice, fillLists);
  await (state.script ? showScript() : open(starter()));
});
