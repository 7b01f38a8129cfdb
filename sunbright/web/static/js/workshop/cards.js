// @ts-check
// The maps on the table and the pages of the zine. A card's element lasts, so focus and pictures do too.

import { button, el, fill } from "../dom.js";
import { cardCalled, complain, edit, part, view } from "./bench.js";
import { openEditor } from "./editor.js";
import { isSpread, KINDS, showProof } from "./proofs.js";

/** @typedef {import("./bench.js").Card} Card */

const within = (/** @type {Element} */ node, /** @type {string} */ selector) => /** @type {HTMLElement} */ (node.querySelector(selector));
export const announce = (/** @type {string} */ words) => fill(part("news"), words);
const isKept = (/** @type {string} */ page) => view.pages.some((card) => card.id === page);

/** @param {Card} card */
function called({ kind, table }) {
  if (kind === "cover") return "Cover";
  const firstLine = table.words?.match(/[^#\s].*/)?.[0].slice(0, 60);
  return table.title || table.heading || firstLine || table.image || table.journey || KINDS[kind] || "Pages";
}

/** @param {Card} card @param {...unknown} rest */
function cardWith(card, ...rest) {
  const frame = button({ class: "proof", "data-verb": card.kind === "map" ? "Rename" : "Edit", "aria-haspopup": "dialog" }, () => openEditor(card.id));
  return el("li", { class: `card${isSpread(card) ? " spread" : ""}`, "data-id": card.id }, frame, rest, el("div", { class: "warnings" }));
}

/** @param {Card} card */
function dealtCard(card) {
  const toggle = () => edit({ do: isKept(card.id) ? "remove" : "keep", page: card.id }).catch(complain);
  return cardWith(card, el("div", { class: "card-foot" }, el("h3", { dir: "auto" }), button({ class: "choice", "data-verb": "Keep" }, toggle)));
}

/** @param {string} page */
async function takeOut(page) {
  const node = within(part("pages"), `[data-id="${page}"]`);
  const neighbour = within(/** @type {Element} */ (node.nextElementSibling ?? node.previousElementSibling), ".proof");
  await edit({ do: "remove", page });
  neighbour.focus();
  announce("Taken out. Undo brings it back.");
}

/** @param {Card} card */
function pageCard(card) {
  const foot = el(
    "div",
    { class: "card-foot" },
    el("button", { type: "button", class: "grip", "data-verb": "Move", title: "Drag it, or press the arrow keys", "aria-describedby": "how" }),
    button({ "data-verb": "Take out", title: "Take it out" }, () => takeOut(card.id).catch(complain), "×"),
  );
  return cardWith(card, el("h3", { dir: "auto" }), card.kind !== "cover" && foot);
}

/** @param {HTMLElement} node @param {string} name */
function label(node, name) {
  fill(within(node, "h3"), name);
  for (const control of node.querySelectorAll("button")) control.ariaLabel = `${control.dataset.verb} ${name}`;
}

/** @param {HTMLElement} node @param {Card} card */
function update(node, card) {
  const frame = within(node, ".proof");
  if (!isSpread(card) || !frame.firstChild) label(node, called(card));
  showProof(frame, card, (proof) => {
    if (card.kind === "cover") fill(part("zine-title"), proof.title ?? card.table.title ?? "Your zine");
    else if (isSpread(card)) label(node, proof.title ?? called(card));
    // The editor has room to say what is wrong.
    fill(within(node, ".warnings"), proof.warnings.length > 0 && el("p", { class: "warning", title: proof.warnings.join(" ") }, "Have a look"));
  });
}

/** @param {HTMLElement} list @param {Card[]} cards @param {(card: Card) => HTMLElement} make */
function lay(list, cards, make) {
  const focused = document.activeElement;
  const old = new Map([...list.querySelectorAll("li")].map((node) => [node.dataset.id, node]));
  for (const [page, node] of old) if (!cards.some((card) => card.id === page)) node.remove();
  cards.forEach((card, n) => {
    const node = old.get(card.id) ?? make(card);
    if (list.children[n] !== node) list.insertBefore(node, list.children[n] ?? null);
    update(node, card);
  });
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
}

export function showCards() {
  lay(part("pages"), [view.cover, ...view.pages], pageCard);
  lay(part("dealt"), view.dealt.map((card) => cardCalled(card.id) ?? card), dealtCard);
  for (const node of part("dealt").querySelectorAll("li")) {
    const kept = node.classList.toggle("kept", isKept(node.dataset.id ?? ""));
    fill(within(node, ".choice"), kept ? "Kept" : "Keep").ariaPressed = String(kept);
  }
  const some = view.dealt.some((card) => isKept(card.id));
  fill(part("again"), some ? "Deal the rest again" : view.dealt.length ? "Deal again" : "Deal some maps");
}
