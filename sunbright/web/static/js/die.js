// A d6, drawn as the page draws it.

import { shape } from "./dom.js";

const CORNERS = [[-1, 1], [1, -1], [-1, -1], [1, 1], [-1, 0], [1, 0]];

export function die(face) {
  const pips = [...CORNERS.slice(0, face - (face % 2)), ...(face % 2 ? [[0, 0]] : [])];
  const side = (at, kind) => shape("rect", { x: at, y: at, width: 9, height: 9, rx: 1.3, class: kind });
  return shape(
    "svg",
    { class: "die", viewBox: "-6 -6 12 12", "aria-hidden": "true" },
    side(-3.6, "shade"),
    side(-4.5, "top"),
    pips.map(([x, y]) => shape("circle", { cx: x * 2.3, cy: y * 2.3, r: face === 1 ? 1.15 : 0.8 })),
  );
}
