// The commands and the settings file that make the finished map in a terminal.

import { button, copyButton, download, faint } from "./widgets.js";

/** @import {SavePlan} from "./types.js" */

/** @param {string} title @param {string} text @param {HTMLElement[]} [more] @returns {HTMLElement} */
function copyable(title, text, more = []) {
  // A line that broke at a hyphen would show a flag in two pieces.
  const words = (/** @type {string} */ line) => line.split(/( )/).map((word) => word.startsWith("--") ? html("span", {}, [word]) : word);
  const block = html("pre", { tabindex: 0 }, text.split(/(?<=\n)/).map((line) => html("div", {}, words(line))));
  const copy = copyButton("Copy", () => text, () => getSelection()?.selectAllChildren(block));
  return html("div", { class: "copyable" }, [html("div", { class: "row" }, [html("span", {}, [title]), ...more, copy]), block]);
}

/** @param {SavePlan} plan @returns {void} */
export function drawCommands({ commands, settings_file: file, why_no_commands: why }) {
  byId("commands").replaceChildren(...why ? [faint(why)] : commands.map(({ shell, text }) => copyable(shell ? `Commands for ${shell}` : "Commands", text)));
  byId("settings-file").replaceChildren(...file ? [
    copyable("Settings file", file.text, [button("Download", () => download(new Blob([file.text]), "semirandom.toml"))]),
    html("small", {}, ["In place of the first command: ", html("span", { class: "path" }, [file.command])]),
  ] : []);
}
