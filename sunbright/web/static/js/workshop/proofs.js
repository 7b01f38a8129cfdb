// @ts-check
// Fetches each card's picture, one at a time, so that an edit never waits behind a tableful of maps.

import { ask } from "../api.js";
import { el, fill } from "../dom.js";
import { cardCalled, path } from "./bench.js";

/**
 * @typedef {import("./bench.js").Card} Card
 * @typedef {{picture?: string, title?: string, pages?: number, boxes?: [string, string, string][], warnings: string[]}} Proof
 */

/** @type {Record<string, string>} */
export const KINDS = {
  cover: "Cover",
  map: "Map",
  saved: "Journey",
  words: "Text",
  image: "Picture",
  ruled: "Ruled page",
  blank: "Blank page",
  prompts: "Prompt tables",
  index: "Contents",
  howtoplay: "How to play",
};
export const isSpread = (/** @type {Card} */ card) => ["map", "saved"].includes(card.kind);

/** @type {Map<string, Promise<Proof | null>>} */
const asked = new Map();
/** @type {{look: string, run: () => Promise<void>}[]} */
const waiting = [];
let busy = false;

async function work() {
  if (busy) return;
  busy = true;
  for (let next = waiting.shift(); next; next = waiting.shift()) await next.run();
  busy = false;
}

/** Null if the card has changed meanwhile, or the server is away. @param {Card} card @returns {Promise<Proof | null>} */
async function fetched(card) {
  if (cardCalled(card.id)?.look !== card.look) return null;
  return ask(`${path}/proofs/${card.id}`).catch((error) => (error.status ? { warnings: [error.message] } : null));
}

/** @param {Card} card @param {boolean} first */
export function proofOf(card, first = false) {
  const look = `${card.id}/${card.look}`;
  if (!asked.has(look)) {
    const promise = new Promise((resolve) => {
      const run = async () => {
        const proof = await fetched(card);
        if (!proof) asked.delete(look);
        resolve(proof);
      };
      waiting.push({ look, run });
    });
    asked.set(look, promise);
  }
  const place = first ? waiting.findIndex((one) => one.look === look) : -1;
  if (place > 0) waiting.unshift(...waiting.splice(place, 1));
  queueMicrotask(work);
  return /** @type {Promise<Proof | null>} */ (asked.get(look));
}

/** The old picture stays until the new one is ready. @param {HTMLElement} frame @param {Card} card @param {(proof: Proof) => void} then */
export async function showProof(frame, card, then, first = false) {
  if (frame.dataset.look === card.look) return;
  frame.dataset.look = card.look;
  frame.ariaBusy = "true";
  const proof = await proofOf(card, first);
  const picture = proof?.picture && el("img", { src: `/api/proofs/${proof.picture}.png`, alt: "", draggable: "false" });
  if (picture) await picture.decode().catch(() => asked.delete(`${card.id}/${card.look}`));
  if (frame.dataset.look !== card.look) return;
  frame.ariaBusy = "false";
  if (!proof) return frame.removeAttribute("data-look");
  fill(frame, picture || el("span", {}, KINDS[card.kind]));
  then(proof);
}
