// Looks at one plane at a time, as all of them together would each be too small to point at.

import { button, refill } from "./widgets.js";

/** @param {number} index @returns {void} */
export function lookAtPlane(index) {
  const plane = map.planes[index];
  if (!plane) return;
  const top = chart.shapes.get(plane.first)?.top ?? 0;
  camera.fit({ x: 0, y: top, width: plane.width, height: plane.height }, 0.94);
}

/** @returns {void} */
export function offerPlanes() {
  const planes = map.planes.length > 1 ? map.planes : [];
  refill(byId("planes"), planes.map(({ caption }, index) =>
    button(index ? `Plane ${index + 1}` : "Surface", () => lookAtPlane(index), { id: `plane-${index}`, title: caption ?? "" })));
}
