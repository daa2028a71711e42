// The chosen map, in the previews' own view.

import { ask, askForFile } from "./api.js";
import { offerEarlier } from "./earlier.js";
import { Inspector } from "./inspector.js";
import { state } from "./kept.js";
import { drawOverlays, takeOverlays } from "./overlays.js";
import { addPart, go } from "./parts.js";
import { lookAtPlane, offerPlanes } from "./planes.js";
import { standing } from "./questions.js";
import { showWholeMap } from "./whole_map.js";
import { Turns, attempt, inputById, tell } from "./widgets.js";
import { edit, settle, travel, watchWork } from "./work.js";

/** @import {Disclosure, Figures} from "./types.js" */

/** @type {Disclosure[]} */
const FROM_MOST_SECRET = ["no-starts", "starts", "spoilers"];

const part = byId("part-map");
const notice = byId("map-notice");
const turns = new Turns();
const inspector = new Inspector();

/** The address of each plane's picture, by the server's name for it. @type {Map<string, string>} */
let pictures = new Map();
/** The row and column of each figure that the last change moved. @type {number[][]} */
let marks = [];
/** The server's names for the pictures of the map as it stands. @type {string[]} */
let paintings = [];
/** What the view was last asked to show, and how many edits its figures are for. */
const shown = { origin: "", disclosure: state.disclosure, edits: 0, isFitted: false };

/** @param {Figures} figures @param {string[]} warnings @param {boolean} isEdited @returns {void} */
function showFigures(figures, warnings, isEdited) {
  const [before, { facts, history }, { length }] = [map.starts, figures, standing().edits];
  const isNews = part.classList.contains("measured") && (isEdited || length !== shown.edits);
  Object.assign(map, facts);
  fillPanel();
  marks = (isNews ? map.starts : []).flatMap(({ values }, row) =>
    values.flatMap((value, column) => value === before[row]?.values[column] ? [] : [[row + 1, column + 1]]));
  markChanges();
  if (isNews && length < shown.edits) tell(notice, { done: "Undone." });
  else if (isNews) tell(notice, { done: history.at(-1)?.what ?? "Done.", warnings: history.at(-1)?.notes });
  shown.edits = length;
  part.classList.add("measured");
  byId("changes").hidden = !history.length;
  byId("changes-count").textContent = `Your changes (${history.length})`;
  byId("history").replaceChildren(...history.map(({ what, notes }) => html("li", {}, [what, ...notes.map((note) => html("small", {}, [note]))])));
  byId("map-warnings").hidden = !warnings.length;
  byId("warnings-count").textContent = `Warnings (${warnings.length})`;
  tell(byId("map-warnings-list"), { warnings });
  paintings = figures.paintings;
  takeOverlays(figures);
  showWholeMap(figures);
  inspector.refresh(figures);
}

/** @returns {void} */
function markChanges() {
  const { rows } = /** @type {HTMLTableElement} */ (byId("starts"));
  for (const [row, column] of marks) rows[row]?.cells[column].classList.add("changed");
}

/** @param {object} view @param {string} painting @param {number} plane @returns {Promise<[string, string]>} */
async function picture(view, painting, plane) {
  const known = pictures.get(painting);
  if (known) return [painting, known];
  const image = new Image();
  image.src = URL.createObjectURL((await askForFile("picture", { ...view, plane }, "image/png")).file);
  // Or the old picture would go before the new one can be drawn.
  await image.decode().catch(() => null);
  return [painting, image.src];
}

/** @param {() => boolean} isLast @returns {Promise<void>} */
async function showDrawing(isLast) {
  const view = standing();
  const [{ answer }, ...fetched] = await Promise.all([ask("overlay", view), ...paintings.map((it, plane) => picture(view, it, plane))]);
  const all = [...pictures.values(), ...fetched.map(([, address]) => address)];
  if (isLast()) {
    pictures = new Map(fetched);
    show({ ...map, ...answer, planes: answer.planes.map((plane, index) => ({ ...plane, picture: fetched[index][1] })) });
    markChanges();
    drawOverlays();
    inspector.outline();
    offerPlanes();
    if (!shown.isFitted && !part.hidden) lookAtPlane(0);
    shown.isFitted ||= !part.hidden;
    part.classList.remove("empty");
  }
  for (const address of all) if (![...pictures.values()].includes(address)) URL.revokeObjectURL(address);
}

/** @param {boolean} isBusy @returns {void} */
function showBusy(isBusy) {
  const { edits = [], done = 0, pending = [] } = state.work ?? {};
  part.ariaBusy = String(isBusy);
  byId("painting").hidden = !isBusy;
  inputById("undo").disabled = !done && !pending.length;
  inputById("redo").disabled = done === edits.length || pending.length > 0;
}

/** What is of another map, or is now to be hidden, goes at once. @returns {void} */
function dropOutdated() {
  const { job, seed } = state.work?.origin ?? {};
  const origin = JSON.stringify([job?.map, Object.entries(job?.settings ?? {}).sort(), seed]);
  const isOther = origin !== shown.origin;
  if (isOther || FROM_MOST_SECRET.indexOf(state.disclosure) < FROM_MOST_SECRET.indexOf(shown.disclosure)) {
    paintings = [];
    part.classList.remove("measured");
    part.classList.add("empty");
    inputById("find").value = "";
    pin(0);
    show({ ...map, verdict: "", planes: [], provinces: [], starts: [], figures: [] });
    for (const id of ["history", "map-warnings-list", "map-notice"]) byId(id).replaceChildren();
    offerPlanes();
  }
  Object.assign(shown, { origin, disclosure: state.disclosure, isFitted: shown.isFitted && !isOther });
}

watchWork({
  asking() {
    turns.take();
    dropOutdated();
    offerEarlier();
    showBusy(true);
  },
  answered: showFigures,
  refused: (fault) => tell(notice, { fault: fault.message }),
  async settled() {
    const isLast = turns.take();
    showBusy(true);
    if (paintings.length && !part.hidden) await attempt(notice, () => showDrawing(isLast));
    if (isLast()) showBusy(false);
  },
});

addPart("map", ["work", "disclosure"], (isOtherTabs) => {
  if (!isOtherTabs) tell(notice);
  settle();
});
byId("undo").addEventListener("click", () => travel(-1));
byId("redo").addEventListener("click", () => travel(1));
byId("rebalance").addEventListener("click", () => edit({ flag: "rebalance", value: "" }));
byId("map-finish").addEventListener("click", () => go("finish"));
// A window that changes its size while the map is out of sight leaves it with none.
addEventListener("resize", () => { shown.isFitted &&= !part.hidden; });
addEventListener("keydown", (event) => {
  // A box of text has an undo of its own.
  const isTyping = /** @type {Element} */ (event.target).matches("textarea, input:not([type=checkbox])");
  if (state.part !== "map" || isTyping || document.querySelector("dialog[open]") || !(event.ctrlKey || event.metaKey)) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  travel(key === "y" || event.shiftKey ? 1 : -1);
});
