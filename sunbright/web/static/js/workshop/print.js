// @ts-check
// How the zine is printed. Each choice is a key of its file, so the command line prints the same.

import { fill } from "../dom.js";
import { hush, patiently } from "../notice.js";
import { showSteps } from "../printer.js";
import { download } from "../printing.js";
import { dialog, flush, part, path, view, watch } from "./bench.js";
import { listBox, tickBox, wordsBox } from "./boxes.js";

const form = /** @type {HTMLFormElement} */ (dialog("printing").querySelector("form"));

function showWhatApplies() {
  if (!dialog("printing").open) return;
  const { table } = view.cover;
  const onSheets = !table.for || table.for === "riso";
  const layout = table.layout ?? "booklet";
  const booklet = onSheets && layout === "booklet";
  const applies = {
    layout: onSheets,
    paper: onSheets && layout !== "pages",
    size: !onSheets || layout !== "mini" || table.size,
    spot: table.for === "shop",
    duplex: booklet && !table["reverse-backs"],
    "reverse-backs": booklet && (table.duplex === false || table["reverse-backs"]),
  };
  for (const [key, shown] of Object.entries(applies)) form.querySelector(`[name="${key}"]`)?.closest("label")?.toggleAttribute("hidden", !shown);
}

export function openPrinting() {
  hush();
  fill(
    part("printing-boxes"),
    listBox("", "for", "For", [["", "My printer"], ["shop", "A print shop"], ["riso", "A risograph"], ["screen", "A screen"], ["store", "A store"]]),
    listBox("", "layout", "Layout", [["booklet", "Booklet"], ["mini", "One-sheet mini"], ["pages", "Single pages"], ["spreads", "Spreads"]]),
    listBox("", "size", "Size", [["a6", "A6"], ["a5", "A5, large print"], ["pocket", "Pocket notebook"], ["a7", "A7"]]),
    listBox("", "paper", "Paper", [["", "A4"], ["letter", "US Letter"], ["a5", "A5"]]),
    listBox("", "ink", "Ink", [["", "Its own"], ["red", "Red and black"], ["teal", "Teal and black"], ["black", "Black only"]]),
    listBox("", "land", "Land", [["full", "Full"], ["sparse", "Sparse"], ["none", "None"]]),
    wordsBox("", "spot", "Spot colour", { dealt: "None: CMYK" }),
    tickBox("", "duplex", "My printer does both sides", true),
    tickBox("", "reverse-backs", "It stacks sheets face up"),
  );
  showSteps(part("steps"));
  dialog("printing").showModal();
  showWhatApplies();
}

watch(showWhatApplies);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  patiently(form, async () => {
    await flush();
    showSteps(part("steps"), await download(`${path}/download`, {}));
  });
});
