const surface = byId("map");
const chart = new Chart(surface);
const camera = new Camera(surface, chart.world, chart.whole);

/** @param {number} number @returns {string} */
function nameOf(number) {
  const { name } = map.provinces[number - 1];
  return name ? `${name} (${number})` : `Province ${number}`;
}

/** @param {Start} start @returns {HTMLElement} */
function badge({ number, colour, title }) {
  const chip = html("span", { class: "chip" }, [String(number)]);
  chip.style.background = colour;
  return html("span", {}, [chip, title]);
}

/** @param {number} number @returns {HTMLElement[]} */
function describe(number) {
  const { terrain, traits, holders, steps, ways, script } = map.provinces[number - 1];
  /** @param {(Node | string)[]} children @param {Attributes} [attributes] @returns {HTMLElement} */
  const line = (children, attributes = {}) => html("p", attributes, children);
  const parts = [html("h3", {}, [nameOf(number)]), line([[terrain, ...traits].join(", ")])];
  const own = map.starts.find((start) => start.province === number);
  if (own) {
    parts.push(line(["Start ", badge(own)]));
  } else if (holders.length) {
    const nearest = holders.flatMap((start) => [badge(map.starts[start - 1]), " "]);
    parts.push(line([steps === 1 ? "1 step from " : `${steps} steps from `, ...nearest]));
  }
  const neighbours = ways.map(({ to, by }) => (map.provinces[to - 1].name || to) + (by ? ` (${by.toLowerCase()})` : ""));
  parts.push(line([neighbours.length ? `Borders ${neighbours.join(", ")}` : "No neighbours"], { class: "faint" }));
  if (script) {
    const lines = script.lines.map((text) => html("li", {}, [text]));
    parts.push(line([script.label], { class: "script" }));
    // A story opens with the description.
    if (!script.story.length) parts.push(line([script.description]));
    parts.push(html("ul", {}, lines), ...script.story.map(retold));
  }
  return parts;
}

/** @param {Event} event @returns {number} 0 away from any province. */
const provinceUnder = (event) => Number(/** @type {Element} */ (event.target).getAttribute("data-province"));

let hovered = 0;

/** @param {number} number @param {PointerEvent} event @returns {void} */
function hover(number, event) {
  const details = byId("details");
  details.hidden = !number;
  if (number !== hovered) {
    hovered = number;
    chart.highlight(number);
    details.replaceChildren(...(number ? describe(number) : []));
  }
  /** @param {number} at @param {number} size @param {number} room @returns {number} */
  const beside = (at, size, room) => Math.max(0, at + 20 + size > room ? at - 20 - size : at + 20);
  const [left, top] = camera.within(event);
  const x = beside(left, details.offsetWidth, surface.clientWidth);
  const y = beside(top, details.offsetHeight, surface.clientHeight);
  details.style.transform = `translate(${x}px, ${y}px)`;
}

/** @param {number} number @returns {void} */
function pin(number) {
  byId("pinned").hidden = !number;
  byId("pinned").replaceChildren(...(number ? describe(number) : []));
  surface.dispatchEvent(new CustomEvent("pin", { detail: number }));
}

/** @param {number} number @returns {void} */
function visit(number) {
  const box = chart.box(number);
  if (box) camera.fit(box, Math.min(0.9, Math.max(0.25, box.width / chart.whole.width, box.height / chart.whole.height)));
  chart.highlight(number);
  pin(number);
}

/** @param {string} wanted A number, or part of a name. @returns {number} 0 if there is none. */
function search(wanted) {
  const text = wanted.trim().toLowerCase();
  if (!text || map.provinces[Number(text) - 1]) return Number(text);
  return map.provinces.findIndex(({ name }) => name?.toLowerCase().includes(text)) + 1;
}

/** @returns {void} */
function fillPanel() {
  byId("title").textContent = map.title;
  byId("subtitle").textContent = map.subtitle;
  byId("verdict").textContent = map.verdict;
  byId("verdict").classList.toggle("uneven", map.uneven);
  byId("key").textContent = map.key;
  byId("shares-switch").hidden = !map.starts.length;
  byId("regions-switch").hidden = !map.planes.some((plane) => plane.regions.length);
  const headings = map.columns.map(({ heading, meaning }) => html("th", { title: meaning }, [heading]));
  byId("starts").replaceChildren(html("tr", {}, [html("th", {}, ["Start"]), ...headings]));
  byId("figures").replaceChildren();
  byId("legend").replaceChildren();
  byId("all-figures").hidden = !map.figures.length;
  byId("starts").hidden = !map.starts.length;
  for (const { name, value, meaning } of map.figures) {
    byId("figures").append(html("tr", {}, [html("td", {}, [name]), html("td", {}, [value]), html("td", { class: "faint" }, [meaning])]));
  }
  for (const start of map.starts) {
    const values = start.values.map((value) => html("td", {}, [value]));
    const row = byId("starts").appendChild(html("tr", {}, [html("td", {}, [badge(start)]), ...values]));
    row.addEventListener("pointerenter", () => chart.pick(start.number));
    row.addEventListener("pointerleave", () => chart.pick(0));
    row.addEventListener("click", () => visit(start.province));
  }
  for (const { picture, label } of map.legend) {
    byId("legend").append(html("span", {}, [html("img", { src: picture, alt: "" }), label]));
  }
}

/** Shows other data, and leaves the camera where it is. @param {typeof map} data @returns {void} */
function show(data) {
  map = data;
  hovered = 0;
  byId("details").hidden = true;
  chart.draw();
  fillPanel();
}

/** @param {string} id @param {(input: HTMLInputElement) => void} apply @returns {void} */
function follow(id, apply) {
  const input = /** @type {HTMLInputElement} */ (byId(id));
  input.addEventListener("input", () => apply(input));
  // Browsers keep a control's state over a reload.
  apply(input);
}

fillPanel();
follow("show-names", (input) => surface.classList.toggle("nameless", !input.checked));
follow("show-regions", (input) => surface.classList.toggle("with-regions", input.checked));
follow("show-shares", (input) => surface.classList.toggle("shares", input.checked));
follow("find", (input) => visit(search(input.value)));
byId("zoom-in").addEventListener("click", () => camera.zoom(1.5));
byId("zoom-out").addEventListener("click", () => camera.zoom(1 / 1.5));
byId("fit").addEventListener("click", () => camera.fit());
surface.addEventListener("pointermove", (event) => hover(provinceUnder(event), event));
surface.addEventListener("pointerleave", (event) => hover(0, event));
surface.addEventListener("click", (event) => {
  if (camera.travel < 5) pin(provinceUnder(event));
});
