// @ts-check
// How a journey looks on the shelf and in the bin.

import { journeyPath, playAddress } from "./api.js";
import { button, el } from "./dom.js";

/**
 * A save that cannot be opened has only its name, its time and an `error`.
 * @typedef {object} Card
 * @property {string} name
 * @property {number} played A Unix time; in the bin, that of its removal.
 * @property {string} [error]
 * @property {string} [title]
 * @property {string} [revision]
 * @property {string} [traveller]
 * @property {string} [date]
 * @property {string} [rules]
 * @property {string} [status]
 * @property {number} [passages]
 * @property {number} [crossed]
 * @property {[number, number]} [size] The spread's, in mm.
 */

/** @type {Record<string, string>} */
const ENDINGS = { arrived: "Arrived", "turned-back": "Turned back", dead: "Never came home" };
const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

/** @param {Card} one */
export const called = (one) => one.title ?? one.name;

/** @param {Card} one */
function facts(one) {
  if (one.error) return ["Cannot be opened"];
  const progress = ENDINGS[one.status ?? ""] ?? `${one.crossed} of ${one.passages} crossed`;
  const parts = [progress, one.rules, one.traveller, one.date].filter(Boolean);
  return parts.map((part, n) => [n && " · ", el("bdi", {}, part)]);
}

/**
 * @param {string} verb
 * @param {Card} one
 */
function when(verb, one) {
  const day = new Date(one.played * 1000);
  return Number.isNaN(day.getTime()) ? null : el("time", { datetime: day.toISOString() }, `${verb} ${DAY.format(day)}`);
}

/**
 * @param {Card} one
 * @param {(name: string, on: boolean) => void} tick
 */
function tickBox(one, tick) {
  const box = el("input", { type: "checkbox", value: one.name, "aria-label": `Put ${one.title} in a zine` });
  box.addEventListener("change", () => tick(one.name, box.checked));
  return el("label", { class: "tick", title: "Put it in a zine" }, box, el("span", { "aria-hidden": "true" }));
}

/**
 * @param {Card} one
 * @param {(name: string, on: boolean) => void} tick
 * @param {(one: Card) => void} remove
 */
export function shelfCard(one, tick, remove) {
  const foot = el(
    "div",
    { class: "card-foot" },
    when(one.error ? "Changed" : "Played", one),
    button({ class: "link", "aria-label": `Remove ${called(one)}` }, () => remove(one), "Remove"),
    !one.error && tickBox(one, tick),
  );
  const heading = el("h3", { dir: "auto" }, called(one));
  if (one.error) return el("li", { class: "card damaged" }, el("div", {}, heading, el("p", {}, one.error)), foot);
  const [width, height] = one.size ?? [];
  const src = `/api/${journeyPath(one.name)}/thumbnail.png?${one.revision}`;
  const picture = el("img", { loading: "lazy", src, alt: "", width, height });
  return el("li", { class: "card" }, el("a", { href: playAddress(one.name) }, picture, heading, el("p", {}, facts(one))), foot);
}

/**
 * @param {Card} one
 * @param {() => void} restore
 */
export function binRow(one, restore) {
  return el(
    "li",
    {},
    el("div", {}, el("h3", { dir: "auto" }, called(one)), el("p", { class: "detail" }, facts(one), " · ", when("Removed", one))),
    button({ class: "choice", "aria-label": `Restore ${called(one)}` }, restore, "Restore"),
  );
}
