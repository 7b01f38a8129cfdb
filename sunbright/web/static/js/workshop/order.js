// @ts-check
// Puts the pages in order: by dragging with a mouse or a finger, or by the arrow keys on a grip.

import { complain, edit, part } from "./bench.js";
import { announce } from "./cards.js";

const SLACK_PX = 6;
const EDGE_PX = 90;
const list = part("pages");
const movable = () => [...list.querySelectorAll("li")].slice(1);
let moving = Promise.resolve();

/** @param {HTMLLIElement} node @param {(from: number, count: number) => number} where */
function move(node, where) {
  // In turn, so that a second key press starts from where the first one led.
  moving = moving.then(async () => {
    const all = movable();
    const from = all.indexOf(node);
    const to = Math.max(0, Math.min(all.length - 1, where(from, all.length)));
    if (to === from) return;
    const before = all.filter((one) => one !== node)[to]?.dataset.id ?? "";
    await edit({ do: "move", page: node.dataset.id, before }).catch(complain);
    announce(`Now ${to + 1} of ${all.length}.`);
  });
}

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -Infinity, End: Infinity };

list.addEventListener("keydown", (event) => {
  const node = /** @type {Element} */ (event.target).closest(".grip")?.closest("li");
  const step = STEPS[event.key];
  if (!node || !step || event.altKey) return;
  event.preventDefault();
  move(node, (from) => from + step);
});

/** The card nearest to a point, and whether the point is past its middle. @param {HTMLElement} node @param {number} x @param {number} y */
function gapAt(node, x, y) {
  const gaps = movable()
    .filter((one) => one !== node)
    .map((one, n) => {
      const { left, right, top, bottom } = one.getBoundingClientRect();
      const after = x > (left + right) / 2;
      return { one, after, to: n + Number(after), far: Math.max(left - x, x - right, 0) + 20 * Math.max(top - y, y - bottom, 0) };
    });
  return gaps.sort((a, b) => a.far - b.far)[0];
}

/** @param {HTMLLIElement} node @param {PointerEvent} down */
function drag(node, down) {
  const over = new AbortController();
  const on = { signal: over.signal };
  const sheets = part("sheets");
  const scroller = getComputedStyle(sheets).overflowY === "auto" ? sheets : document.documentElement;
  const scrolled = scroller.scrollTop;
  const furthest = scroller.scrollHeight - scroller.clientHeight;
  let { clientX: x, clientY: y } = down;
  let lifted = false;
  const unmark = () => list.querySelector(".drop-before, .drop-after")?.classList.remove("drop-before", "drop-after");

  function follow() {
    if (over.signal.aborted) return;
    const { top, bottom } = sheets.getBoundingClientRect();
    const push = Number(y > Math.min(bottom, innerHeight) - EDGE_PX) - Number(y < Math.max(top, 0) + EDGE_PX / 2);
    scroller.scrollTop = Math.min(furthest, scroller.scrollTop + 8 * push);
    node.style.translate = `${x - down.clientX}px ${y - down.clientY + scroller.scrollTop - scrolled}px`;
    unmark();
    const gap = gapAt(node, x, y);
    gap?.one.classList.add(gap.after ? "drop-after" : "drop-before");
    requestAnimationFrame(follow);
  }

  function putDown() {
    over.abort();
    unmark();
    node.style.translate = "";
    node.classList.remove("lifted");
    document.body.classList.remove("dragging");
  }

  const moved = (/** @type {PointerEvent} */ event) => {
    ({ clientX: x, clientY: y } = event);
    if (lifted || Math.hypot(x - down.clientX, y - down.clientY) < SLACK_PX) return;
    lifted = true;
    node.classList.add("lifted");
    document.body.classList.add("dragging");
    follow();
  };
  const dropped = () => {
    putDown();
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const home = x > left && x < right && y > top && y < bottom;
    const gap = lifted && !home && gapAt(node, x, y);
    if (gap) move(node, () => gap.to);
  };
  addEventListener("pointermove", moved, on);
  addEventListener("pointerup", dropped, on);
  addEventListener("pointercancel", putDown, on);
  addEventListener("keydown", (event) => event.key === "Escape" && putDown(), on);
}

list.addEventListener("pointerdown", (event) => {
  // A finger on the picture scrolls, so it drags by the grip alone.
  const handle = event.pointerType === "mouse" ? ".grip, .proof" : ".grip";
  const node = /** @type {Element} */ (event.target).closest(handle)?.closest("li");
  if (node && event.button === 0 && movable().includes(node)) drag(node, event);
});
