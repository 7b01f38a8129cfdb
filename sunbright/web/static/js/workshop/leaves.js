// @ts-check
// The bound zine, an opening at a time. A narrow screen shows one page.

import { ask } from "../api.js";
import { el, fill } from "../dom.js";
import { hush } from "../notice.js";
import { complain, dialog, flush, part, path } from "./bench.js";

const SWIPE_PX = 40;
const narrow = matchMedia("(max-aspect-ratio: 4 / 5)");
/** @type {{picture: string, pages: number, spreads: boolean, warnings: string[]} | null} */
let bound = null;
let at = 0;

const single = () => narrow.matches || Boolean(bound?.spreads);
const source = (/** @type {number} */ n) => `/api/proofs/${bound?.picture}/${n}.png`;

/** The pages that lie open with this one, counted from 0. @param {number} n */
function opening(n) {
  const left = n % 2 ? n : n - 1;
  return (single() ? [n] : [left, left + 1]).filter((one) => one >= 0 && one < (bound?.pages ?? 0));
}

/** @param {number} n */
async function turnTo(n) {
  if (!bound || n < 0 || n >= bound.pages) return;
  at = n;
  const [open, { pages, spreads }] = [opening(n), bound];
  const pictures = open.map((one) => el("img", { src: source(one), alt: `Page ${one + 1}`, draggable: "false" }));
  await Promise.allSettled(pictures.map((picture) => picture.decode()));
  if (at !== n) return;
  fill(part("opening"), pictures).classList.toggle("single", single());
  const numbers = `${spreads ? "Spread" : open.length > 1 ? "Pages" : "Page"} ${open.map((one) => one + 1).join("–")} of ${pages}`;
  fill(part("folio"), spreads || (n > 0 && n < pages - 1) ? numbers : n ? "Back cover" : `Cover, of ${pages} pages`);
  part("back").ariaDisabled = String(n === 0);
  part("on").ariaDisabled = String(open.includes(pages - 1));
  for (const next of opening(Math.max(...open) + 1)) new Image().src = source(next);
}

const back = () => turnTo(Math.min(...opening(at)) - 1);
const on = () => turnTo(Math.max(...opening(at)) + 1);

export async function leafThrough() {
  hush();
  bound = null;
  fill(part("opening"), "Binding the pages…");
  fill(part("folio"));
  fill(part("remarks"));
  dialog("leaves").showModal();
  try {
    await flush();
    bound = await ask(`${path}/leaves`);
  } catch (error) {
    dialog("leaves").close();
    return complain(/** @type {Error} */ (error));
  }
  fill(part("remarks"), bound?.warnings.map((line) => el("li", {}, line)));
  turnTo(0);
}

/** @type {Record<string, () => void>} */
const KEYS = { ArrowLeft: back, PageUp: back, ArrowRight: on, PageDown: on, Home: () => turnTo(0), End: () => turnTo((bound?.pages ?? 0) - 1) };
dialog("leaves").addEventListener("keydown", (event) => KEYS[event.key]?.());
part("back").addEventListener("click", back);
part("on").addEventListener("click", on);
narrow.addEventListener("change", () => turnTo(at));

let pressedAt = 0;
part("opening").addEventListener("pointerdown", (event) => {
  pressedAt = event.clientX;
});
part("opening").addEventListener("pointerup", ({ clientX, button }) => {
  const swiped = Math.abs(clientX - pressedAt) > SWIPE_PX;
  if (button === 0) (at === 0 || (swiped ? clientX < pressedAt : clientX > innerWidth / 2) ? on : back)();
});
