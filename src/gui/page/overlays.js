// What the window draws over the map beyond the previews: the land of the first year, and the landmarks' names.

import { state } from "./kept.js";
import { capitalised, inputById } from "./widgets.js";

/** @import {Figures} from "./types.js" */

/** @param {string} id @param {string} label @returns {HTMLElement} */
const toggle = (id, label) => html("label", { id: `${id}-switch`, hidden: "" }, [html("input", { type: "checkbox", id: `show-${id}` }), ` ${label}`]);

byId("shares-switch").after(toggle("first-year", "First year"), toggle("landmarks", "Landmarks"));
const [firstYear, territories, landmarks] = ["show-first-year", "show-shares", "show-landmarks"].map(inputById);
const SHADES = [0.75, 0.3, 0.52];
const names = svg("g", { class: "landmarks" });

/** @type {Pick<Figures, "first_year" | "landmarks">} */
let known = { first_year: [], landmarks: [] };

/** @param {Figures} figures @returns {void} */
export function takeOverlays(figures) {
  known = figures;
  for (const [number, kind] of figures.landmarks) map.provinces[number - 1].traits.push(`landmark: ${kind}`);
  byId("first-year-switch").hidden = !figures.first_year.length;
  byId("landmarks-switch").hidden = !figures.landmarks.length;
}

/** @param {[number, string]} landmark @returns {SVGElement[]} */
function landmarkName([number, kind]) {
  const [box, size] = [chart.box(number), chart.whole.width / 75];
  return box ? [svg("text", { x: box.x + box.width / 2, y: box.y + box.height / 2 - size, "font-size": size }, [`◆ ${capitalised(kind)}`])] : [];
}

/** Teammates share a colour, so each gets a shade of it. @param {number[]} holders @returns {string} */
function shade([first, second]) {
  const team = map.starts.filter(({ colour }) => colour === map.starts[first - 1]?.colour);
  return second || team.length < 2 ? "" : String(SHADES[team.findIndex(({ number }) => number === first) % SHADES.length]);
}

/** @returns {void} */
export function drawOverlays() {
  const isFirstYear = firstYear.checked && known.first_year.length > 0;
  surface.classList.toggle("shares", isFirstYear || territories.checked);
  for (const [number, { share }] of chart.shapes) {
    const holders = isFirstYear ? known.first_year[number - 1] : map.provinces[number - 1].holders;
    share.setAttribute("fill", chart.paint(holders));
    share.style.fillOpacity = shade(holders);
  }
  chart.defs.replaceChildren(...chart.stripes.values());
  names.replaceChildren(...landmarks.checked ? known.landmarks.flatMap(landmarkName) : []);
  chart.world.append(names);
  const guardians = state.disclosure === "spoilers" ? ", thrones and strong guardians bar the way." : " and thrones bar the way. Strong guardians do too, but they are hidden.";
  byId("overlay-key").textContent = isFirstYear ? `Each colour is what a start can take first in the first year, when rivers, passes${guardians}` : "";
}

for (const [own, other] of [[firstYear, territories], [territories, firstYear]]) {
  own.addEventListener("input", () => { other.checked = false; });
}
for (const input of [firstYear, territories, landmarks]) input.addEventListener("input", drawOverlays);
