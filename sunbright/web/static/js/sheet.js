// The spreads on the desk. The land has a layer of its own, so a move redraws only the ink.

import { button, byId, calm, fill } from "./dom.js";

const WIDTH_MM = 210;
const HEIGHT_MM = 148;
const WORDS = -1; // The tab that shows the journal as plain text.

const [desk, sheet, land, ink, tabs, journal] = ["desk", "sheet", "land", "ink", "tabs", "journal"].map(byId);
let spreads = [];
let open = 0;
let landKey = "";
let drawn = "";

export const heldLand = () => landKey;

function parsed(source) {
  const picture = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  picture.querySelector("title")?.remove();
  return picture;
}

/** `flourish` lets new words soak in. */
export function showPicture(picture, flourish = false) {
  if (picture.land) {
    fill(land, parsed(picture.land));
    landKey = picture.land_key;
  }
  const retab = picture.spreads.length !== spreads.length;
  spreads = picture.spreads;
  if (retab) makeTabs();
  turnTo(Math.min(open, spreads.length - 1), flourish);
}

function makeTabs() {
  const tab = (n, label) => button({ "data-spread": n }, () => turnTo(n), label);
  const pages = spreads.map((_, n) => tab(n, n ? `Pages ${2 * n + 1}–${2 * n + 2}` : "Map"));
  fill(tabs, pages, tab(WORDS, "In words"));
}

export function turnTo(n, flourish = false) {
  open = n;
  for (const tab of tabs.children) tab.ariaPressed = String(Number(tab.dataset.spread) === n);
  sheet.hidden = n === WORDS;
  journal.hidden = n !== WORDS;
  sheet.classList.toggle("further", n > 0);
  if (n === WORDS || spreads[n] === drawn) return;
  const key = (text) => `${text.getAttribute("x")} ${text.getAttribute("y")} ${text.textContent}`;
  const before = new Set([...ink.querySelectorAll("text")].map(key));
  const picture = parsed((drawn = spreads[n]));
  if (flourish) {
    for (const text of picture.querySelectorAll("text[font-family^=sunbright-hand]")) {
      if (!before.has(key(text))) text.classList.add("wet");
    }
  }
  fill(ink, picture);
  ink.ariaLabel = `${n ? "A further spread" : "The map"}. The “In words” tab gives the journey as text.`;
}

/** Puts an element at a point on the spread, in mm. */
export function put(node, { x, y }) {
  node.style.setProperty("--x", x);
  node.style.setProperty("--y", y);
  return node;
}

export function pointOf(event) {
  const box = sheet.getBoundingClientRect();
  const mm = (share, most) => Math.round(Math.min(1, Math.max(0, share)) * most * 2) / 2;
  return {
    x: mm((event.clientX - box.left) / box.width, WIDTH_MM),
    y: mm((event.clientY - box.top) / box.height, HEIGHT_MM),
  };
}

/** On a small screen the spread is wider than the desk, and slides to keep a point in view. */
export function lookAt({ x, y }) {
  if (open !== 0) return;
  desk.scrollTo({
    left: (x / WIDTH_MM) * sheet.offsetWidth - desk.clientWidth / 2,
    top: (y / HEIGHT_MM) * sheet.offsetHeight - desk.clientHeight / 2,
    behavior: calm() ? "instant" : "smooth",
  });
}

export function comeClose(close) {
  desk.classList.toggle("near", close);
  byId("zoom").ariaPressed = String(close);
}
