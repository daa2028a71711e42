// Shapes and biomes, as pictures to choose from. The server paints each from a small world.

import { ask } from "./api.js";
import { state } from "./kept.js";
import { drawSketch } from "./sketch.js";
import { button, fileName, refill } from "./widgets.js";

/** @import {Choice, Description, Settings} from "./types.js" */

/** @type {Map<string, HTMLElement>} */
const samples = new Map();
/** They are painted one at a time, which leaves the other cores to what the user asks for. */
let queue = Promise.resolve();

/** @param {Settings} settings @returns {HTMLElement} */
function sample(settings) {
  const key = JSON.stringify(settings);
  const known = samples.get(key);
  if (known) return known;
  const image = html("img", { alt: "" });
  samples.set(key, image);
  queue = queue.then(async () => {
    // A tile works without its picture, and asks again when it is next drawn.
    const reply = state.part === "world" ? await ask("sample", { map: null, settings }).catch(() => null) : null;
    if (reply) image.setAttribute("src", reply.answer);
    else samples.delete(key);
  });
  return image;
}

/** @param {Description} description @param {Choice[]} biomes @param {() => void} changed @returns {HTMLElement[]} */
export function tiles({ shapes, usual_shape: usual, brushes }, biomes, changed) {
  const { settings } = state.world;
  const [shapeHelp, biomeHelp] = [html("small"), html("small")];
  const [shapeTiles, biomeTiles] = [html("div", { class: "tiles" }), html("div", { class: "tiles biome" })];

  /** @param {"shape" | "blueprint" | "biome"} name @param {string} word @returns {void} */
  function choose(name, word) {
    for (const other of name === "biome" ? [name] : ["shape", "blueprint"]) delete settings[other];
    if (word) settings[name] = word;
    changed();
    draw();
  }

  /** @returns {Promise<void>} */
  async function chooseOwn() {
    const path = await drawSketch(brushes);
    if (path) choose(/\.toml$/i.test(path) ? "shape" : "blueprint", path);
  }

  /** @param {"shape" | "biome"} name @param {Choice} choice @param {boolean} isChosen @param {HTMLElement} picture @param {() => unknown} [act] @returns {HTMLElement} */
  function tile(name, { word, label, meaning }, isChosen, picture, act = () => choose(name, word)) {
    if (isChosen) (name === "shape" ? shapeHelp : biomeHelp).textContent = meaning;
    const attributes = { id: `${name}-${word}`, class: "tile", title: meaning, "aria-pressed": String(isChosen) };
    return button([picture, html("span", {}, [label])], act, attributes);
  }

  /** @returns {void} */
  function draw() {
    const shape = String(settings.blueprint ?? settings.shape ?? usual);
    const isOwn = shape !== "any" && !shapes.some(({ word }) => word === shape);
    const sign = (/** @type {string} */ text) => html("i", { "aria-hidden": "true" }, [text]);
    const any = { word: "any", label: "Surprise me", meaning: "Each world takes one of the shapes." };
    const isDrawn = shape === state.sketch.file;
    const own = { word: "own", label: isDrawn ? "Your sketch" : isOwn ? fileName(shape) : "Draw one…", meaning: "A world that follows your own sketch." };
    const ordered = shapes.toSorted((a, b) => Number(b.word === usual) - Number(a.word === usual));
    refill(shapeTiles, [
      ...ordered.map((choice) => tile("shape", choice, choice.word === shape, sample({ shape: choice.word }))),
      tile("shape", any, shape === "any", sign("?")),
      tile("shape", own, isOwn, isDrawn ? html("img", { src: state.sketch.used, alt: "" }) : sign("✎"), chooseOwn),
    ]);
    const mixed = { word: "", label: "Mixed", meaning: "Cold, mild and hot lands together" };
    refill(biomeTiles, [mixed, ...biomes].map((choice) =>
      tile("biome", choice, choice.word === (settings.biome ?? ""), sample(choice.word ? { biome: choice.word } : {}))));
  }

  draw();
  return [html("h2", {}, ["Shape", shapeHelp]), shapeTiles, html("h2", {}, ["Biome", biomeHelp]), biomeTiles];
}
