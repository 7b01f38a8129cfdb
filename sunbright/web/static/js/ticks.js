// @ts-check
// Ticking journeys, and binding them into a zine.

import { fill } from "./dom.js";
import { patiently } from "./notice.js";
import { printerFields, showSteps } from "./printer.js";
import { download, pageFields } from "./printing.js";
import { recall, remember } from "./session.js";

const [bar, count, untick, steps, fields] = ["binding", "ticked", "untick", "steps", "page-fields"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const order = /** @type {HTMLFormElement} */ (document.getElementById("order"));

/** @type {string[]} For a window that remembers nothing. */
let lastSet = [];
/** In the order ticked, which is the order bound. */
const ticked = () => recall("ticked", lastSet);

/** @param {string[]} names */
function setTicks(names) {
  lastSet = names;
  remember("ticked", names);
  showTicks();
}

/**
 * @param {string} name
 * @param {boolean} on
 */
export const tick = (name, on) => setTicks([...ticked().filter((other) => other !== name), ...(on ? [name] : [])]);

/** @param {Set<string>} onTheShelf */
export const keepTicksOf = (onTheShelf) => setTicks(ticked().filter((name) => onTheShelf.has(name)));

export function showTicks() {
  const names = ticked();
  for (const box of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".tick input"))) {
    box.checked = names.includes(box.value);
    fill(box.nextElementSibling, box.checked && String(names.indexOf(box.value) + 1));
  }
  bar.hidden = !names.length;
  count.textContent = `${names.length} ${names.length === 1 ? "journey" : "journeys"} ticked`;
}

untick.addEventListener("click", () => setTicks([]));
fill(fields, printerFields(order), pageFields("a4", "letter", "a5"));
showSteps(steps);
order.addEventListener("submit", (event) => {
  event.preventDefault();
  patiently(order, async () => {
    const lines = await download("zine", { ...Object.fromEntries(new FormData(order)), names: ticked() });
    showSteps(steps, lines);
  });
});
