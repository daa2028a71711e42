// The script editor, with the faults and the rolls of what is typed.

import { ask } from "./api.js";
import { openDraft } from "./drafts.js";
import { keep } from "./kept.js";
import { lookUp } from "./lookup.js";
import { scriptSettings } from "./questions.js";
import { offerTables } from "./tables.js";
import { Turns, afterPause, attempt, button, capitalised, inputById, tell } from "./widgets.js";

/** @import {Checked, Diagnostic, Position} from "./types.js" */

const editor = /** @type {HTMLTextAreaElement} */ (byId("script-text"));
const name = inputById("script-name");
const notice = byId("check-notice");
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

/** Inserts a name or number so that it does not run into its neighbours. @param {string} word @returns {void} */
function insertWord(word) {
  const [before, after] = [editor.value[editor.selectionStart - 1], editor.value[editor.selectionEnd]].map((letter) => letter?.trim() ? " " : "");
  insert(before + word + after);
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
    const reply = await ask("check-script", { settings: scriptSettings(), script: { name: name.value, text: editor.value }, seed });
    if (!isLast()) return;
    tell(notice, reply);
    draw(reply.answer);
    offerTables("script-tables", reply.answer.wants_game_data, check);
  });
  if (fault && isLast()) for (const id of ["diagnostics", "rolls"]) byId(id).replaceChildren();
}

/** Shows the open draft. @returns {Promise<unknown>} */
export function showScript() {
  const { name: own = "", text = "" } = openDraft() ?? {};
  name.value = own;
  name.readOnly = editor.readOnly = !openDraft();
  // Setting it would end the box's own undo.
  if (editor.value !== text) editor.value = text;
  numberLines([]);
  return Promise.all([check(), lookUp(insertWord)]);
}

const checkSoon = afterPause(check);
for (const box of [editor, name]) {
  box.addEventListener("input", () => {
    Object.assign(openDraft() ?? {}, { [box === name ? "name" : "text"]: box.value });
    keep();
    turns.take();
    numberLines([]);
    // The places of the faults no longer hold.
    for (const fix of byId("diagnostics").querySelectorAll(".fix")) fix.remove();
    checkSoon();
  });
}
editor.addEventListener("scroll", () => { byId("gutter").scrollTop = editor.scrollTop; });
byId("roll").addEventListener("click", () => {
  seed += 1;
  check();
});
for (const id of ["lookup", "lookup-kind"]) byId(id).addEventListener("input", afterPause(() => lookUp(insertWord)));
