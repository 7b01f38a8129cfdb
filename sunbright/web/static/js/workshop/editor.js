// @ts-check
// One page up close, beside the boxes that change it.

import { button, el, fill } from "../dom.js";
import { hush, patiently } from "../notice.js";
import { cardCalled, change, chooseFiles, complain, dialog, edit, flush, PICTURES, part, watch } from "./bench.js";
import { listBox, tickBox, wordsBox } from "./boxes.js";
import { isSpread, KINDS, showProof } from "./proofs.js";

/** @typedef {import("./bench.js").Card} Card */

const editor = dialog("editor");
const hint = (/** @type {string} */ words) => el("p", { class: "hint" }, words);
let page = "";

/** @param {Card} card */
function coverBoxes(card) {
  const slowly = (/** @type {() => Promise<void>} */ work) => patiently(part("editor-boxes"), work);
  return [
    el(
      "div",
      { class: "choices" },
      button({ class: "choice" }, () => slowly(() => edit({ do: "cover" })), "Draw another"),
      button({ class: "choice" }, () => chooseFiles(PICTURES, false, (files) => slowly(() => change("pictures/cover", files))), "Use my picture"),
    ),
    (card.table.count || card.table.week) && hint("This zine’s dealt maps come from the cover’s seed, so another cover deals them again."),
    wordsBox("", "title", "Title"),
    wordsBox("", "author", "Author"),
    wordsBox("", "blurb", "Blurb, for the back", { rows: 2 }),
    wordsBox("", "credits", "Credits", { rows: 1 }),
    wordsBox("", "price", "Price", { half: true }),
    wordsBox("", "address", "Web address", { half: true }),
    tickBox("", "page-numbers", "Page numbers"),
    tickBox("", "contents", "Contents"),
    tickBox("", "qr", "QR code"),
    tickBox("", "cover-words", "Title on my picture", true),
  ];
}

/** @param {Card} card */
function boxesFor(card) {
  const { id, kind, table } = card;
  if (kind === "cover") return coverBoxes(card);
  if (kind === "map") return [];
  if (kind === "ruled") return [wordsBox(id, "heading", "Heading")];
  if (kind === "words" && "words" in table) {
    const marks = hint("Markdown works: # Heading, *italic*, **bold**, - lists and tables. It takes as many pages as it needs.");
    return [wordsBox(id, "heading", "Heading"), wordsBox(id, "words", table.text ? `Words, in ${table.text}` : "Words", { rows: 11 }), marks];
  }
  if (kind === "image") {
    const turn = listBox(id, "rotate", "Turn", [[0, "As it is"], [90, "To the right"], [180, "Upside down"], [270, "To the left"]]);
    return [wordsBox(id, "heading", "Heading"), wordsBox(id, "caption", "Caption"), turn, tickBox(id, "fill", "Fill the page")];
  }
  return [hint(kind === "saved" ? "A saved journey is printed as it stands. To change its words, open it from the shelf." : "There is nothing to change here.")];
}

/** A map's boxes wait for its proof, which knows its Passages and places. @param {Card} card @param {import("./proofs.js").Proof} proof */
function showNames(card, proof) {
  const boxes = part("editor-boxes");
  if (card.kind !== "map" || !proof.boxes) return;
  if (!boxes.firstChild) {
    const named = proof.boxes.map(([key, label]) => wordsBox(card.id, key, label, { half: key !== "title" }));
    fill(boxes, named, hint("An empty box keeps the name that was dealt."));
    boxes.querySelector("input")?.focus({ preventScroll: true });
  }
  for (const [key, , name] of proof.boxes) boxes.querySelector(`[name="${key}"]`)?.setAttribute("placeholder", name);
}

function showPage() {
  const card = editor.open && cardCalled(page);
  if (!card) return;
  const [frame, remarks] = part("editor-proof").querySelectorAll("div");
  const ownPicture = editor.querySelector('[name="cover-words"]')?.closest("label");
  if (ownPicture) ownPicture.hidden = !card.table.cover;
  const shown = (/** @type {import("./proofs.js").Proof} */ proof) => {
    if (card.id !== page) return;
    const length = (proof.pages ?? 0) > 1 && hint(`The first of ${proof.pages} pages.`);
    fill(remarks, length, proof.warnings.map((line) => el("p", { class: "warning" }, line)));
    if (card.kind === "cover") editor.querySelector('[name="title"]')?.setAttribute("placeholder", proof.title ?? "");
    showNames(card, proof);
  };
  if (frame) showProof(frame, card, shown, true);
}

/** @param {string} id */
export function openEditor(id) {
  const card = cardCalled(id);
  if (!card) return;
  page = id;
  hush();
  fill(part("editor-title"), card.kind === "map" ? "Name this map" : (KINDS[card.kind] ?? "Pages"));
  fill(part("editor-proof"), el("div", { class: "proof" }), el("div", { role: "status" })).classList.toggle("spread", isSpread(card));
  fill(part("editor-boxes"), boxesFor(card));
  editor.showModal();
  showPage();
}

watch(showPage);
editor.addEventListener("close", () => flush().catch(complain));
editor.addEventListener("submit", (event) => {
  event.preventDefault();
  editor.close();
});
