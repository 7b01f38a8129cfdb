// @ts-check
// Removing a journey from the shelf, and bringing it back.

import { ask, journeyPath } from "./api.js";
import { binRow, called } from "./cards.js";
import { button, el, fill } from "./dom.js";
import { patiently } from "./notice.js";
import { tick } from "./ticks.js";

/** @typedef {import("./cards.js").Card} Card */

const [opener, list, news, shelf] = ["bin-opener", "binned", "bin-news", "shelved"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("bin"));

/** The shelf listens for this. */
const changed = () => dispatchEvent(new Event("shelf-changed"));

/**
 * @param {string} words
 * @param {() => void} [undo]
 */
function tell(words, undo) {
  const close = button({ class: "close", "aria-label": "Dismiss" }, () => fill(news), "×");
  const back = undo && button({ class: "link" }, undo, "Undo");
  fill(news, el("p", {}, words), back, close);
  // The button that was pressed has gone with its card.
  if (!dialog.open) (back ?? close).focus({ preventScroll: true });
}

/**
 * @param {Card} one
 * @param {string} id
 */
function restore(one, id) {
  patiently(list, async () => {
    const { where } = await ask(`bin/${id}/restore`, {}).finally(changed);
    tell(where === one.name ? `“${called(one)}” is back on the shelf.` : `“${called(one)}” is back, as ${where}.`);
  });
}

/** @param {Card} one */
export function remove(one) {
  patiently(shelf, async () => {
    const { id } = await ask(`${journeyPath(one.name)}/remove`, {}).finally(changed);
    tick(one.name, false);
    tell(`“${called(one)}” is in the bin.`, () => restore(one, id));
  });
}

export async function showBin() {
  /** @type {(Card & {id: string})[]} */
  const binned = await ask("bin");
  fill(list, binned.map((one) => binRow(one, () => restore(one, one.id))));
  opener.textContent = `The bin (${binned.length})`;
  opener.hidden = !binned.length;
  if (!binned.length) dialog.close();
  else if (dialog.open && !dialog.contains(document.activeElement)) list.querySelector("button")?.focus();
}
