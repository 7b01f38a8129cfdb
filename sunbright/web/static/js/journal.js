// The journey as plain text: for screen readers, small screens, and finding a note to edit.

import { button, byId, el, fill } from "./dom.js";

function passage({ numeral, name, difficulty, crossed, rolls, notes }, edit) {
  const facts = [difficulty, rolls.length > 0 && `rolled ${rolls.join(", ")}`, crossed && "crossed"];
  const note = ({ pick, text }) =>
    el(
      "li",
      {},
      el("span", { dir: "auto" }, text),
      button({ class: "link", "aria-label": `Edit “${text.slice(0, 40)}”` }, () => edit(pick), "Edit"),
    );
  return [
    el("h3", {}, el("b", {}, numeral), " ", el("bdi", {}, name)),
    el("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    notes.length > 0 && el("ul", {}, notes.map(note)),
  ];
}

function ledger(rows) {
  const heads = ["Item", "At the start", "Now", "Cost"].map((head) => el("th", { scope: "col", class: "capitals" }, head));
  const row = (cells) => el("tr", {}, cells.map((cell) => el("td", { dir: "auto" }, cell)));
  return el("table", { "aria-label": "Ledger" }, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, rows.map(row)));
}

/** The one note that a line of handwriting on the page comes from, if that is plain. */
export function noteOf(line, view) {
  const squeezed = (text) => text.replace(/\s+/g, " ").trim();
  const notes = view.passages.flatMap((one) => one.notes);
  // The page may put a word such as “Afar:” in front.
  for (const words of [line, line.replace(/^\S+: /, "")].map(squeezed)) {
    const found = notes.filter(({ text }) => squeezed(text) === words || (words.includes(" ") && squeezed(text).includes(words)));
    if (found.length === 1) return found[0];
  }
}

export function showJournal(view, edit) {
  fill(
    byId("journal"),
    el("h2", { dir: "auto" }, view.title),
    view.passages.map((one) => passage(one, edit)),
    view.ledger.length > 0 && ledger(view.ledger),
  );
}
