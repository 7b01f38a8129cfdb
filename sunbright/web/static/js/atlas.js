// @ts-check
// A campaign's home: its atlas, with a link on every road and a way out of every place.

import { ask, playAddress } from "./api.js";
import { el, fill, shape } from "./dom.js";
import { notify, patiently } from "./notice.js";
import { carryOn, onwardButton } from "./onward.js";
import { zoomable } from "./zoom.js";

/**
 * @typedef {{name: string, title: string, detail: string, road: number[][]}} Journey
 * @typedef {{key: string, name: string, at: [number, number], boxes: [number, number, number, number][], visited: boolean, here: boolean}} Place
 * @typedef {{name: string, revision: string, size: [number, number], under_way: boolean, journeys: Journey[], places: Place[]}} Atlas
 */

const PLACE_MM = 3.6;
const id = decodeURIComponent(location.pathname.split("/")[2] ?? "");
const path = `campaigns/${encodeURIComponent(id)}/atlas`;
const part = (/** @type {string} */ name) => /** @type {HTMLElement} */ (document.getElementById(name));

/** @param {Place} place @param {boolean} underWay */
function placeMark(place, underWay) {
  const label = `Set out ${place.visited ? "from" : "for"} ${place.name}`;
  const choose = () =>
    underWay
      ? notify("A journey is under way. Finish it, and then you can set out from any place that you have reached, or for one that you have seen.")
      : patiently(part("viewport"), () => carryOn(id, place.visited ? { from: place.key } : { to: place.key }));
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    choose();
  };
  const [cx, cy] = place.at;
  return shape(
    "g",
    { class: place.here ? "place here" : "place", role: "button", tabindex: 0, "aria-label": label, onclick: choose, onkeydown },
    shape("title", {}, label),
    place.boxes.map(([x, y, right, bottom]) => shape("rect", { x, y, width: right - x, height: bottom - y, rx: 1 })),
    shape("circle", { cx, cy, r: PLACE_MM }),
  );
}

/** Its road on the atlas, and its line in the list, which lights the road up. @param {Journey} journey @param {number} n */
function links(journey, n) {
  const href = playAddress(journey.name);
  // The list beside the atlas is the keyboard's way to the same journeys.
  const road = shape("a", { href, tabindex: -1, "aria-hidden": "true" }, shape("title", {}, journey.title), shape("polyline", { points: journey.road.join(" ") }));
  const light = (/** @type {boolean} */ on) => () => road.classList.toggle("pointed", on);
  const line = el(
    "a",
    { href, onmouseenter: light(true), onmouseleave: light(false), onfocus: light(true), onblur: light(false) },
    el("span", { class: "label" }, `${n + 1}. `, el("bdi", {}, journey.title)),
    el("span", { class: "detail" }, journey.detail),
  );
  return { road, line: el("li", {}, line) };
}

async function show() {
  /** @type {Atlas} */
  const atlas = await ask(path);
  document.title = `${atlas.name} · Sunbright`;
  fill(part("title"), atlas.name);
  part("poster").setAttribute("href", `/api/${path}.pdf`);
  fill(part("onward-place"), onwardButton(id, atlas.under_way ? "Carry on the journey" : "Set out"));
  const journeys = atlas.journeys.map(links);
  fill(part("journeys"), journeys.map((one) => one.line).reverse());
  fill(
    part("chart"),
    el("img", { src: `/api/${path}.svg?${atlas.revision}`, alt: `The known world of ${atlas.name}` }),
    shape(
      "svg",
      { viewBox: `0 0 ${atlas.size.join(" ")}`, role: "group", "aria-label": "Places" },
      journeys.map((one) => one.road),
      atlas.places.map((place) => placeMark(place, atlas.under_way)),
    ),
  );
  const zoom = zoomable(part("viewport"), part("chart"), atlas.size);
  part("nearer").addEventListener("click", () => zoom(true));
  part("further").addEventListener("click", () => zoom(false));
}

// Coming back from a journey must show the road that it added.
addEventListener("pageshow", (event) => event.persisted && location.reload());
show().catch((error) => {
  fill(part("chart"));
  notify(error.message);
});
