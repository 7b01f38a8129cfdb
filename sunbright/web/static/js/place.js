// @ts-check
// Asks for a point on the map: by a click on it, from a list, or with two sliders.

import { ask, newestOnly } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { lookAt, pointOf, put, turnTo } from "./sheet.js";

/** @import { Game } from "./game.js" */
/** @import { Answer, Area, Choice, MapPoint, Point, View } from "./view.js" */

const FIRST_POINT = { x: 60, y: 60 };
const [sheet, targets, further] = /** @type {HTMLElement[]} */ (["sheet", "targets", "further"].map(byId));
/** @type {((at: Point) => void) | null} */
let onPoint = null;

sheet.addEventListener("click", (event) => {
  if (further.hidden) onPoint?.(pointOf(event));
});

// The box keeps the focus, so that typing and Enter carry on after a click on the map.
sheet.addEventListener("mousedown", (event) => onPoint && event.preventDefault());

export const placing = () => Boolean(onPoint);

export function stopPlacing() {
  onPoint = null;
  fill(targets);
  sheet.classList.remove("placing");
}

/** @param {Point} point @param {View["page"]} page */
function bearing({ x, y }, { frame: [left, top, right, bottom] }) {
  /** @param {number} share @param {string[]} names */
  const third = (share, names) => names[Math.min(2, Math.floor(3 * share))];
  const parts = [third(y / (top + bottom), ["north", "", "south"]), third(x / (left + right), ["west", "", "east"])];
  return parts.filter(Boolean).join("-") || "middle";
}

/** @param {Area} spot */
function spotFrame(spot) {
  /** @param {Event} event */
  const onclick = (event) => {
    event.stopPropagation();
    onPoint?.(spot);
  };
  const frame = put(el("div", { class: "piece spot", onclick }), spot);
  frame.style.setProperty("--size", spot.width + 2);
  frame.style.setProperty("--height", spot.height + 1);
  return frame;
}

/**
 * Keeps the answer's place up to date, and calls `changed` when the player alters it.
 * @param {Game} game
 * @param {Choice} choice
 * @param {MapPoint} place
 * @param {Answer} answer
 * @param {() => void} changed
 */
export function placeField(game, choice, place, answer, changed) {
  const { page, picture } = game.view;
  const spots = place.required ? [] : picture.spots;
  const pin = el("div", { class: "piece pin" });
  const frames = spots.map(spotFrame);
  /** @param {string} value @param {string} label */
  const option = (value, label) => el("option", { value }, label);
  const list = el(
    "select",
    { onchange: () => listed(list.value.split(" ")) },
    option("anywhere", "Wherever there is room"),
    spots.map((spot, n) => option(`spot ${n}`, `Ruled place ${n + 1}, ${bearing(spot, page)}`)),
    place.later.map((one) => option(`on ${one.value}`, `Ahead, on ${one.label}`)),
    option("point", "A point that I choose"),
  );
  /** @param {number} most */
  const slider = (most) =>
    el("input", { type: "range", min: 0, max: most, oninput: () => set({ x: +across.value, y: +down.value }) });
  const across = slider(page.width);
  const down = slider(page.height);
  const sliders = el("div", { class: "sliders" }, el("label", {}, "Across", across), el("label", {}, "Down", down));
  const hit = el("p", { id: "hit", class: "hint", "aria-live": "polite" });
  const hits = newestOnly(
    (/** @type {Point} */ at) => ask(`${game.path}/hit`, { choice: choice.id, pick: answer.pick, at }),
    (/** @type {{hit: string}} */ said) => fill(hit, said.hit),
  );

  function show() {
    const { at, on } = answer;
    const spot = spots.findIndex((one) => one.x === at?.x && one.y === at?.y);
    answer.anywhere = !at && on == null;
    list.value = spot >= 0 ? `spot ${spot}` : at ? "point" : answer.anywhere ? "anywhere" : `on ${on}`;
    sliders.hidden = !at || spot >= 0;
    pin.hidden = sliders.hidden;
    hit.hidden = !at || place.required;
    for (const [n, frame] of frames.entries()) frame.classList.toggle("chosen", n === spot);
    if (!at) return;
    if (!place.required) hits.ask(at);
    put(pin, at);
    [across.value, down.value] = [at.x, at.y];
    [across.ariaValueText, down.ariaValueText] = [`${across.value} mm`, `${down.value} mm`];
  }

  /** @param {Point | null} at @param {number | null} on */
  function set(at, on = null, look = true) {
    Object.assign(answer, { at: at && { x: at.x, y: at.y }, on });
    show();
    if (at && look) {
      turnTo(0);
      lookAt(at);
    }
    changed();
  }

  /** @param {string[]} value */
  function listed([kind, n]) {
    if (kind === "spot") set(spots[Number(n)]);
    else if (kind === "point") set(FIRST_POINT);
    else set(null, kind === "on" ? Number(n) : null);
  }

  onPoint = (at) => set(at, null, false);
  fill(targets, frames, pin);
  sheet.classList.add("placing");
  show();
  const hint = "Where? Click the map, or choose";
  const node = el(
    "div",
    { class: "place" },
    place.required ? el("p", { class: "hint" }, "Click the map, or slide it") : el("label", { class: "field" }, el("span", {}, hint), list),
    hit,
    !place.required && el("p", { id: "misprint", class: "hint", "aria-live": "polite" }),
    sliders,
  );
  return { node, set };
}
