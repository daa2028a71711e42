// The finished map's zips and pictures, which the browser saves.

import { askForFile } from "./api.js";
import { attempt, busy, button, download, refill, tell } from "./widgets.js";
import { finished } from "./work.js";

/** @import {Audience, SavePlan} from "./types.js" */

/** @type {Record<Audience, {label: string, help: string}>} */
const AUDIENCES = {
  players: { label: "To the players", help: "The game's files, a guide, and a picture without the starts." },
  server: { label: "To a server", help: "Only the game's files, as hosting bots take them." },
  workshop: { label: "To the Steam Workshop", help: "Unpack it among the game's maps, and upload it." },
};

/** @param {HTMLElement} pressed @param {unknown} wanted @param {HTMLElement} notice @returns {Promise<void>} */
function fetchFile(pressed, wanted, notice) {
  return busy(pressed, () => attempt(notice, async () => {
    tell(notice);
    const { file, warnings } = await askForFile("download", { ...await finished(), wanted }, "application/octet-stream");
    download(file, file.name);
    tell(notice, { done: `${file.name} is among your downloads.`, warnings });
  }));
}

/** @param {SavePlan} plan @returns {void} */
export function drawDownloads({ zips, has_stories: hasStories }) {
  const offered = JSON.stringify(zips.map(({ audience, names }) => [audience, names.length]));
  byId("download-stories").hidden = !hasStories;
  // A click on a button that is replaced meanwhile would be lost.
  if (byId("zips").dataset.offered === offered) return;
  byId("zips").dataset.offered = offered;
  refill(byId("zips"), Object.entries(AUDIENCES).flatMap(([audience, { label, help }]) => {
    const names = zips.find((it) => it.audience === audience)?.names ?? [];
    const notice = html("div", { class: "notice", role: "status" });
    const buttons = names.map((_, index) => {
      const text = names.length > 1 ? ["Map's zip", "Mod's zip"][index] : "Download the zip";
      const own = button(text, () => fetchFile(own, { zip: { audience, index } }, notice), { id: `zip-${audience}-${index}`, "aria-label": `${text} ${label.toLowerCase()}` });
      return own;
    });
    return names.length ? [html("div", {}, [html("b", {}, [label]), html("small", {}, [help])]), html("div", { class: "row" }, buttons), notice] : [];
  }));
}

/** @returns {void} */
export function forgetDownloads() {
  for (const notice of document.querySelectorAll("#zips .notice, #drawing-notice, #stories-notice")) notice.replaceChildren();
}

for (const wanted of ["picture", "page", "gazetteer", "stories"]) {
  const pressed = byId(`download-${wanted}`);
  pressed.addEventListener("click", () => fetchFile(pressed, wanted, byId(wanted === "stories" ? "stories-notice" : "drawing-notice")));
}
