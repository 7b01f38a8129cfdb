// @ts-check
// The journey as plain text: for screen readers, small screens, and finding a note to edit.

import { button, byId, el, fill } from "./dom.js";

/** @import { Note, Passage, View } from "./view.js" */
/** @typedef {(choice: string, pick: number) => void} Open */

/** @param {Note} note @param {Open} open */
const note = ({ pick, text, question }, open) =>
  el(
    "li",
    {},
    question && el("em", { dir: "auto" }, question),
    el("span", { dir: "auto" }, text),
    button({ class: "link", "aria-label": `Edit “${text.slice(0, 40)}”` }, () => open("edit", pick), "Edit"),
  );

/** @param {Passage} passage @param {Open} open */
function passage({ numeral, name, difficulty, crossed, rolls, notes }, open) {
  const facts = [difficulty, rolls.length > 0 && `rolled ${rolls.join(", ")}`, crossed && "crossed"];
  return [
    el("h3", {}, el("b", {}, numeral), " ", el("bdi", {}, name)),
    el("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    notes.length > 0 && el("ul", {}, notes.map((one) => note(one, open))),
  ];
}

/** The notes go in their days, so the Passages follow without them. @param {View} view @param {Open} open */
function dayByDay({ days, passages }, open) {
  const notes = new Map(passages.flatMap((one) => one.notes).map((one) => [one.pick, one]));
  /** @param {string | number} what */
  function event(what) {
    if (typeof what === "string") return el("li", { class: "happened", dir: "auto" }, what);
    const written = notes.get(what);
    return written && note(written, open);
  }
  return [
    days.map(({ heading, outline, events }) => [
      el("h3", {}, heading, outline && el("small", { class: "hint" }, ` ${outline}`)),
      el("ul", {}, events.map(event)),
    ]),
    passages.map((one) => passage({ ...one, notes: [] }, open)),
  ];
}

/** @param {View["places"]} all @param {Open} open */
function places(all, open) {
  /** @param {View["places"][0]} place @param {number} pick */
  const one = ({ label, role }, pick) =>
    el(
      "li",
      {},
      el("bdi", {}, label, role !== "landmark" && el("small", { class: "hint" }, ` (${role === "sea" ? "water" : role})`)),
      button({ class: "link", "aria-label": `Rename ${label}` }, () => open("place", pick), "Rename"),
    );
  return [el("h3", {}, "Places"), el("ul", {}, all.map(one))];
}

/** @param {string[][]} rows */
function ledger(rows) {
  const heads = ["Item", "At the start", "Now", "Cost"].map((head) => el("th", { scope: "col", class: "capitals" }, head));
  /** @param {string[]} cells */
  const row = (cells) => el("tr", {}, cells.map((cell) => el("td", { dir: "auto" }, cell)));
  return el("table", { "aria-label": "Ledger" }, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, rows.map(row)));
}

/** The note whose handwriting was clicked. Each line lists its notes, and how far along it each ends. @param {MouseEvent} event */
export function noteUnder({ target, clientX }) {
  const line = /** @type {Element} */ (target).closest("[data-notes]");
  if (!(line instanceof SVGElement)) return null;
  const { left, width } = line.getBoundingClientRect();
  const notes = (line.dataset.notes ?? "").split(" ").map((pair) => pair.split(":").map(Number));
  return (notes.find(([, end]) => (clientX - left) / width <= end) ?? notes[notes.length - 1])[0];
}

/** @param {View} view @param {Open} open */
export function showJournal(view, open) {
  fill(
    byId("journal"),
    el("h2", { dir: "auto" }, view.title),
    view.errand && el("p", { class: "errand", dir: "auto" }, el("small", {}, view.ends), view.errand),
    view.days.length > 0 ? dayByDay(view, open) : view.passages.map((one) => passage(one, open)),
    view.places.length > 0 && places(view.places, open),
    view.ledger.length > 0 && ledger(view.ledger),
  );
}
