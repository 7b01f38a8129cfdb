// The choices of paper and ink, and saving what the server prints.

import { send } from "./api.js";
import { el } from "./dom.js";
import { notify } from "./notice.js";

export function select(label, name, options) {
  const offered = options.map(([value, text]) => el("option", { value }, text));
  return el("label", { class: "field" }, el("span", {}, label), el("select", { name }, offered));
}

const PAPERS = { a5: "A5", a4: "A4", letter: "US Letter" };

/** The last choice brings out a colour picker, and takes its value. */
function inkField() {
  const inks = [["", "Its own"], ["red", "Red and black"], ["black", "Black only"], ["#1f6f8b", "Other"]];
  const field = select("Ink", "ink", inks);
  const list = field.querySelector("select");
  const other = list.lastElementChild;
  const picker = el("input", { type: "color", value: other.value, hidden: true, "aria-label": "The ink’s colour" });
  picker.addEventListener("input", () => {
    other.value = picker.value;
  });
  list.addEventListener("change", () => {
    picker.hidden = !other.selected;
  });
  field.append(picker);
  return field;
}

const SIZES = [["a6", "A6"], ["a5", "A5, large print"], ["pocket", "Pocket, 3.5 × 5.5 in"], ["a7", "A7"]];

export const pageFields = (...papers) => [
  select("Page size", "size", SIZES),
  // For one journey, which offers it first, a5 means no paper beyond the spread's own, whatever its size.
  select("Paper", "paper", papers.map((paper, n) => [paper, paper === "a5" && !n ? "Bare spread" : PAPERS[paper]])),
  inkField(),
  select("Land", "land", [["full", "Full"], ["sparse", "Sparse"], ["none", "None"]]),
  select("Writing", "writing", [["", "As set up"], ["journal", "In a journal"], ["map", "On the map"]]),
];

/** Gives the steps for printing it, if there are any. */
export async function download(path, order) {
  const response = await send(path, order);
  const header = (name) => decodeURIComponent(response.headers.get(`Sunbright-${name}`) ?? "");
  const href = URL.createObjectURL(await response.blob());
  el("a", { href, download: header("File") }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (header("Warning")) notify(header("Warning"));
  else if (!header("Steps")) document.querySelector("dialog[open]")?.close();
  return header("Steps").split("\n");
}
