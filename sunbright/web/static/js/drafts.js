// Half-typed words. The server keeps them; the browser holds each until the server says that it has.

import { ask } from "./api.js";
import { remembered } from "./dom.js";
import { notify } from "./notice.js";

const PAUSE_MS = 200;
const RETRY_MS = 2000;
const LONGEST_KEEPALIVE = 15_000; // Characters. Browsers refuse a parting request of over 64 kB.

export class Drafts {
  #known = new Map();
  #unsent;
  #queue = Promise.resolve();
  #timer = 0;

  constructor(path) {
    this.path = path;
    this.#unsent = new Map(remembered.get(path, []));
    addEventListener("pagehide", () => this.#unsent.forEach((draft) => this.#post(draft).catch(() => {})));
  }

  /** Takes the server's list. What it has not yet heard is newer. */
  learn(drafts) {
    this.#known = new Map([...drafts.map((draft) => [draft.slot, draft]), ...this.#unsent]);
  }

  get(slot) {
    return this.#known.get(slot)?.text ? this.#known.get(slot) : null;
  }

  put(draft) {
    this.#known.set(draft.slot, draft);
    this.#unsent.set(draft.slot, draft);
    this.#remember();
    this.saveSoon();
  }

  /** The words have gone into the journey. */
  finished(slot) {
    this.#known.delete(slot);
    this.#unsent.delete(slot);
    this.#remember();
  }

  /** Not put off by further typing, so a long run of it is saved as it goes. */
  saveSoon(wait = PAUSE_MS) {
    this.#timer ||= setTimeout(() => this.save(), wait);
  }

  /** Saves run in turn, so none can arrive after the move that finishes it. `except` is that move's slot. */
  save(except) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#queue = this.#queue.then(async () => {
      for (const [slot, draft] of [...this.#unsent]) {
        if (slot === except) continue;
        try {
          await this.#post(draft);
        } catch (error) {
          notify(`Your latest words are only in this browser. ${error.message}`);
          return this.saveSoon(RETRY_MS);
        }
        if (this.#unsent.get(slot) === draft) this.#unsent.delete(slot);
        this.#remember();
      }
    });
    return this.#queue;
  }

  #post(draft) {
    return ask(`${this.path}/draft`, draft, { keepalive: draft.text.length < LONGEST_KEEPALIVE });
  }

  #remember() {
    remembered.set(this.path, this.#unsent.size ? [...this.#unsent] : null);
  }
}
