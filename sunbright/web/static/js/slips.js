// @ts-check
// Words that are neither in the journey nor in the open box. Each waits on a slip until it is dealt with.

import { button, byId, el, fill } from "./dom.js";

/** @import { Game } from "./game.js" */
/** @import { Draft } from "./view.js" */

/** @param {Game} game @param {(string | undefined)[]} inBox The ids of the drafts that the open box shows. */
export function showSlips(game, inBox) {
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

  fill(
    byId("strays"),
    game.drafts.all().filter((draft) => !inBox.includes(draft.id)).map(unfinished),
    set_aside.map((words) =>
      slip("Words set aside", words.text, keepAsNote(words), link("Throw away", () => game.discardSetAside(words.text))),
    ),
  );
}
