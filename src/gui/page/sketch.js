// A pad to draw a world on. The server says which colours mean what, and keeps the result as a file.

import { ask } from "./api.js";
import { keep, state } from "./kept.js";
import { pick } from "./picker.js";
import { attempt, converse, inputById, tell } from "./widgets.js";

/** @import {Description} from "./types.js" */
/** @typedef {[number, number]} Spot */

const dialog = /** @type {HTMLDialogElement} */ (byId("sketch"));
const canvas = /** @type {HTMLCanvasElement} */ (byId("pad"));
const pad = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
/** How far an arrow key moves the brush, in cells. */
const STRIDE = 3;
/** @type {Record<string, Spot>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {ImageData[]} */
const earlier = [];
/** @type {Spot} */
let brush = [canvas.width / 2, canvas.height / 2];

/** @returns {number} */
const radius = () => Number(inputById("brush-size").value);

/** @returns {string} */
const colour = () => /** @type {HTMLInputElement} */ (byId("brushes").querySelector(":checked")).value;

/** Whole cells only, as a blend of two colours would mean a third thing. @param {Spot} spot @returns {void} */
function dab([x, y]) {
  pad.fillStyle = colour();
  for (let down = -radius(); down <= radius(); down++) {
    const half = Math.round(Math.sqrt(radius() ** 2 - down ** 2));
    pad.fillRect(Math.round(x) - half, Math.round(y) + down, 2 * half + 1, 1);
  }
}

/** @param {Spot} to @param {boolean} isPainting @returns {void} */
function moveBrush(to, isPainting) {
  const steps = isPainting ? Math.ceil(Math.hypot(to[0] - brush[0], to[1] - brush[1])) + 1 : 0;
  for (let step = 1; step <= steps; step++) {
    const [x, y] = brush.map((from, axis) => from + (to[axis] - from) * step / steps);
    dab([x, y]);
  }
  brush = to;
  const [left, top, width] = [to[0] / canvas.width, to[1] / canvas.height, (2 * radius() + 1) / canvas.width].map((part) => `${100 * part}%`);
  Object.assign(byId("brush").style, { left, top, width });
}

/** @returns {void} */
function remember() {
  earlier.push(pad.getImageData(0, 0, canvas.width, canvas.height));
}

/** @returns {void} */
function keepDrawing() {
  state.sketch.drawing = canvas.toDataURL();
  keep();
  tell(byId("sketch-notice"));
}

/** @param {string} fill @returns {void} */
function flood(fill) {
  pad.fillStyle = fill;
  pad.fillRect(0, 0, canvas.width, canvas.height);
}

/** @param {PointerEvent} event @returns {Spot} */
const under = ({ offsetX, offsetY }) => [offsetX / canvas.clientWidth * canvas.width, offsetY / canvas.clientHeight * canvas.height];

canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  remember();
  moveBrush(under(event), false);
  dab(brush);
});
canvas.addEventListener("pointermove", (event) => moveBrush(under(event), canvas.hasPointerCapture(event.pointerId)));
canvas.addEventListener("pointerup", keepDrawing);
canvas.addEventListener("keydown", (event) => {
  const way = event.key === " " ? [0, 0] : ARROWS[event.key];
  if (!way) return;
  event.preventDefault();
  const isPainting = event.key === " " || event.shiftKey;
  if (isPainting && !event.repeat) remember();
  const [x, y] = [canvas.width, canvas.height].map((most, axis) => Math.max(0, Math.min(most, brush[axis] + STRIDE * way[axis])));
  moveBrush([x, y], isPainting);
  if (isPainting) keepDrawing();
});
byId("brush-size").addEventListener("input", () => moveBrush(brush, false));
byId("sketch-fill").addEventListener("click", () => {
  remember();
  flood(colour());
  keepDrawing();
});
byId("sketch-undo").addEventListener("click", () => {
  const last = earlier.pop();
  if (last) pad.putImageData(last, 0, 0);
  keepDrawing();
});
byId("sketch-file").addEventListener("click", async () => {
  const path = await pick("sketch");
  if (path) dialog.close(path);
});
byId("sketch-take").addEventListener("click", () => attempt(byId("sketch-notice"), async () => {
  const { answer: path } = await ask("sketch", canvas.toDataURL());
  Object.assign(state.sketch, { used: canvas.toDataURL(), file: path });
  keepDrawing();
  dialog.close(path);
}));

/** @param {Description["brushes"]} brushes The first is land, and the second sea. @returns {Promise<string>} The file of a sketch or a shape; empty if the user cancels. */
export async function drawSketch(brushes) {
  byId("brushes").replaceChildren(...brushes.map(([name, rgb], index) => {
    const swatch = html("i");
    swatch.style.background = `rgb(${rgb})`;
    const input = html("input", { type: "radio", name: "brush", id: `brush-${index}`, value: `rgb(${rgb})`, ...index ? {} : { checked: "" } });
    return html("label", {}, [input, swatch, name]);
  }));
  flood(`rgb(${brushes[1][1]})`);
  if (state.sketch.drawing) {
    const image = new Image();
    image.src = state.sketch.drawing;
    await image.decode();
    pad.drawImage(image, 0, 0);
  }
  moveBrush(brush, false);
  return converse("sketch");
}
