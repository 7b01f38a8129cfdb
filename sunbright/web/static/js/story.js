// The leaf's account of the game: where things stand, what has just happened, and the latest notes.

import { die } from "./die.js";
import { byId, el, fill } from "./dom.js";

const LATEST_NOTES = 6;

function trail({ passages, situation }) {
  const stop = ({ numeral, crossed }, n) =>
    el("li", { class: n === situation.passage && situation.stage !== "tally" ? "here" : crossed && "crossed" }, numeral);
  return el("ol", { class: "trail", "aria-hidden": "true" }, passages.map(stop));
}

/** A Passage's numeral is set as the map sets it, or “I Plum Lane” would read as a sentence. */
function numbered(text, { passages }) {
  const found = passages.find(({ numeral, name }) => name && text.startsWith(`${numeral} ${name}`));
  return found ? [el("b", { class: "numeral" }, found.numeral), text.slice(found.numeral.length)] : text;
}

/** In “Day 2: I Plum Lane, Difficulty 7” the name is set large, and the rest goes under it. */
function heading(view) {
  const { heading: text, passage } = view.situation;
  const here = view.passages[passage];
  const name = here?.name && `${here.numeral} ${here.name}`;
  const at = name ? text.indexOf(name) : -1;
  if (at < 0) return el("h2", {}, el("bdi", {}, text));
  const rest = [text.slice(0, at).replace(/: $/, ""), text.slice(at + name.length).replace(/^, /, "")];
  return el("h2", {}, el("bdi", {}, numbered(name, view)), " ", el("small", { class: "capitals" }, rest.filter(Boolean).join(" · ")));
}

function gauges(view, before) {
  const one = ({ label, value }) => {
    const by = value - (before?.gauges.find((old) => old.label === label)?.value ?? value);
    const change = by !== 0 && el("small", { "aria-hidden": "true" }, by > 0 ? `+${by}` : `−${-by}`);
    return el("div", { class: by !== 0 && "changed" }, el("dt", {}, label), el("dd", {}, String(value), change));
  };
  return view.gauges.length > 0 && el("dl", { class: "gauges" }, view.gauges.map(one));
}

/** These fill the leaf's spare room. The “In words” tab has them all, for those who cannot see it. */
function latest({ latest: notes, situation }) {
  const one = ({ numeral, text }, n) =>
    el("li", {}, n === 0 && el("h3", { class: "capitals" }, "So far"), el("b", { class: "numeral" }, numeral), el("bdi", {}, text));
  const unseen = notes.filter(({ text }) => !situation.recalled.some((line) => line.includes(text)));
  return unseen.slice(0, LATEST_NOTES).map(one);
}

/** `before` is the view that a move has just replaced, if one has. */
export function showStory(view, before) {
  const { news, situation } = view;
  const lines = (kind, texts) => texts.length > 0 && el("ul", { class: kind }, texts.map((text) => el("li", { dir: "auto" }, numbered(text, view))));
  fill(
    byId("story"),
    trail(view),
    heading(view),
    gauges(view, before),
    news.fresh &&
      el(
        "div",
        { class: before ? "news tumbling" : "news" },
        news.faces.length > 0 && el("div", { class: "thrown" }, news.faces.map(die)),
        lines("told", news.told),
      ),
    view.misprint && el("p", { class: "warning" }, view.misprint, " Edit can move them."),
    lines("lines", view.lines),
    lines("recalled", situation.recalled),
  );
  fill(byId("latest"), latest(view));
  const spoken = [view.misprint, ...(news.fresh ? news.told : []), `${situation.heading}.`, ...situation.lines, ...situation.recalled];
  byId("spoken").textContent = spoken.join(" ");
  byId("leaf").dataset.stage = situation.stage;
}
