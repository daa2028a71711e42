// The scripts that are open or not yet saved. One that has been typed in stays until it is saved or thrown away.

import { keep, state } from "./kept.js";
import { fileName } from "./widgets.js";

/** @import {Draft} from "./kept.js" */

/** @returns {Draft | undefined} */
export const openDraft = () => state.drafts.find(({ id }) => id === state.draft);

/** @param {Draft} draft @returns {boolean} */
export const isUnsaved = ({ file, name, text, kept }) => text !== kept || file !== null && fileName(file.path) !== name;

/** Puts a draft into the editor. @param {Draft} draft @returns {void} */
export function turnTo(draft) {
  state.drafts = [...state.drafts.filter((other) => other.id !== draft.id && isUnsaved(other)), draft];
  state.draft = draft.id;
  keep();
}

/** @param {Pick<Draft, "name" | "text"> & Partial<Draft>} script @returns {void} */
export function turnToNew(script) {
  turnTo({ id: crypto.randomUUID(), file: null, kept: script.text, ...script });
}

/** @param {Draft} draft @returns {void} */
export function forget({ id }) {
  state.drafts = state.drafts.filter((other) => other.id !== id);
  keep();
}
