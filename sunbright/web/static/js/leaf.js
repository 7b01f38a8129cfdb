// The leaf beside the map: what may be done now.

import { asksFor, choiceForm, remarks, throwForm } from "./asking.js";
import { button, byId, byTouch, el, fill } from "./dom.js";
import { onwardButton } from "./onward.js";
import { dieMover } from "./pieces.js";
import { stopPlacing } from "./place.js";

const prompt = byId("prompt");
let goBack = null;

function show(game, back, build) {
  stopPlacing();
  game.endPreview();
  goBack = back;
  game.showInBox({});
  fill(prompt, build());
}

function backToChoices(game) {
  return () => {
    showChoices(game);
    byId("leaf").scrollTop = 0; // The form may have scrolled the news and the lessons away.
    focusPrompt();
  };
}

/** Opens a choice's form, or takes the choice at once if it asks for nothing. */
export function choose(game, choice, start) {
  if (!asksFor(choice)) return game.move(choice, {});
  const only = game.view.choices.length === 1 && game.view.choices[0] === choice;
  const back = only ? null : backToChoices(game);
  show(game, back, () => choiceForm(game, choice, back, start));
  focusPrompt();
}

export function askThrow(game, choice, answer, dice, told) {
  const back = backToChoices(game);
  show(game, back, () => throwForm(game, choice, back, answer, dice, told));
  focusPrompt();
}

export function showChoices(game) {
  const { choices } = game.view;
  const shut = game.view.situation.closed;
  const only = choices.length === 1 ? choices[0] : null;
  const one = (choice) =>
    button(
      { class: choice.suggested ? "choice suggested" : "choice", "data-choice": choice.id },
      () => choose(game, choice),
      el("span", { class: "label" }, choice.label),
      remarks(choice),
    );
  const atOnce = choices.filter((choice) => !asksFor(choice)).sort((a, b) => b.suggested - a.suggested);
  game.expect(atOnce.map(({ id }) => ({ choice: id })));
  show(game, null, () => {
    if (!choices.length) return ending(game.view);
    if (only && asksFor(only)) return [closed(shut), choiceForm(game, only, null)];
    if (only?.dice && game.ownDice) return throwForm(game, only, null, {}, only.dice);
    return [
      closed(shut.filter(({ first }) => first)),
      el("div", { class: "choices", role: "group", "aria-label": "What do you do?" }, choices.map(one)),
      closed(shut.filter(({ first }) => !first)),
      dieMover(game.view) && el("p", { class: "hint" }, "You can also drag the dice on the map."),
    ];
  });
}

function closed(shut) {
  const one = ({ label, why }) => el("li", {}, el("span", { class: "label" }, label, el("small", {}, " closed")), el("span", { class: "detail" }, why));
  return shut.length > 0 && el("ul", { class: "closed", "aria-label": "Closed to you now" }, shut.map(one));
}

function ending({ campaign }) {
  return el(
    "div",
    { class: "choices" },
    campaign && onwardButton(campaign, "Carry the campaign on"),
    button({ class: campaign ? "choice" : "choice suggested" }, () => byId("download").showModal(), "Download this journey"),
    el("a", { class: "choice", href: "/" }, "Back to the shelf"),
  );
}

export function focusPrompt() {
  const field = prompt.querySelector("textarea") ?? prompt.querySelector("input, select");
  // On a phone, a keyboard that sprang up by itself would hide the roll and the map.
  const target = field && byTouch() ? prompt.querySelector("h3") : (field ?? prompt.querySelector(".suggested"));
  target?.focus({ preventScroll: true });
  if (target?.matches("input[type=number]")) target.select();
  // Nor may a move scroll its own news away before it has been read.
  // Nor a lesson, which comes before the choices. On a wide screen, dangers stay in view by themselves.
  const toRead = byId("story").querySelector(innerWidth > 640 ? ".lessons" : ".lessons, .dangers");
  if (!(byTouch() || toRead) || goBack) target?.scrollIntoView({ block: "nearest" });
}

/** Escape goes back; the arrow keys and the digits choose. */
export function pressed(event) {
  if (event.key === "Escape") return goBack?.();
  if (event.target.matches("textarea, input, select")) return;
  const offered = [...prompt.querySelectorAll(".choices .choice")];
  const [here, step] = [offered.indexOf(event.target), { ArrowDown: 1, ArrowUp: -1 }[event.key]];
  if (step && here >= 0) {
    event.preventDefault();
    offered.at((here + step) % offered.length).focus();
  } else if (/^[1-9]$/.test(event.key) && offered[event.key - 1] && !event.repeat) {
    event.preventDefault();
    offered[event.key - 1].click();
  }
}
