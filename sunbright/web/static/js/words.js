// Asks for words: the question, ruled lines to write on, and an idea to borrow.

import { ask } from "./api.js";
import { button, byTouch, el } from "./dom.js";
import { notify } from "./notice.js";

/** Keeps `answer.text` and `answer.slot` up to date, and calls `changed` when the player alters them. */
export function wordsField(game, choice, answer, changed) {
  let prompt = game.view.prompts[choice.id];
  let given = ""; // What the box was last filled with, which is safe to replace.
  const box = el("textarea", { id: "words-box", rows: 3, placeholder: "In your own words…", dir: "auto", enterkeyhint: "done", oninput: typed, onkeydown });
  const question = el("label", { class: "question", for: box.id });
  const idea = el("span", { dir: "auto" });
  const ideas = el(
    "div",
    { class: "ideas" },
    button({ class: "idea" }, borrow, el("small", {}, "Borrow "), idea),
    button({ class: "link", "aria-label": "Another idea" }, another, "Another"),
  );

  function onkeydown(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) box.form.requestSubmit();
  }

  function typed() {
    answer.text = box.value;
    changed();
  }

  function borrow() {
    const own = box.value.trim() && box.value !== given;
    box.value = own ? `${box.value.trimEnd()} ${prompt.idea}` : (given = prompt.idea);
    typed();
    if (!byTouch()) box.focus();
  }

  function offer() {
    question.textContent = prompt.question || "What do you write?";
    idea.textContent = prompt.idea;
    ideas.hidden = !prompt.idea;
  }

  function begin() {
    const draft = game.drafts.get(prompt.slot);
    given = prompt.ready;
    box.value = draft?.text ?? given;
    Object.assign(answer, { text: box.value, slot: prompt.slot, at: draft?.at ?? null, on: draft?.on ?? null });
  }

  async function fetched(turn) {
    const pick = answer.pick;
    try {
      const next = await ask(`${game.path}/prompt`, { choice: choice.id, pick, turn });
      return pick === answer.pick && box.isConnected ? next : null;
    } catch (error) {
      return notify(error.message);
    }
  }

  async function another() {
    const next = await fetched(prompt.turn + 1);
    if (!next) return;
    // The question holds still once it is being answered.
    prompt = { ...next, question: box.value.trim() ? prompt.question : next.question };
    offer();
  }

  /** The words are now for another Passage or note. */
  async function repicked() {
    const next = await fetched(0);
    if (!next) return;
    const carried = next.slot === prompt.slot && box.value !== prompt.ready;
    prompt = next;
    if (!carried) begin();
    offer();
    changed();
  }

  function keep() {
    const { text, pick, at, on } = answer;
    const draft = { slot: prompt.slot, choice: choice.id, passage: prompt.passage, pick, at, on };
    if (text !== prompt.ready) game.drafts.put({ ...draft, text });
    else if (game.drafts.get(prompt.slot)) game.drafts.put({ ...draft, text: "" });
  }

  if (answer.prompt) prompt = answer.prompt;
  delete answer.prompt;
  begin();
  offer();
  return { node: el("div", { class: "words" }, question, box, ideas), repicked, keep };
}
