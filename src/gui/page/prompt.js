// Asks for one name or folder.

import { pick, unquoted } from "./picker.js";
import { converse, inputById } from "./widgets.js";

const box = inputById("prompt-value");

/** @param {{title: string, text: string, value: string, yes: string, isFolder?: boolean}} question @returns {Promise<string>} Empty if the user cancels. */
export async function prompted({ title, text, value, yes, isFolder }) {
  byId("prompt-title").textContent = title;
  byId("prompt-text").textContent = text;
  byId("prompt-yes").textContent = yes;
  byId("prompt-browse").hidden = !isFolder;
  box.value = value;
  return await converse("prompt") ? unquoted(box.value) : "";
}

byId("prompt-browse").addEventListener("click", async () => {
  box.value = await pick("folder", { from: box.value }) || box.value;
});
