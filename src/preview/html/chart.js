/** The planes, drawn one under another. */
class Chart {
  world = svg("g");
  /** By province number. @type {Map<number, {area: SVGElement, share: SVGElement, top: number}>} */
  shapes = new Map();
  /** @type {Map<string, SVGElement>} */
  stripes = new Map();
  /** @type {Box} */
  whole = { x: 0, y: 0, width: 0, height: 0 };
  defs = svg("defs");

  /** @param {HTMLElement} surface */
  constructor(surface) {
    surface.append(this.defs, this.world);
    this.draw();
  }

  /** Draws `map` in place of what was there. @returns {void} */
  draw() {
    this.world.replaceChildren();
    this.shapes.clear();
    this.stripes.clear();
    Object.assign(this.whole, { width: Math.max(0, ...map.planes.map((plane) => plane.width)), height: 0 });
    for (const plane of map.planes) this.add(plane);
    this.defs.replaceChildren(...this.stripes.values());
  }

  /** @param {Plane} plane @returns {void} */
  add(plane) {
    const em = this.whole.width / 70;
    if (plane.caption) {
      this.whole.height += 2.6 * em;
      this.world.append(svg("text", { class: "caption", y: this.whole.height - em / 2, "font-size": em }, [plane.caption]));
    }
    const top = this.whole.height;
    this.whole.height += plane.height;
    const [shares, areas] = [svg("g"), svg("g")];
    plane.areas.forEach((d, index) => {
      const number = plane.first + index;
      const area = areas.appendChild(svg("path", { class: "area", d, "data-province": number }));
      const share = shares.appendChild(svg("path", { class: "share", d, fill: this.paint(map.provinces[number - 1].holders) }));
      this.shapes.set(number, { area, share, top });
    });
    /** @param {Figure} figure @returns {SVGElement} */
    const drawn = ({ text, attributes }) => text === undefined ? svg("path", attributes) : svg("text", attributes, [text]);
    this.world.append(svg("g", { transform: `translate(0 ${top})` }, [
      svg("image", { href: plane.picture, width: plane.width, height: plane.height }),
      shares,
      areas,
      svg("g", {}, plane.marks.map(drawn)),
      svg("g", { class: "names" }, plane.names.map(drawn)),
      svg("g", { class: "regions" }, plane.regions.map(drawn)),
    ]));
  }

  /** A start's colour, or stripes where several starts tie. @param {number[]} holders @returns {string} */
  paint(holders) {
    const colours = holders.map((start) => map.starts[start - 1].colour);
    if (colours.length < 2) return colours[0] ?? "none";
    const id = `tie-${holders.join("-")}`;
    const width = 14;
    const bands = colours.map((fill, index) => svg("rect", { x: index * width, width, height: width, fill }));
    const size = { width: width * colours.length, height: width };
    this.stripes.set(id, svg("pattern", { id, ...size, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" }, bands));
    return `url(#${id})`;
  }

  /** Lights up a province and those one step from it; 0 for none. @param {number} number @returns {void} */
  highlight(number) {
    for (const lit of this.world.querySelectorAll(".here, .near")) lit.classList.remove("here", "near");
    this.shapes.get(number)?.area.classList.add("here");
    for (const way of map.provinces[number - 1]?.ways ?? []) {
      if (way.by !== "Impassable") this.shapes.get(way.to)?.area.classList.add("near");
    }
  }

  /** Shows one start's share; 0 for none. @param {number} start @returns {void} */
  pick(start) {
    for (const [number, { share }] of this.shapes) {
      share.classList.toggle("picked", map.provinces[number - 1].holders.includes(start));
    }
  }

  /** @param {number} number @returns {?Box} */
  box(number) {
    const shape = this.shapes.get(number);
    if (!shape) return null;
    const { x, y, width, height } = /** @type {SVGGraphicsElement} */ (shape.area).getBBox();
    return width ? { x, y: y + shape.top, width, height } : null;
  }
}

