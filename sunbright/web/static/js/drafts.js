// @ts-check
// Half-typed words. The server keeps them; the browser holds each until the server says that it has.

import { ask } from "./api.js";
import { remembered } from "./dom.js";
import { notify, withdraw } from "./notice.js";

/** @import { Draft, View } from "./view.js" */

const PAUSE_MS = 200;
const RETRY_MS = 2000;
const LONGEST_KEEPALIVE = 15_000; // Characters. Browsers refuse a parting request of over 64 kB.

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Drafts {
  /** @type {Map<string, Draft>} */
  #known = new Map();
  /** @type {Map<string, Draft>} */
  #unsent = new Map();
  /** Those whose question can still be answered. @type {Set<string>} */
  #standing = new Set();
  /** Those that were typed in this tab. @type {Set<string>} */
  #own = new Set();
  #queue = Promise.resolve();
  #timer = 0;
  #warning = "";
  /** A draft on its way into the journey. Saved meanwhile, it could arrive after the move that finishes it. */
  held = "";

  /** @param {string} path */
  constructor(path) {
    this.path = path;
    for (const key of storedKeys(this.#key(""))) {
      const draft = remembered.get(key, null);
      if (draft) this.#unsent.set(draft.id, draft);
    }
    // The first release kept all of a journey's under one key.
    for (const [, draft] of remembered.get(path, [])) this.#hold({ ...draft, id: newId(), journey: "", typed_at: 0 });
    remembered.set(path, null);
    addEventListener("pagehide", () => {
      for (const draft of this.#sendable()) this.#post(draft).catch(() => {});
    });
  }

  /** Takes the server's lists. What it has not yet heard is newer. @param {View} view */
  learn({ drafts, strays, stamp, prompts }) {
    const unsent = [...this.#unsent.values()].filter((draft) => [stamp, ""].includes(draft.journey));
    this.#known = new Map([...drafts, ...strays, ...unsent].map((draft) => [draft.id, draft]));
    const asked = unsent.filter((draft) => prompts[draft.choice]?.slot === draft.slot);
    this.#standing = new Set([...drafts, ...asked].map((draft) => draft.id));
  }

  /** Oldest first. */
  all() {
    return [...this.#known.values()].filter((draft) => draft.text.trim()).sort((a, b) => a.typed_at - b.typed_at);
  }

  /** @param {Draft} draft */
  stands(draft) {
    return this.#standing.has(draft.id);
  }

  /** @param {Draft} draft */
  isOwn(draft) {
    return this.#own.has(draft.id);
  }

  /** The one to carry on with: this tab's before another's. @param {(draft: Draft) => boolean} wanted */
  newest(wanted) {
    const found = this.all().filter((draft) => this.stands(draft) && wanted(draft));
    return found.findLast((draft) => this.isOwn(draft)) ?? found.at(-1);
  }

  /** @param {Omit<Draft, "typed_at">} typed */
  put(typed, stands = true) {
    const typed_at = Math.max(Date.now(), (this.#known.get(typed.id)?.typed_at ?? 0) + 1);
    const draft = { ...typed, typed_at };
    this.#known.set(draft.id, draft);
    this.#own.add(draft.id);
    if (stands) this.#standing.add(draft.id);
    this.#hold(draft);
    this.saveSoon();
  }

  /**
   * `text` has gone into the journey. Returns the draft, if it was typed in after `text` was sent.
   * @param {string} id @param {string} text
   */
  finished(id, text) {
    const draft = this.#known.get(id);
    this.#known.delete(id);
    this.#release(id);
    return draft?.text.trim() && draft.text.trim() !== text.trim() ? draft : null;
  }

  /** Not put off by further typing, so a long run of it is saved as it goes. */
  saveSoon(wait = PAUSE_MS) {
    this.#timer ||= setTimeout(() => this.save(), wait);
  }

  /** Saves run in turn, so none overtakes another. */
  save() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#queue = this.#queue.then(async () => {
      try {
        for (const draft of this.#sendable()) this.#saved(draft, (await this.#post(draft)).kept);
        if (!this.#unsent.size) withdraw(this.#warning);
      } catch (error) {
        this.#warning = `Your latest words are only in this browser. ${/** @type {Error} */ (error).message}`;
        notify(this.#warning);
        this.saveSoon(RETRY_MS);
      }
    });
    return this.#queue;
  }

  /** @param {Draft} draft @param {string[]} kept */
  #saved(draft, kept) {
    if (this.#unsent.get(draft.id) === draft) this.#release(draft.id, draft);
    if (draft.began_with && !kept.includes(draft.began_with.id)) this.#known.delete(draft.began_with.id);
  }

  #sendable() {
    return [...this.#unsent.values()].filter((draft) => draft.id !== this.held);
  }

  /** @param {Draft} draft */
  #post(draft) {
    const length = draft.text.length + (draft.offered?.length ?? 0);
    return ask(`${this.path}/draft`, draft, { keepalive: length < LONGEST_KEEPALIVE });
  }

  /** Each has a key of its own, as tabs share the store. @param {string} id */
  #key(id) {
    return `${this.path}/draft/${id}`;
  }

  /** @param {Draft} draft */
  #hold(draft) {
    this.#unsent.set(draft.id, draft);
    remembered.set(this.#key(draft.id), draft);
  }

  /** The tab that is typing it may have stored a later form than was `sent`. @param {string} id @param {Draft} [sent] */
  #release(id, sent) {
    this.#unsent.delete(id);
    const stored = remembered.get(this.#key(id), null);
    if (!sent || stored?.typed_at === sent.typed_at) remembered.set(this.#key(id), null);
  }
}

/** @param {string} prefix */
function storedKeys(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return []; // A private window may refuse its store.
  }
}
