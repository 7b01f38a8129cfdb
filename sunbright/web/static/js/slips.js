// @ts-check
// Words that are neither in the journey nor in the open box. Each waits on a slip until it is dealt with.

import { button, byId, el, fill } from "./dom.js";

/** @import { Game } from "./game.js" */
/** @import { Draft } from "./view.js" */

/** What the open box shows: drafts by id, and any undone words. @typedef {{ids?: (string | undefined)[], offered?: string}} InBox */

/** @param {Game} game @param {InBox} inBox */
export function showSlips(game, { ids = [], offered }) {
  const { passages, set_aside } = game.view;
  /** @param {string} label @param {() => unknown} press */
  const link = (label, press) => button({ class: "link" }, press, label);

  /** @param {{text: string, passage: number, id?: string}} words */
  function keepAsNote({ text, passage, id }) {
    const pick = Math.min(passage, passages.length - 1);
    return link(`Keep as a note on ${passages[pick].numeral}`, () => game.move({ id: "note" }, { text, pick, draft: id }));
  }

  /** @param {string} heading @param {string} text @param {Node[]} actions */
  const slip = (heading, text, ...actions) =>
    el("div", { class: "stray" }, el("h3", { class: "capitals" }, heading), el("p", { dir: "auto" }, text), actions);

  /** @param {Draft} draft */
  const unfinished = (draft) =>
    slip(
      "Unfinished words",
      draft.text,
      game.drafts.stands(draft) ? link("Carry on", () => game.open(draft.choice, draft.pick, draft)) : keepAsNote(draft),
      link("Throw away", () => game.discard(draft)),
    );

  /** @param {(typeof set_aside)[number]} words */
  const undone = ({ text, passage, choice, pick }) =>
    slip(
      "Words set aside",
      text,
      choice ? link("Carry on", () => game.open(choice, pick)) : keepAsNote({ text, passage }),
      link("Throw away", () => game.discardSetAside(text)),
    );

  fill(
    byId("strays"),
    game.drafts.all().filter((draft) => !ids.includes(draft.id)).map(unfinished),
    set_aside.filter(({ text }) => text !== offered).map(undone),
  );
}
