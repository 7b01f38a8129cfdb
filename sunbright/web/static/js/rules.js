// @ts-check
// The rules in plain words: all of them in a dialog, and each on the leaf when it first matters.

import { ask } from "./api.js";
import { byId, el, fill } from "./dom.js";

/** @import { Section, Term } from "./view.js" */

/** @param {Term} term @param {boolean} whole */
const explained = ({ name, meaning, more }, whole) =>
  el("li", {}, name && [el("b", {}, name), " "], meaning, whole && more && [" ", el("span", { class: "hint" }, more)]);

/** @param {Term[]} terms */
export const lessons = (terms) =>
  terms.length > 0 &&
  el("ul", { class: "lessons terms", "aria-label": "New terms" }, terms.map((term) => explained(term, false)));

/** @param {string} path */
export async function showRules(path) {
  const place = byId("rule-sections");
  if (!place || place.querySelector("h3")) return;
  try {
    /** @type {Section[]} */
    const sections = await ask(`${path}/rules`);
    /** @param {Section} section */
    const one = ({ title, terms }) => [
      el("h3", { class: "capitals" }, title),
      el("ul", { class: "terms" }, terms.map((term) => explained(term, true))),
    ];
    fill(place, sections.map(one));
  } catch (error) {
    fill(place, el("p", { class: "warning" }, /** @type {Error} */ (error).message));
  }
}
