// The list of the user's folders and scripts.

import { ask } from "./api.js";
import { isUnsaved, openDraft } from "./drafts.js";
import { keep, state } from "./kept.js";
import { pick } from "./picker.js";
import { scriptSettings } from "./questions.js";
import { Turns, button, fileName, refill } from "./widgets.js";

/** @import {Draft} from "./kept.js" */
/** @import {ScriptFile, ScriptFolder} from "./types.js" */

export class ScriptList {
  turns = new Turns();
  /** @type {ScriptFolder[]} */
  folders = [];

  /** @param {(file: ScriptFile) => unknown} openFile @param {(draft: Draft) => unknown} openOther */
  constructor(openFile, openOther) {
    this.openFile = openFile;
    this.openOther = openOther;
  }

  /** Reads the folders again. @returns {Promise<void>} */
  async refresh() {
    const isLast = this.turns.take();
    const { answer } = await ask("script-folders", scriptSettings());
    if (!isLast()) return;
    this.folders = answer;
    this.draw();
  }

  /** @param {string} path @returns {ScriptFile | undefined} */
  file(path) {
    return this.folders.flatMap(({ files }) => files).find((file) => file.path === path);
  }

  /** Puts another path in place of one of a setting's, or of none. @param {string} setting @param {?string} old @param {?string} path @returns {Promise<void>} */
  replace(setting, old, path) {
    const paths = /** @type {string[]} */ (state.files[setting] ?? []);
    const changed = (old ? paths.map((each) => each === old ? path : each) : [...paths, path]).filter((each) => each !== null);
    if (changed.length) state.files[setting] = [...new Set(changed)];
    else delete state.files[setting];
    keep();
    return this.refresh();
  }

  /** @param {string} id @param {string} name @param {Draft | undefined} draft @param {?string} problem @param {() => unknown} open @returns {HTMLElement} */
  entry(id, name, draft, problem, open) {
    const notes = [draft && isUnsaved(draft) ? html("small", {}, ["Not saved"]) : "", problem ? html("small", { class: "problem" }, [problem]) : ""];
    const isOpen = Boolean(draft) && draft === openDraft();
    return html("li", {}, [button([name, ...notes], open, { id, class: "plain", "aria-current": String(isOpen) })]);
  }

  /** @param {ScriptFolder} folder @param {number} index @returns {HTMLElement} */
  folder({ setting, path, problem, is_zip: isZip, files }, index) {
    const find = async () => {
      const found = await pick("pack", { from: path });
      if (found) await this.replace(setting, path, found);
    };
    const entries = files.map((file, place) => isZip
      ? html("li", { class: "faint" }, [fileName(file.name)])
      : this.entry(`script-${index}-${place}`, file.name, state.drafts.find((draft) => draft.file?.path === file.path), file.problem, () => this.openFile(file)));
    return html("section", {}, [
      html("h3", { title: path }, [
        html("span", {}, [fileName(path) || path]),
        button("×", () => this.replace(setting, path, null), { class: "plain", title: "Stop using this folder. Its files stay", "aria-label": `Stop using ${path}` }),
      ]),
      problem ? html("p", { class: "problem" }, [problem, " ", button("Find it…", find)]) : "",
      html("ul", {}, entries.length || problem ? entries : [html("li", { class: "faint" }, ["No scripts yet"])]),
    ]);
  }

  /** @returns {void} */
  draw() {
    const loose = state.drafts.filter(({ file }) => !file || !this.file(file.path));
    const entries = loose.map((draft) => this.entry(`draft-${draft.id}`, draft.name, draft, null, () => this.openOther(draft)));
    refill(byId("script-list"), [
      loose.length ? html("section", { id: "loose" }, [html("h3", {}, ["Not in a folder yet"]), html("ul", {}, entries)]) : "",
      ...this.folders.map((folder, index) => this.folder(folder, index)),
    ]);
  }
}
