// The chosen map in the previews' own view, with its edits and their undoing.

import { ask, askForFile } from "./api.js";
import { Inspector } from "./inspector.js";
import { addPart, go } from "./parts.js";
import { lookAtPlane, offerPlanes } from "./planes.js";
import { keep, standing, state } from "./state.js";
import { offerTables } from "./tables.js";
import { Turns, agrees, attempt, counted, inputById, tell } from "./widgets.js";

/** @import {Edit, Figures, Origin} from "./types.js" */

const part = byId("part-map");
const notice = byId("map-notice");
const turns = new Turns();
const inspector = new Inspector(edit);

/** The address of each plane's picture, by the server's name for it. @type {Map<string, string>} */
let pictures = new Map();
/** The row and column of each figure that the last change moved. @type {number[][]} */
let marks = [];
/** The server's names for the pictures of the map as it stands. @type {string[]} */
let paintings = [];
/** What the view was last asked to show. */
const shown = { origin: "", disclosure: "" };
/** Each change waits for the one before, since it is made to the map that that one leaves. */
let queue = Promise.resolve();

/** @param {Edit[]} edits @returns {object} */
const viewOf = (edits) => ({ origin: state.work?.origin, edits, disclosure: state.disclosure });

/** @param {Figures} figures @param {boolean} isNews Whether to mark the figures that differ. @returns {void} */
function showFigures({ facts, history, has_world: hasWorld, painting_note: note }, isNews) {
  const before = map.starts;
  Object.assign(map, facts);
  fillPanel();
  marks = (isNews ? map.starts : []).flatMap(({ province, values }, row) => {
    const old = before.find((start) => start.province === province);
    return values.flatMap((value, column) => value === old?.values[column] ? [] : [[row + 1, column + 1]]);
  });
  markChanges();
  part.classList.add("measured");
  byId("no-world").hidden = hasWorld;
  Object.assign(byId("painting-note"), { hidden: !note, textContent: `${note ?? ""}.` });
  byId("changes").hidden = !history.length;
  byId("changes-count").textContent = `Your changes (${history.length})`;
  byId("history").replaceChildren(...history.map(({ what, notes }) => html("li", {}, [what, ...notes.map((note) => html("small", {}, [note]))])));
  inputById("new-title").value = standing().edits.findLast(({ flag }) => flag === "title")?.value ?? "";
  inspector.refresh();
}

/** @returns {void} */
function markChanges() {
  const { rows } = /** @type {HTMLTableElement} */ (byId("starts"));
  for (const [row, column] of marks) rows[row].cells[column].classList.add("changed");
}

/** @param {object} view @param {string} painting @param {number} plane @returns {Promise<[string, string]>} */
async function picture(view, painting, plane) {
  const known = pictures.get(painting);
  if (known) return [painting, known];
  const image = new Image();
  image.src = URL.createObjectURL(await askForFile("picture", { ...view, plane }, "image/png"));
  // Or the old picture would go before the new one can be drawn.
  await image.decode().catch(() => null);
  return [painting, image.src];
}

/** @param {() => boolean} isLast @returns {Promise<void>} */
async function showDrawing(isLast) {
  const view = viewOf(standing().edits);
  const [{ answer }, ...fetched] = await Promise.all([ask("overlay", view), ...paintings.map((it, plane) => picture(view, it, plane))]);
  const all = [...pictures.values(), ...fetched.map(([, address]) => address)];
  if (isLast()) {
    pictures = new Map(fetched);
    show({ ...map, ...answer, planes: answer.planes.map((plane, index) => ({ ...plane, picture: fetched[index][1] })) });
    markChanges();
    inspector.outline();
    offerPlanes();
    if (part.classList.contains("empty")) lookAtPlane(0);
    part.classList.remove("empty");
  }
  for (const address of all) if (![...pictures.values()].includes(address)) URL.revokeObjectURL(address);
}

/** @param {boolean} isBusy @returns {void} */
function showBusy(isBusy) {
  part.ariaBusy = String(isBusy);
  byId("painting").hidden = !isBusy;
  inputById("undo").disabled = !state.work?.done;
  inputById("redo").disabled = state.work?.done === state.work?.edits.length;
}

/**
 * Shows the figures at once and the picture when it is painted.
 * @param {() => Edit[]} edits What is to stand.
 * @param {(figures: Figures) => void} [accepted] Records the change, unless the server refuses it.
 * @returns {Promise<void>}
 */
function update(edits, accepted) {
  const isLast = turns.take();
  const work = state.work;
  showBusy(true);
  queue = queue.then(async () => {
    if (work !== state.work) return;
    const fault = await attempt(notice, async () => {
      const { answer, warnings } = await ask("figures", viewOf(edits()));
      if (work !== state.work) return;
      accepted?.(answer);
      keep();
      showFigures(answer, Boolean(accepted));
      byId("map-warnings").hidden = !warnings.length;
      tell(byId("map-warnings-list"), { warnings });
      offerTables("map-tables", answer.wants_game_data, () => update(() => standing().edits));
      paintings = answer.paintings;
    });
    // A control must not go on showing what was refused.
    if (fault) inspector.refresh();
    if (!isLast()) return;
    showBusy(true);
    const drawn = paintings.length ? attempt(notice, () => showDrawing(isLast)) : Promise.resolve();
    drawn.then(() => isLast() && showBusy(false));
  });
  return queue;
}

/** @param {string} flag @param {string} value @returns {Promise<void>} */
function edit(flag, value) {
  const edits = () => [...standing().edits, { flag, value }];
  return update(edits, ({ history }) => {
    Object.assign(state.work ?? {}, { edits: edits(), done: edits().length });
    tell(notice, { done: history.at(-1)?.what ?? "Done.", warnings: history.at(-1)?.notes });
  });
}

/** @param {-1 | 1} step @returns {void} */
function travel(step) {
  const work = state.work;
  if (!work || !work.edits[step < 0 ? work.done - 1 : work.done]) return;
  update(() => {
    // It moves even if the server then refuses, so that an edit that no longer works can be undone.
    work.done = Math.max(0, Math.min(work.edits.length, work.done + step));
    return standing().edits;
  }, ({ history }) => tell(notice, { done: step < 0 ? "Undone." : history.at(-1)?.what ?? "Redone." }));
}

/** @returns {void} */
function refresh() {
  const origin = JSON.stringify(state.work?.origin);
  if (origin !== shown.origin) {
    paintings = [];
    part.classList.remove("measured");
    part.classList.add("empty");
    inputById("find").value = "";
    pin(0);
    show({ ...map, planes: [], provinces: [], starts: [] });
    offerPlanes();
  } else if (state.disclosure !== shown.disclosure) {
    // What is to be hidden goes at once.
    show({ ...map, planes: map.planes.map((plane) => ({ ...plane, marks: [], names: [], regions: [] })) });
  } else {
    lookAtPlane(0);
  }
  Object.assign(shown, { origin, disclosure: state.disclosure });
  tell(notice);
  update(() => standing().edits);
}

/** @param {Origin} origin @returns {Promise<void>} */
export async function openMap(origin) {
  if (JSON.stringify(origin) !== JSON.stringify(state.work?.origin)) {
    const loss = `The ${counted(state.work?.done ?? 0, "change")} that you made to the other map will be forgotten.`;
    // A candidate is known to work; a file of the user's is not.
    if (origin.seed === null) await ask("figures", { origin, edits: [], disclosure: state.disclosure });
    if (state.work?.done && !await agrees("Take this map instead?", loss, "Take this map")) return;
    state.work = { origin, edits: [], done: 0 };
  }
  go("map");
}

addPart("map", refresh);
byId("undo").addEventListener("click", () => travel(-1));
byId("redo").addEventListener("click", () => travel(1));
byId("rebalance").addEventListener("click", () => edit("rebalance", ""));
byId("map-finish").addEventListener("click", () => queue.then(() => go("finish")));
byId("title-form").addEventListener("submit", (event) => {
  event.preventDefault();
  edit("title", inputById("new-title").value);
});
surface.addEventListener("pointerdown", () => tell(notice));
addEventListener("keydown", (event) => {
  // A box of text has an undo of its own.
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (state.part !== "map" || isTyping || !(event.ctrlKey || event.metaKey)) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  travel(key === "y" || event.shiftKey ? 1 : -1);
});
