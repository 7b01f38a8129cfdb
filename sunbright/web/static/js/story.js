// @ts-check
// The leaf's account of the game: where things stand, what has just happened, and the latest notes.

import { die } from "./die.js";
import { byId, el, fill } from "./dom.js";
import { lessons } from "./rules.js";

/** @import { Passage, View } from "./view.js" */

const LATEST_NOTES = 6;

/** @param {View} view */
function trail({ passages, situation }) {
  /** @param {Passage} passage @param {number} n */
  const stop = ({ numeral, crossed }, n) =>
    el("li", { class: n === situation.passage && situation.stage !== "tally" ? "here" : crossed && "crossed" }, numeral);
  return el("ol", { class: "trail", "aria-hidden": "true" }, passages.map(stop));
}

/** A Passage's numeral is set as the map sets it, or “I Plum Lane” would read as a sentence. @param {string} text */
const numeralOf = (text) => el("b", { class: "numeral" }, text);

/** The name of the Passage at hand is set large, and its caption goes under it. @param {View} view */
function heading({ situation, passages }) {
  const here = situation.passage === null ? null : passages[situation.passage];
  if (!here?.name || !situation.caption.length) return el("h2", {}, el("bdi", {}, situation.heading));
  const caption = el("small", { class: "capitals" }, situation.caption.join(" · "));
  return el("h2", {}, el("bdi", {}, numeralOf(here.numeral), ` ${here.name}`), " ", caption);
}

/** @param {View} view */
function standingLines({ lines, situation, passages }) {
  const listed = situation.lists_passages ? passages : [];
  return lines.filter((text) => !situation.dangers.includes(text)).map((text, n) => (listed[n] ? [numeralOf(listed[n].numeral), text.slice(listed[n].numeral.length)] : text));
}

/** @param {View} view @param {View | null} before */
function gauges(view, before) {
  /** @param {View["gauges"][0]} gauge */
  const one = ({ label, value }) => {
    const by = value - (before?.gauges.find((old) => old.label === label)?.value ?? value);
    const change = by !== 0 && el("small", { "aria-hidden": "true" }, by > 0 ? `+${by}` : `−${-by}`);
    return el("div", { class: by !== 0 && "changed" }, el("dt", {}, label), el("dd", {}, String(value), change));
  };
  return view.gauges.length > 0 && el("dl", { class: "gauges" }, view.gauges.map(one));
}

/** These fill the leaf's spare room. The “In words” tab has them all, for those who cannot see it. @param {View} view */
function latest({ latest: notes, situation }) {
  /** @param {View["latest"][0]} note @param {number} n */
  const one = ({ numeral, text }, n) =>
    el("li", {}, n === 0 && el("h3", { class: "capitals" }, "So far"), numeralOf(numeral), el("bdi", {}, text));
  const unseen = notes.filter(({ text }) => !situation.recalled.some((line) => line.includes(text)));
  return unseen.slice(0, LATEST_NOTES).map(one);
}

/** `before` is the view that a move has just replaced, if one has. @param {View} view @param {View | null} before */
export function showStory(view, before) {
  const { news, situation } = view;
  // On the road the leaf is for the Passage at hand, and the page has the errand.
  const errand = situation.stage !== "travel" || view.invitation ? view.errand : "";
  /** @param {string} kind @param {unknown[]} texts */
  const lines = (kind, texts) => texts.length > 0 && el("ul", { class: kind }, texts.map((text) => el("li", { dir: "auto" }, text)));
  fill(
    byId("story"),
    trail(view),
    heading(view),
    lines("last-time", situation.last_time),
    errand && el("p", { class: "errand", dir: "auto" }, el("small", {}, view.ends), errand),
    gauges(view, before),
    news.fresh &&
      el(
        "div",
        { class: before ? "news tumbling" : "news" },
        news.faces.length > 0 && el("div", { class: "thrown" }, news.faces.map(die)),
        lines("told", news.told),
      ),
    view.misprint && el("p", { class: "hint" }, view.misprint, " Edit can move or shorten it."),
    lines("dangers", situation.dangers),
    lines("lines", standingLines(view)),
    lessons(view.lessons),
    lines("recalled", situation.recalled),
  );
  fill(byId("latest"), latest(view));
  const spoken = [view.misprint, ...(news.fresh ? news.told : []), `${situation.heading}.`, ...situation.last_time, errand, ...situation.lines, ...situation.recalled];
  spoken.push(...view.lessons.map(({ name, meaning }) => `${name}: ${meaning}`));
  fill(byId("spoken"), spoken.filter(Boolean).join(" "));
  byId("leaf")?.setAttribute("data-stage", situation.stage);
}
