// @ts-check
// Typing goes to the box, wherever the focus was left. On a button, each space in it would be a press.

import { byTouch } from "./dom.js";

/** @import { Game } from "./game.js" */

const LETTER = /^\p{L}$/u;
const CHARACTER = /^.$/u;
const PAUSE_MS = 2000; // After this, a stray letter no longer keeps Space and the digits from choosing.
let typingUntil = 0;

const box = () => /** @type {HTMLElement | null} */ (document.querySelector("#prompt textarea, #prompt input[type=text]"));

/** Whether the key is part of some words, and so no command. @param {Game} game @param {KeyboardEvent} event */
export function isTyping(game, event) {
  const [key, target] = [event.key, /** @type {Element} */ (event.target)];
  const carriesOn = event.timeStamp < typingUntil || game.typedAhead;
  if (key !== "Shift" && key !== "Backspace") typingUntil = 0;
  if (!game.view || target.matches("textarea, select, input:not([type=checkbox])")) return false;
  if (game.busy && key === "Backspace") game.typedAhead = game.typedAhead.slice(0, -1);
  else if (!(carriesOn ? CHARACTER : LETTER).test(key)) return false;
  else if (game.busy) game.typedAhead += key; // Held for the box that the move brings.
  else if (box()) {
    box()?.focus();
    return true;
  }
  typingUntil = event.timeStamp + PAUSE_MS;
  event.preventDefault();
  return true;
}

/** After a click on a button, the cursor goes back to the box. @param {Game} game @param {MouseEvent} event */
export function returnToBox(game, event) {
  typingUntil = 0;
  // On a phone, the keyboard would spring up. A `detail` of 0 is a press by a key.
  if (!event.detail || byTouch() || !(/** @type {Element} */ (event.target).closest("button, .check"))) return;
  // A tick takes effect after its click, and may bring another box.
  setTimeout(() => game.busy || document.querySelector("dialog[open]") || box()?.focus({ preventScroll: true }));
}
