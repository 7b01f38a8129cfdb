// The spreads on the desk. The land has a layer of its own, so a move redraws only the ink.

import { button, byId, calm, fill } from "./dom.js";
import { newLettering, redraw } from "./redraw.js";

const HALF_A_LINE_MM = 25;
const HANDWRITING = ":has(> text[font-family^=sunbright-hand])";
const WORDS = -1; // The tab that shows the journal as plain text.

const [desk, sheet, tabs, journal] = ["desk", "sheet", "tabs", "journal"].map(byId);
const [ink, further] = ["ink", "further"].map(byId);
const drawn = new Map();
let spreads = [];
let open = 0;
let [landKey, nextLandKey] = ["", ""];
let turnedFrom = null; // The spread that was open until the pen led elsewhere.

export const pageSize = { width: 0, height: 0 }; // Of a spread, in mm.

export function setPageSize({ width, height }) {
  Object.assign(pageSize, { width, height });
  document.body.style.setProperty("--spread-width", width);
  document.body.style.setProperty("--spread-height", height);
}

export const heldLand = () => landKey;
export const onFurtherSpread = () => (turnedFrom ?? open) > 0;

const placeOf = (text) => ({ x: Number(text.getAttribute("x")), y: Number(text.getAttribute("y")) });

/** Lays land out unseen, on a second layer. For a new map, that is most of the browser's work. */
export function prepareLand({ land, land_key }) {
  if (!land || [landKey, nextLandKey].includes(land_key)) return;
  redraw(fill(byId("next-country")), land);
  nextLandKey = land_key;
}

/** `flourish` lets new words soak in. */
export function showPicture(picture, flourish = false) {
  if (picture.land && picture.land_key !== landKey) {
    prepareLand(picture);
    const [shown, next] = ["country", "next-country"].map(byId);
    [shown.id, next.id, landKey, nextLandKey] = [next.id, shown.id, nextLandKey, landKey];
    for (const fading of shown.getAnimations()) fading.cancel();
  }
  const unprintable = byId("unprintable");
  if (unprintable.textContent !== picture.warning) fill(unprintable, picture.warning);
  const retab = picture.spreads.length !== spreads.length;
  spreads = picture.spreads;
  if (retab) makeTabs(picture.journal);
  draw(ink, spreads[0], flourish);
  turnTo(Math.min(open, spreads.length - 1), flourish);
}

function draw(layer, source, flourish) {
  if (drawn.get(layer) === source) return;
  drawn.set(layer, source);
  const first = !layer.firstChild;
  for (const added of redraw(layer, source)) {
    if (flourish && !first && added.matches(HANDWRITING)) added.classList.add("wet");
  }
}

function makeTabs(withJournal) {
  const turn = (n) => () => {
    turnedFrom = null;
    turnTo(n);
  };
  const tab = (n, label) => button({ "data-spread": n }, turn(n), label);
  const named = withJournal ? ["Map", "Journal"] : ["Map"];
  const pages = spreads.map((_, n) => tab(n, named[n] ?? `Pages ${2 * n + 1}–${2 * n + 2}`));
  fill(tabs, pages, tab(WORDS, "In words"));
}

export function turnTo(n, flourish = false) {
  open = n;
  for (const tab of tabs.children) tab.ariaPressed = String(Number(tab.dataset.spread) === n);
  sheet.hidden = n === WORDS;
  journal.hidden = n !== WORDS;
  further.hidden = n < 1;
  ink.ariaHidden = String(n > 0);
  if (n > 0) draw(further, spreads[n], flourish);
}

/** The lines of spread `n` that hold `word`, and that its `earlier` form did not have. */
function newLines(n, earlier, word) {
  if (spreads[n] === earlier) return [];
  const texts = newLettering(spreads[n], earlier).flatMap((line) => [...line.querySelectorAll("text")]);
  return texts.filter((text) => text.textContent.includes(word));
}

/** Turns and slides to where `typed` is being written. `earlier` are the spreads without it. */
export function followPen(earlier, typed) {
  if (open === WORDS) return;
  const word = typed.trim().split(/\s+/).at(-1);
  // The map stays open for as long as a click on it is wanted.
  const pages = sheet.classList.contains("placing") ? [open] : [...spreads.keys()];
  for (const n of pages) {
    const line = newLines(n, earlier[n], word).at(-1);
    if (!line) continue;
    if (n !== open) {
      turnedFrom ??= open;
      turnTo(n);
    }
    const { x, y } = placeOf(line);
    return slideTo({ x: x + HALF_A_LINE_MM, y });
  }
}

export function liftPen() {
  if (turnedFrom !== null) turnTo(Math.min(turnedFrom, spreads.length - 1));
  turnedFrom = null;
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
    x: mm((event.clientX - box.left) / box.width, pageSize.width),
    y: mm((event.clientY - box.top) / box.height, pageSize.height),
  };
}

/** On a small screen the spread is wider than the desk, and slides to keep a point in view. */
function slideTo({ x, y }) {
  if (!desk.classList.contains("near")) return;
  desk.scrollTo({
    left: (x / pageSize.width) * sheet.offsetWidth - desk.clientWidth / 2,
    top: (y / pageSize.height) * sheet.offsetHeight - desk.clientHeight / 2,
    behavior: calm() ? "instant" : "smooth",
  });
}

export function lookAt(pointOnMap) {
  if (open === 0) slideTo(pointOnMap);
}

export function comeClose(close) {
  desk.classList.toggle("near", close);
  // Close up, the arrow keys slide it.
  if (close) desk.tabIndex = 0;
  else desk.removeAttribute("tabindex");
  byId("zoom").ariaPressed = String(close);
}
