// @ts-check
// One journey in one tab: sends moves, and shows what comes back.

import { Ahead } from "./ahead.js";
import { ask, newestOnly } from "./api.js";
import { button, byId, fill } from "./dom.js";
import { Drafts, newId } from "./drafts.js";
import { showJournal } from "./journal.js";
import { askThrow, choose, focusPrompt, showChoices } from "./leaf.js";
import { hush, notify } from "./notice.js";
import { dropDice, showHandles, showMarker } from "./pieces.js";
import { comeClose, followPen, heldLand, liftPen, lookAt, onFurtherSpread, setPageSize, showPicture } from "./sheet.js";
import { showSlips } from "./slips.js";
import { showStory } from "./story.js";

/** @import { Refusal } from "./api.js" */
/** @import { InBox } from "./slips.js" */
/** @import { Answer, Choice, Draft, View } from "./view.js" */
/** @typedef {Partial<Answer> & {choice: string}} Move */

const OTHER_SPREADS_MS = 250; // Long enough for a move to have been painted.
const smallScreen = matchMedia("(max-width: 640px)");
const [table, leaf, undo, redo] = /** @type {HTMLElement[]} */ (["table", "leaf", "undo", "redo"].map(byId));

/** @param {string} [why] */
function showMisprint(why) {
  if (byId("misprint")) fill(byId("misprint"), why);
}

export class Game {
  /** Unset until the first has come. */
  view = /** @type {View} */ (/** @type {unknown} */ (null));
  /** Keys pressed while a move was being saved, before the next box was there to take them. */
  typedAhead = "";
  /** @type {InBox} */
  #inBox = {};
  #ahead;
  #previews;
  #previewed = false;
  #otherSpreads = 0;

  /** @param {string} path */
  constructor(path) {
    this.path = path;
    this.drafts = new Drafts(path);
    this.#ahead = new Ahead(path);
    this.#previews = newestOnly(
      async (/** @type {Move} */ move) => ({ ...(await ask(`${path}/preview`, { ...move, ...this.#seen() })), move }),
      (/** @type {{picture: View["picture"] | null, misprint?: string, move: Move}} */ { picture, misprint, move }) => {
        showMisprint(misprint);
        this.#previewed = Boolean(picture);
        showPicture(picture ?? this.#ink());
        if (picture) followPen(this.view.picture.spreads, move.text);
        this.expect([move]);
      },
    );
  }

  get busy() {
    return table.ariaBusy === "true";
  }

  get ownDice() {
    return /** @type {HTMLInputElement} */ (byId("own-dice")).checked;
  }

  #seen() {
    return { revision: this.view?.revision, land: heldLand(), map_only: !onFurtherSpread() };
  }

  #ink() {
    return { ...this.view.picture, land: null };
  }

  /** One request at a time, so a second click on the same thing does nothing. @param {() => Promise<void>} work */
  async #exchange(work) {
    if (this.busy) return;
    table.ariaBusy = "true";
    this.expect([]);
    try {
      await work();
    } catch (error) {
      const { view, message } = /** @type {Refusal & {view?: View}} */ (error);
      await this.drafts.save();
      // Asked for afresh, as words that were only just saved may have lost their question.
      if (view) await this.#fetch().catch(() => this.#show(view));
      notify(message);
    } finally {
      this.#placeTypedAhead();
      table.ariaBusy = "false";
    }
  }

  #placeTypedAhead() {
    const [text, box] = [this.typedAhead, byId("words-box")];
    this.typedAhead = "";
    if (!text) return;
    if (box) {
      box.dispatchEvent(new CustomEvent("typed-ahead", { detail: text }));
    } else if (/\p{L}{3}/u.test(text)) {
      const { slot, passage, pick } = this.view.prompts.note;
      this.drafts.put({ id: newId(), journey: this.view.stamp, slot, choice: "note", text, passage, pick });
      showSlips(this, this.#inBox);
    }
  }

  async #fetch() {
    const { view } = await ask(`${this.path}?land=${heldLand()}`);
    if (view.revision === this.view?.revision) return;
    this.#show(view);
    const draft = this.drafts.newest(() => true);
    if (draft) await this.open(draft.choice, draft.pick, draft);
    else focusPrompt();
  }

  load() {
    return this.#exchange(() => this.drafts.save().then(() => this.#fetch()));
  }

  /** Catches up with the terminal or another tab. It holds nothing up unless there is news. */
  async lookAgain() {
    if (this.busy) return;
    if (!this.view) return this.load();
    const { revision } = await ask(`${this.path}/revision`).catch(() => this.view);
    if (revision !== this.view.revision) await this.load();
  }

  /** @param {{id: string}} choice @param {Partial<Answer>} answer */
  move(choice, answer) {
    return this.#exchange(async () => {
      this.#previews.cancel();
      hush();
      const move = { own_dice: this.ownDice, ...answer, choice: choice.id };
      const { view, needs, told, late } = await this.#send(move);
      if (needs) return askThrow(this, choice, answer, needs, told);
      const played = this.view.choices.some((one) => one.id === choice.id);
      this.#show(view, played);
      if (late) this.#keepLateWords(late, move.text ?? "", played);
      focusPrompt();
    });
  }

  /**
   * Words added after Enter were meant for the next question, if there is one. Any others wait on a slip.
   * @param {Draft} draft @param {string} sent @param {boolean} played
   */
  #keepLateWords(draft, sent, played) {
    const added = draft.text.startsWith(sent);
    const text = added ? draft.text.slice(sent.length).trimStart() : draft.text;
    if (added && played && byId("words-box")) {
      this.typedAhead = text + this.typedAhead;
      return;
    }
    this.drafts.put({ ...draft, id: newId(), text, began_with: null }, false);
    showSlips(this, this.#inBox);
  }

  /** @param {Move} move */
  async #send(move) {
    this.drafts.held = move.draft ?? "";
    try {
      await this.drafts.save();
      const reply = await ask(`${this.path}/move`, { ...move, ...this.#seen() });
      return { ...reply, late: reply.view && move.draft && this.drafts.finished(move.draft, move.text ?? "") };
    } finally {
      this.drafts.held = "";
      this.drafts.saveSoon();
    }
  }

  /** With `stay`, the focus is left on the button, to be pressed again. @param {"undo" | "redo"} way */
  step(way, stay = false) {
    return this.#exchange(async () => {
      hush();
      await this.drafts.save();
      const { view } = await ask(`${this.path}/${way}`, this.#seen());
      this.#show(view);
      if (!stay) focusPrompt();
    });
  }

  /**
   * Opens a choice's form by its id, with a Passage or note already picked.
   * @param {string} id @param {number | null} [pick] @param {Draft} [draft]
   */
  async open(id, pick = null, draft = undefined) {
    const choice = [...this.view.choices, ...this.view.asides].find((one) => one.id === id);
    if (pick === null || pick === this.view.prompts[id].pick) return choose(this, choice, { draft });
    const asked = this.view;
    try {
      const prompt = await ask(`${this.path}/prompt`, { choice: id, pick, revision: asked.revision });
      if (asked === this.view) choose(this, choice, { prompt, draft });
    } catch (error) {
      notify(/** @type {Error} */ (error).message);
      this.lookAgain();
    }
  }

  /** These words are in the open box, and all others on slips. @param {InBox} inBox */
  showInBox(inBox) {
    this.#inBox = inBox;
    showSlips(this, inBox);
  }

  /** @param {Draft} draft */
  discard(draft) {
    this.drafts.put({ ...draft, text: "", began_with: null });
    showSlips(this, this.#inBox);
    focusPrompt();
  }

  /** @param {string} text */
  discardSetAside(text) {
    return this.#exchange(async () => {
      await this.drafts.save();
      const { view } = await ask(`${this.path}/discard`, { text, ...this.#seen() });
      this.#show(view);
      focusPrompt();
    });
  }

  /** Says which moves may come next. @param {Move[]} moves */
  expect(moves) {
    this.#ahead.expect(moves.map((move) => ({ own_dice: this.ownDice, ...move, ...this.#seen() })));
  }

  /** @param {Choice} choice @param {Answer} answer */
  preview(choice, answer) {
    const move = { ...answer, choice: choice.id };
    if (answer.text?.trim()) {
      this.expect([]);
      this.#previews.ask(move);
    } else {
      this.endPreview();
      this.expect([move]);
    }
  }

  endPreview() {
    showMisprint();
    this.#previews.cancel();
    this.#previewed = false;
    liftPen();
    showPicture(this.#ink());
  }

  async #fetchOtherSpreads() {
    const { revision, picture } = await ask(`${this.path}/picture?land=${heldLand()}`).catch(() => ({}));
    if (revision !== this.view.revision) return;
    this.view.picture = picture;
    if (!this.#previewed) showPicture(this.#ink());
  }

  lookAtTraveller() {
    const [x, y] = this.view.marker;
    lookAt({ x, y });
  }

  /** `played` is true when the player has just moved the game on. @param {View} view */
  #show(view, played = false) {
    const before = this.view;
    this.view = view;
    this.drafts.learn(view);
    if (!before) setPageSize(view.page);
    document.title = `${view.title} · Sunbright`;
    fill(byId("title"), view.title);
    undo.ariaDisabled = String(!view.can_undo);
    redo.ariaDisabled = String(!view.can_redo);
    clearTimeout(this.#otherSpreads);
    if (!view.picture.whole) {
      view.picture.spreads.push(...before.picture.spreads.slice(1));
      this.#otherSpreads = setTimeout(() => this.#fetchOtherSpreads(), OTHER_SPREADS_MS);
    }
    liftPen();
    showPicture(view.picture, Boolean(before));
    if (before ? played && before.seed !== view.seed : !view.can_undo && !view.can_redo) dropDice(view.dice);
    showMarker(view);
    showHandles(this);
    showStory(view, played ? before : null);
    // The errand's questions are put when their moment comes, and again if their answer is undone.
    const invited = view.asides.find(({ id }) => id === view.invitation && (played || view.prompts[id].restored));
    if (invited) choose(this, invited, { invited: true });
    else showChoices(this);
    showJournal(view, (id, pick) => this.open(id, pick));
    /** @param {Choice} choice */
    const aside = (choice) => () => {
      /** @type {HTMLDialogElement} */ (byId("edit")).close();
      const draft = this.drafts.newest((one) => one.choice === choice.id);
      this.open(choice.id, draft?.pick, draft);
    };
    fill(byId("asides"), view.asides.map((choice) => button({ class: "choice" }, aside(choice), choice.label)));
    // Whatever measures the page comes last, so that it is laid out only once.
    leaf.scrollTop = 0;
    if (smallScreen.matches && before?.situation.stage !== view.situation.stage) comeClose(view.situation.stage === "travel");
    if (played || String(before?.marker) !== String(view.marker) || before.situation.stage !== view.situation.stage) this.lookAtTraveller();
    document.body.dataset.revision = view.revision;
  }
}
