// Builds a form for whatever a choice asks. It knows no choice by name.

import { button, el, fill } from "./dom.js";
import { placeField, stopPlacing } from "./place.js";
import { wordsField } from "./words.js";

export const asksFor = (choice) => Boolean(choice.pick || choice.number || choice.words || choice.place);

export const remarks = (choice) => [
  choice.meaning && el("span", { class: "meaning" }, choice.meaning),
  choice.warning && el("span", { class: "warning" }, choice.warning),
  choice.detail && el("span", { class: "detail" }, choice.detail),
];

function frame(choice, back, submit, fields, actions) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return el(
    "form",
    { class: "asking", "aria-labelledby": "asking-title", onsubmit },
    el("h3", { id: "asking-title", class: "capitals", tabindex: -1 }, choice.label),
    remarks(choice),
    fields,
    el("div", { class: "actions" }, actions, back && button({ class: "link" }, back, "Back")),
  );
}

function confirming(label) {
  const onclick = (event) => event.detail > 1 && event.preventDefault();
  return el("button", { class: "choice suggested", onclick }, label);
}

function pickButtons(game, choice) {
  const { question, among, suggested } = choice.pick;
  const one = ({ value, label }) =>
    button({ class: value === suggested ? "choice suggested" : "choice" }, () => game.move(choice, { pick: value }), label);
  return [
    el("p", { class: "question", id: "pick-question" }, question),
    el("div", { class: "choices", role: "group", "aria-labelledby": "pick-question" }, among.map(one)),
  ];
}

function pickField(pick, picked, onchange) {
  const options = pick.among.map(({ value, label }) => el("option", { value, selected: value === picked }, label));
  return el("label", { class: "field" }, el("span", {}, pick.question), el("select", { onchange }, options));
}

function numberField({ question, least, most, suggested }, answer, changed) {
  answer.number = suggested;
  const oninput = (event) => {
    answer.number = event.target.valueAsNumber;
    changed();
  };
  const input = el("input", { type: "number", min: least, max: most, value: suggested, required: true, oninput });
  return el("label", { class: "field big" }, el("span", { class: "question" }, `${question} (${least} to ${most})`), input);
}

/** `back` is null when there is nothing else to choose. `start` may hold a `prompt`, and a `draft` to carry on. A form that was `invited` may be passed over. */
export function choiceForm(game, choice, back, start = {}) {
  if (choice.pick && !choice.number && !choice.words && !choice.place) {
    return frame(choice, back, () => {}, pickButtons(game, choice), []);
  }
  const answer = { pick: choice.pick?.suggested };
  const confirm = confirming(choice.label);
  const dieAt = () => ({ x: game.view.dice[answer.pick].x, y: game.view.dice[answer.pick].y });
  const movesDie = choice.pick?.of === "die" && choice.place;

  function reflect() {
    if (!choice.words) return game.preview(choice, answer);
    const blank = game.view.choices.includes(choice) || start.invited ? "Go on without words" : "Leave it blank";
    const written = answer.text.trim() || (choice.words.required && !start.invited);
    const deed = choice.number?.deeds[answer.number - choice.number.least] ?? (choice.number ? choice.label : choice.deed);
    if (deed) confirm.textContent = written ? `Write it down, and ${deed[0].toLowerCase()}${deed.slice(1)}` : deed;
    else confirm.textContent = written ? "Write it down" : blank;
    game.preview(choice, answer);
  }

  function changed() {
    words?.keep();
    reflect();
  }

  async function repicked({ target: list }) {
    if (!words) {
      answer.pick = Number(list.value);
      return movesDie && place.set(dieAt());
    }
    repicking = words.repick(() => Number(list.value));
    if (!(await repicking)) list.value = answer.pick;
    else if (list.isConnected) {
      askPlace();
      reflect();
    }
  }

  /** Of the notes that can be edited, only a far one has a place. */
  function askPlace() {
    const wanted = words ? words.place() : choice.place;
    stopPlacing();
    answer.anywhere = false;
    place = wanted && placeField(game, choice, wanted, answer, changed);
    fill(placeHolder, place?.node);
  }

  async function submit() {
    if (repicking) await repicking;
    if (start.invited && !answer.text.trim()) back();
    else if (confirm.isConnected) game.move(choice, answer);
  }

  let [place, repicking] = [null, null];
  const placeHolder = el("div", { class: "place" });
  const words = choice.words && wordsField(game, choice, answer, changed, start);
  if (movesDie) answer.at = dieAt();
  askPlace();
  const fields = [
    choice.pick && pickField(choice.pick, answer.pick, repicked),
    choice.number && numberField(choice.number, answer, reflect),
    words?.node,
    placeHolder,
  ];
  reflect();
  return frame(choice, start.invited ? null : back, submit, fields, confirm);
}

/** Asks for one more throw of the player's own dice. */
export function throwForm(game, choice, back, answer, dice, told = []) {
  const example = Array.from({ length: dice.count }, (_, n) => Math.min(dice.sides, 5 - (n % 3))).join(" ");
  const wanted = dice.count === 1 ? "The face" : dice.faces_for ? `Each face, like ${example}` : `The total, or faces like ${example}`;
  const input = el("input", { type: "text", autocomplete: "off", required: true, "aria-describedby": "told-so-far throw-hint" });
  const throws = answer.throws ?? [];
  const fields = [
    throws.length > 0 && el("p", { class: "hint" }, `So far: ${throws.join(", ")}`),
    told.length > 0 && el("ul", { class: "told", id: "told-so-far" }, told.map((sentence) => el("li", {}, sentence))),
    el("label", { class: "field big" }, el("span", { class: "question" }, `Roll ${dice.count}d${dice.sides} ${dice.purpose}`), input),
    el("p", { class: "hint", id: "throw-hint" }, wanted),
  ];
  const actions = [
    confirming("That is my roll"),
    button({ class: "link" }, () => game.move(choice, { ...answer, own_dice: false }), "Roll for me"),
  ];
  // The choice's odds are those of its first roll.
  const heading = throws.length > 0 ? { label: choice.label } : choice;
  return frame(heading, back, () => game.move(choice, { ...answer, throws: [...throws, input.value] }), fields, actions);
}
