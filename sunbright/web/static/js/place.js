// Asks for a point on the map: by a click on it, from a list, or with two sliders.

import { byId, el, fill } from "./dom.js";
import { lookAt, pointOf, put, turnTo } from "./sheet.js";

const [sheet, targets] = ["sheet", "targets"].map(byId);
let onPoint = null;

sheet.addEventListener("click", (event) => {
  if (byId("further").hidden) onPoint?.(pointOf(event));
});

// The box keeps the focus, so that typing and Enter carry on after a click on the map.
sheet.addEventListener("mousedown", (event) => onPoint && event.preventDefault());

export function stopPlacing() {
  onPoint = null;
  fill(targets);
  sheet.classList.remove("placing");
}

function bearing({ x, y }) {
  const third = (mm, most, names) => names[Math.min(2, Math.floor((3 * mm) / most))];
  const parts = [third(y, 118, ["north", "", "south"]), third(x, 210, ["west", "", "east"])];
  return parts.filter(Boolean).join("-") || "middle";
}

function spotFrame(spot) {
  const onclick = (event) => {
    event.stopPropagation();
    onPoint(spot);
  };
  const frame = put(el("div", { class: "piece spot", onclick }), spot);
  frame.style.setProperty("--size", spot.width + 2);
  frame.style.setProperty("--height", spot.height + 1);
  return frame;
}

/** Keeps `answer.at` and `answer.on` up to date, and calls `changed` when the player alters them. */
export function placeField(view, place, answer, changed) {
  const spots = place.required ? [] : view.picture.spots;
  const pin = el("div", { class: "piece pin" });
  const frames = spots.map(spotFrame);
  const option = (value, label) => el("option", { value }, label);
  const list = el(
    "select",
    { onchange: () => listed(...list.value.split(" ")) },
    option("anywhere", "Wherever there is room"),
    spots.map((spot, n) => option(`spot ${n}`, `Ruled place ${n + 1}, ${bearing(spot)}`)),
    place.later.map((one) => option(`on ${one.value}`, `Ahead, on ${one.label}`)),
    option("point", "A point that I choose"),
  );
  const slider = (most) =>
    el("input", { type: "range", min: 0, max: most, oninput: () => set({ x: +across.value, y: +down.value }) });
  const [across, down] = [slider(210), slider(148)];
  const sliders = el("div", { class: "sliders" }, el("label", {}, "Across", across), el("label", {}, "Down", down));

  function show() {
    const { at, on } = answer;
    const spot = spots.findIndex((one) => one.x === at?.x && one.y === at?.y);
    list.value = spot >= 0 ? `spot ${spot}` : at ? "point" : on == null ? "anywhere" : `on ${on}`;
    sliders.hidden = !at || spot >= 0;
    pin.hidden = sliders.hidden;
    frames.forEach((frame, n) => frame.classList.toggle("chosen", n === spot));
    if (!at) return;
    put(pin, at);
    [across.value, down.value] = [at.x, at.y];
    [across.ariaValueText, down.ariaValueText] = [`${across.value} mm`, `${down.value} mm`];
  }

  function set(at, on = null, look = true) {
    Object.assign(answer, { at: at && { x: at.x, y: at.y }, on });
    show();
    if (at && look) {
      turnTo(0);
      lookAt(at);
    }
    changed();
  }

  function listed(kind, n) {
    if (kind === "spot") set(spots[n]);
    else if (kind === "point") set({ x: 60, y: 60 });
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
    sliders,
  );
  return { node, set };
}
