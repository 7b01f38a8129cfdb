// @ts-check
// While the player reads or aims, has the server draw the pages that the next move may need.

import { ask } from "./api.js";
import { prepareLand } from "./sheet.js";

const PAUSE_MS = 60; // Lets the last move be painted, and a moving hand or pen go on.

export class Ahead {
  /** @type {object[]} */
  #waiting = [];
  #timer = 0;
  #out = false;

  /** @param {string} path */
  constructor(path) {
    this.path = path;
  }

  /** These take the place of any that have not yet been asked for. @param {object[]} moves The likeliest first. */
  expect(moves) {
    this.#waiting = [];
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#run(moves), PAUSE_MS);
  }

  /** One at a time, so that a real move never waits behind many. @param {object[]} moves */
  async #run(moves) {
    this.#waiting = moves;
    if (this.#out) return;
    this.#out = true;
    while (this.#waiting.length) prepareLand(await ask(`${this.path}/ahead`, this.#waiting.shift()).catch(() => ({})));
    this.#out = false;
  }
}
