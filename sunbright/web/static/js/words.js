// @ts-check
// Asks for words: the question, ruled lines to write on, and an idea to borrow.

import { ask } from "./api.js";
import { button, byTouch, el } from "./dom.js";
import { newId } from "./drafts.js";
import { notify } from "./notice.js";

/** @import { Game } from "./game.js" */
/** @import { Answer, Choice, Draft, Prompt } from "./view.js" */

/**
 * Keeps `answer` up to date with the box, and calls `changed` when the player alters it.
 * @param {Game} game
 * @param {Choice} choice
 * @param {Answer} answer
 * @param {() => void} changed
 * @param {{prompt?: Prompt, draft?: Draft}} start
 */
export function wordsField(game, choice, answer, changed, start) {
  let prompt = start.prompt ?? game.view.prompts[choice.id];
  let lent = ""; // Words in the box that are the setting's, and so safe to replace.
  let id = "";
  const box = el("textarea", { id: "words-box", rows: 3, placeholder: "In your own words…", dir: "auto", enterkeyhint: "done", oninput: typed, onkeydown });
  const question = el("label", { class: "question", for: box.id });
  const restored = el("p", { class: "hint" }, "These are the words that you undid.");
  const idea = el("span", { dir: "auto" });
  const ideas = el(
    "div",
    { class: "ideas" },
    button({ class: "idea" }, borrow, el("small", {}, "Borrow "), idea),
    button({ class: "link", "aria-label": "Another idea" }, another, "Another"),
  );

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) box.form.requestSubmit();
  }

  function typed() {
    answer.text = box.value;
    restored.hidden = true;
    changed();
  }

  /** The setting's words give way to it, and the player's never do. @param {string} text */
  function add(text) {
    const own = box.value.trim() && box.value !== lent;
    box.value = own ? `${box.value.trimEnd()} ${text}` : text;
    typed();
    return own;
  }

  function borrow() {
    lent = add(prompt.idea) ? "" : prompt.idea;
    if (!byTouch()) box.focus();
  }

  function offer() {
    question.textContent = prompt.question || "What do you write?";
    answer.asked = prompt.asked;
    idea.textContent = prompt.idea;
    ideas.hidden = !prompt.idea;
  }

  /** Another tab's draft is carried on under a new id, as that tab may still be typing. @param {Draft} [wanted] */
  function begin(wanted) {
    const draft = wanted?.slot === prompt.slot ? wanted : game.drafts.newest((one) => one.slot === prompt.slot);
    const own = draft && game.drafts.isOwn(draft);
    const { at = null, on = null } = draft ?? prompt;
    id = own ? draft.id : newId();
    lent = prompt.restored || prompt.rewords ? "" : prompt.ready;
    box.value = draft?.text ?? prompt.ready;
    restored.hidden = Boolean(draft) || !prompt.restored;
    Object.assign(answer, { text: box.value, pick: prompt.pick, at, on, draft: id });
    answer.offered = draft ? (draft.offered ?? "") : prompt.restored ? prompt.ready : "";
    answer.began_with = own ? draft.began_with : draft && { id: draft.id, typed_at: draft.typed_at };
    game.showInBox({ ids: [id, answer.began_with?.id], offered: answer.offered });
  }

  /** @param {number} turn @param {number | null} [pick] @param {string} [asked] @returns {Promise<Prompt | null>} */
  async function fetched(turn, pick, asked) {
    try {
      const next = await ask(`${game.path}/prompt`, { choice: choice.id, pick, turn, asked, revision: game.view.revision });
      return box.isConnected ? next : null;
    } catch (error) {
      notify(/** @type {Error} */ (error).message);
      game.lookAgain();
      return null;
    }
  }

  async function another() {
    // The question holds still once it is being answered.
    const next = await fetched(prompt.turn + 1, prompt.pick, box.value.trim() ? prompt.asked : undefined);
    if (next?.slot !== prompt.slot || (box.value.trim() && next.asked !== prompt.asked)) return;
    prompt = { ...prompt, idea: next.idea, turn: next.turn, question: next.question, asked: next.asked };
    offer();
  }

  /**
   * Until the server has answered, the box still holds the last pick's words, and `answer.pick` stays with them.
   * @param {() => number} pick What the list shows at this moment.
   */
  async function repick(pick) {
    const wanted = pick();
    const next = await fetched(0, wanted);
    if (!next || wanted !== pick()) return Boolean(next);
    // New words go with the player to another Passage. A rewording stays with what it rewords.
    const follows = !next.rewords && box.value.trim() && box.value !== lent;
    prompt = next;
    if (follows) {
      answer.pick = wanted;
      keep();
    } else begin();
    offer();
    return true;
  }

  function keep() {
    const { text, pick, at, on, offered, began_with } = answer;
    const moved = at?.x !== prompt.at?.x || at?.y !== prompt.at?.y || on !== prompt.on;
    const draft = { id, journey: game.view.stamp, slot: prompt.slot, choice: choice.id, passage: prompt.passage };
    game.drafts.put({ ...draft, pick, at, on, offered, began_with, text: text !== prompt.ready || moved ? text : "" });
  }

  box.addEventListener("typed-ahead", (/** @type {CustomEvent} */ event) => add(event.detail));
  begin(start.draft);
  offer();
  return { node: el("div", { class: "words" }, question, box, restored, ideas), repick, keep, place: () => prompt.place };
}
