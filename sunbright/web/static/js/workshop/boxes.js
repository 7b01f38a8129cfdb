// @ts-check
// Boxes that each hold one key of the zine's file, and follow it when another tab changes it.

import { el } from "../dom.js";
import { cardCalled, complain, edit, type, unsentIn, watch } from "./bench.js";

/** @type {WeakMap<Element, () => void>} */
const followers = new WeakMap();
const follow = () => {
  for (const box of document.querySelectorAll("dialog :is(input, textarea, select)")) followers.get(box)?.();
};
watch(follow);

/** With no page, it is a key of the whole zine. @param {string} page @param {string} key */
function held(page, key) {
  const [outer = "", inner] = key.split(".");
  const value = cardCalled(page || "cover")?.table[outer];
  return inner ? value?.[inner] : value;
}

/** @param {HTMLInputElement} box @param {() => void} follower */
function following(box, follower) {
  followers.set(box, follower);
  follower();
  return box;
}

/**
 * `dealt` is what the map says while the box is empty. With `rows`, it takes several lines.
 * @param {string} page @param {string} key @param {string} label @param {{dealt?: string, rows?: number, half?: boolean}} how
 */
export function wordsBox(page, key, label, { dealt = "", rows = 0, half = false } = {}) {
  const box = el(rows ? "textarea" : "input", { rows: rows || null, name: key, placeholder: dealt, autocomplete: "off", dir: "auto" });
  let was = "";
  box.addEventListener("input", () => {
    type(page, key, box.value, was);
    was = box.value;
  });
  following(box, () => {
    if (!cardCalled(page || "cover")) return;
    was = unsentIn(page, key) ?? String(held(page, key) ?? "");
    if (box.value !== was) box.value = was;
  });
  return el("label", { class: half ? "field half" : "field" }, el("span", {}, label), box);
}

/** @param {string} page @param {string} key @param {unknown} value */
const choose = (page, key, value) => edit({ do: "set", page, key, value }).catch(complain).then(follow);

/** @param {string} page @param {string} key @param {string} label */
export function tickBox(page, key, label, usual = false) {
  const box = el("input", { type: "checkbox", name: key });
  box.addEventListener("change", () => choose(page, key, box.checked));
  following(box, () => Object.assign(box, { checked: held(page, key) ?? usual }));
  return el("label", { class: "check half" }, box, label);
}

/** The first choice is the usual one. @param {string} page @param {string} key @param {string} label @param {[string | number, string][]} choices */
export function listBox(page, key, label, choices) {
  const box = el("select", { name: key }, choices.map(([, text]) => el("option", {}, text)));
  box.addEventListener("change", () => choose(page, key, choices[box.selectedIndex]?.[0]));
  following(box, () => {
    const value = held(page, key) ?? choices[0]?.[0];
    // A file may hold a value that is not on offer, such as an ink of its own.
    if (!choices.some(([one]) => one === value)) {
      choices.push([value, String(value)]);
      box.append(el("option", {}, String(value)));
    }
    box.selectedIndex = choices.findIndex(([one]) => one === value);
  });
  return el("label", { class: "field half" }, el("span", {}, label), box);
}
