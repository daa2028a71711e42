/** Zooms and pans a group within its surface, by wheel, drag, pinch and keys. */
class Camera {
  x = 0;
  y = 0;
  scale = 1;
  /** How far the pointer has moved since it was pressed, to tell a drag from a click. */
  travel = 0;
  /** @type {Map<number, {x: number, y: number}>} */
  pointers = new Map();

  /** @param {HTMLElement} surface @param {SVGElement} world @param {Box} whole */
  constructor(surface, world, whole) {
    this.surface = surface;
    this.world = world;
    this.whole = whole;
    surface.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.06 : 0.002)), ...this.within(event));
    }, { passive: false });
    surface.addEventListener("pointerdown", (event) => {
      this.travel = 0;
      const [x, y] = this.within(event);
      this.pointers.set(event.pointerId, { x, y });
    });
    addEventListener("pointermove", (event) => this.drag(event));
    addEventListener("pointerup", (event) => this.pointers.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId));
    surface.addEventListener("keydown", (event) => this.press(event.key));
    addEventListener("resize", () => this.fit());
    this.fit();
  }

  /** Where the pointer is on the surface. @param {MouseEvent} event @returns {[number, number]} */
  within(event) {
    const { left, top } = this.surface.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** @param {Box} box @returns {number} */
  scaleToShow(box) {
    const scale = Math.min(this.surface.clientWidth / box.width, this.surface.clientHeight / box.height);
    // The surface may be out of sight, or have no map yet.
    return scale > 0 && scale < Infinity ? scale : 1;
  }

  /** @param {Box} [box] @param {number} [fill] How much of the surface the box is to take up. @returns {void} */
  fit(box = this.whole, fill = 0.96) {
    this.scale = this.scaleToShow(box) * fill;
    this.x = this.surface.clientWidth / 2 - (box.x + box.width / 2) * this.scale;
    this.y = this.surface.clientHeight / 2 - (box.y + box.height / 2) * this.scale;
    this.pan(0, 0);
  }

  /** @param {number} right @param {number} down @returns {void} */
  pan(right, down) {
    this.x += right;
    this.y += down;
    this.world.setAttribute("transform", `translate(${this.x} ${this.y}) scale(${this.scale})`);
  }

  /** Keeps the point `x`, `y` of the surface still. @param {number} factor @param {number} [x] @param {number} [y] @returns {void} */
  zoom(factor, x = this.surface.clientWidth / 2, y = this.surface.clientHeight / 2) {
    const scale = Math.max(this.scaleToShow(this.whole) / 2, Math.min(8, this.scale * factor));
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.x - x) * growth, (this.y - y) * growth);
  }

  /** @param {PointerEvent} event @returns {void} */
  drag(event) {
    const from = this.pointers.get(event.pointerId);
    if (!from) return;
    const [x, y] = this.within(event);
    const to = { x, y };
    const other = [...this.pointers.values()].find((pointer) => pointer !== from);
    this.pointers.set(event.pointerId, to);
    this.travel += Math.hypot(to.x - from.x, to.y - from.y);
    if (!other) return this.pan(to.x - from.x, to.y - from.y);
    const [before, after] = [from, to].map((at) => Math.hypot(at.x - other.x, at.y - other.y) + 1);
    this.zoom(after / before, other.x, other.y);
  }

  /** @param {string} key @returns {void} */
  press(key) {
    /** @type {Record<string, [number, number]>} */
    const arrows = { ArrowLeft: [80, 0], ArrowRight: [-80, 0], ArrowUp: [0, 80], ArrowDown: [0, -80] };
    if (key in arrows) this.pan(...arrows[key]);
    else if (key === "+" || key === "=") this.zoom(1.5);
    else if (key === "-") this.zoom(1 / 1.5);
    else if (key === "0") this.fit();
  }
}

