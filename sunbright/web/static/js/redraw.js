// @ts-check
// Puts a drawing on a layer. Lettering is most of a drawing and seldom changes, so only new lines of it are parsed.

import { mend } from "./mend.js";

/** The server gives each line of text, and each glyph's outline, a line of its own. */
const LETTERING = /^<g fill=.*<\/g>$|^<path id=.*\/>$/s;
const ROOT = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink">';

/** @type {WeakMap<Element, Map<string, number>>} */
const numbered = new WeakMap();
let count = 0;

/** @param {string} source */
export function parsed(source) {
  const picture = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  picture.querySelector("title")?.remove();
  return picture;
}

/** @param {string[]} lines */
const parsedLines = (lines) => [...parsed(`${ROOT}${lines.join("")}</svg>`).children];

/**
 * The lettering that one drawing has and an earlier one had not.
 * @param {string} source
 * @param {string} [earlier]
 */
export function newLettering(source, earlier = "") {
  const old = new Set(earlier.split("\n"));
  return parsedLines(source.split("\n").filter((line) => !old.has(line) && LETTERING.test(line)));
}

/**
 * Makes one path of each straight run of glyphs, as a thousand stamps are slow to paint.
 * An outline's steps are all relative, so it can start anywhere.
 * @param {Element} line
 */
function weld(line) {
  for (const run of line.querySelectorAll(":scope > g:has(> use[x]):not(:has(> use[transform]))")) {
    const outlines = [...run.children].map((stamp) => {
      const glyph = document.getElementById(stamp.getAttribute("xlink:href")?.slice(1) ?? "");
      return `M${stamp.getAttribute("x")} ${stamp.getAttribute("y") ?? 0}${glyph?.getAttribute("d")}`;
    });
    const path = document.createElementNS(run.namespaceURI, "path");
    path.setAttribute("d", outlines.join(""));
    run.replaceChildren(path);
  }
}

/**
 * Each line stands in as an empty, numbered group, and only groups that are new to the layer are filled.
 * @param {Element} layer
 * @param {string} source
 * @returns {Element[]} The new lettering.
 */
export function redraw(layer, source) {
  const before = numbered.get(layer);
  /** @type {Map<string, number>} */
  const numbers = new Map();
  const bare = source.split("\n").map((line) => {
    if (!before?.has(line) && !LETTERING.test(line)) return line;
    if (!numbers.has(line)) numbers.set(line, before?.get(line) ?? ++count);
    return `<g data-line="${numbers.get(line)}"/>`;
  });
  numbered.set(layer, numbers);
  const wanted = parsed(bare.join("\n"));
  if (!layer.firstElementChild) layer.append(wanted.cloneNode());
  mend(layer.firstElementChild, wanted);
  const lines = new Map([...numbers].map(([line, number]) => [String(number), line]));
  const empty = [...layer.querySelectorAll("[data-line]:empty")];
  const fresh = parsedLines(empty.map((group) => lines.get(group.getAttribute("data-line") ?? "") ?? ""));
  for (const [n, line] of fresh.entries()) {
    weld(line); // Outlines come first in a drawing, so they are in place by now.
    empty[n]?.append(line);
  }
  return fresh;
}
