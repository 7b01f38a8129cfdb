// One journey in one tab: sends moves, and shows what comes back.

import { ask, newestOnly } from "./api.js";
import { button, byId, fill } from "./dom.js";
import { Drafts } from "./drafts.js";
import { showJournal } from "./journal.js";
import { askThrow, choose, focusPrompt, showChoices, showStrays } from "./leaf.js";
import { hush, notify } from "./notice.js";
import { dropDice, showHandles, showMarker } from "./pieces.js";
import { comeClose, followPen, heldLand, liftPen, lookAt, onFurtherSpread, showPicture } from "./sheet.js";
import { showStory } from "./story.js";

const OTHER_SPREADS_MS = 250; // Long enough for a move to have been painted.
const smallScreen = matchMedia("(max-width: 640px)");

export class Game {
  view = null;
  #previews;
  #previewed = false;
  #otherSpreads = 0;

  constructor(path) {
    this.path = path;
    this.drafts = new Drafts(path);
    this.#previews = newestOnly(
      async (move) => ({ ...(await ask(`${path}/preview`, { ...move, ...this.#seen() })), text: move.text }),
      ({ picture, text }) => {
        this.#previewed = Boolean(picture);
        showPicture(picture ?? this.#ink());
        if (picture) followPen(this.view.picture.spreads, text);
      },
    );
  }

  get busy() {
    return byId("table").ariaBusy === "true";
  }

  get ownDice() {
    return byId("own-dice").checked;
  }

  #seen() {
    return { revision: this.view?.revision, land: heldLand(), map_only: !onFurtherSpread() };
  }

  #ink() {
    return { ...this.view.picture, land: null };
  }

  /** One request at a time, so a second click on the same thing does nothing. */
  async #exchange(work) {
    if (this.busy) return;
    byId("table").ariaBusy = "true";
    try {
      await work();
    } catch (error) {
      await this.drafts.save();
      // Asked for afresh, as words that were only just saved may have lost their question.
      if (error.view) await this.#fetch().catch(() => this.#show(error.view));
      notify(error.message);
    } finally {
      byId("table").ariaBusy = "false";
    }
  }

  async #fetch() {
    const { view } = await ask(`${this.path}?land=${heldLand()}`);
    if (view.revision === this.view?.revision) return;
    this.#show(view);
    const draft = view.drafts.at(-1);
    if (draft) await this.open(draft.choice, draft.pick);
    else focusPrompt();
  }

  load() {
    return this.#exchange(() => this.drafts.save().then(() => this.#fetch()));
  }

  /** Catches up with the terminal or another tab. It holds nothing up unless there is news. */
  async lookAgain() {
    if (this.busy || !this.view) return;
    const { revision } = await ask(`${this.path}/revision`).catch(() => this.view);
    if (revision !== this.view.revision) await this.load();
  }

  move(choice, answer) {
    return this.#exchange(async () => {
      this.#previews.cancel();
      hush();
      const move = { own_dice: this.ownDice, ...answer, choice: choice.id };
      await this.drafts.save(move.slot);
      const { view, needs } = await ask(`${this.path}/move`, { ...move, ...this.#seen() });
      if (needs) {
        this.drafts.saveSoon();
        return askThrow(this, choice, answer, needs);
      }
      if (move.slot) this.drafts.finished(move.slot);
      this.#show(view, this.view.choices.includes(choice));
      focusPrompt();
    });
  }

  /** `way` is "undo" or "redo". */
  step(way) {
    return this.#exchange(async () => {
      hush();
      await this.drafts.save();
      const { view } = await ask(`${this.path}/${way}`, this.#seen());
      const stay = document.activeElement === byId(way);
      this.#show(view);
      if (!stay) focusPrompt();
    });
  }

  /** Opens a choice's form by its id, with a Passage or note already picked. */
  async open(id, pick = null) {
    const choice = [...this.view.choices, ...this.view.asides].find((one) => one.id === id);
    if (!choice.pick?.among.some((one) => one.value === pick)) return choose(this, choice);
    try {
      choose(this, choice, { pick, prompt: await ask(`${this.path}/prompt`, { choice: id, pick }) });
    } catch (error) {
      notify(error.message);
    }
  }

  adopt({ slot, text, passage }) {
    return this.move({ id: "note" }, { slot, text, pick: Math.min(passage, this.view.passages.length - 1) });
  }

  discard(draft) {
    this.drafts.put({ ...draft, text: "" });
    this.view.strays = this.view.strays.filter((one) => one !== draft);
    showStrays(this);
    focusPrompt();
  }

  preview(choice, answer) {
    if (answer.text.trim()) this.#previews.ask({ ...answer, choice: choice.id });
    else this.endPreview();
  }

  endPreview() {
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

  /** `played` is true when the player has just moved the game on. */
  #show(view, played = false) {
    const before = this.view;
    this.view = view;
    this.drafts.learn(view.drafts);
    document.title = `${view.title} · Sunbright`;
    byId("title").textContent = view.title;
    byId("undo").ariaDisabled = String(!view.can_undo);
    byId("redo").ariaDisabled = String(!view.can_redo);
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
    showChoices(this);
    showStrays(this);
    showJournal(view, (pick) => this.open("edit", pick));
    const aside = (choice) => () => {
      byId("edit").close();
      choose(this, choice);
    };
    fill(byId("asides"), view.asides.map((choice) => button({ class: "choice" }, aside(choice), choice.label)));
    // Whatever measures the page comes last, so that it is laid out only once.
    byId("leaf").scrollTop = 0;
    if (smallScreen.matches && before?.situation.stage !== view.situation.stage) comeClose(view.situation.stage === "travel");
    if (played || String(before?.marker) !== String(view.marker) || before.situation.stage !== view.situation.stage) this.lookAtTraveller();
    document.body.dataset.revision = view.revision;
  }
}
