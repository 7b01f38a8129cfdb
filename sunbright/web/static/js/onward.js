// @ts-check
// Carrying a campaign on: to its journey under way, or else a few lines on last time, and where to go.

import { ask, playAddress } from "./api.js";
import { button, el, fill } from "./dom.js";
import { notify, patiently } from "./notice.js";

/**
 * @typedef {{from: string | null, to: string, label: string, detail: string, suggested: boolean}} Way
 * @typedef {object} Offers
 * @property {string} id
 * @property {string} name
 * @property {string[]} journeys
 * @property {string | null} under_way
 * @property {string} from
 * @property {string[]} last_time
 * @property {boolean} new_traveller
 * @property {Way[]} ways
 * @property {string} no_road
 * @property {[string, string][]} reached
 */

/** @param {string} id */
const pathOf = (id) => `campaigns/${encodeURIComponent(id)}`;

/** `pinned` says that the player chose where to start. @param {Offers} offers @param {boolean} pinned */
function whereTo(offers, pinned) {
  const path = pathOf(offers.id);
  const ways = el("div", { class: "choices", role: "group", "aria-labelledby": "onward-question" });
  const traveller = el("input", { type: "text", autocomplete: "off", dir: "auto", placeholder: "Who goes?" });
  const from = el("select", {}, offers.reached.map(([value, name]) => el("option", { value, selected: value === offers.from }, name)));
  const dialog = el(
    "dialog",
    { id: "onward", "aria-labelledby": "onward-title", onclose: () => dialog.remove() },
    el(
      "div",
      { class: "paper" },
      el("h2", { id: "onward-title" }, el("bdi", {}, offers.name), `, journey ${offers.journeys.length + 1}`),
      el("ul", { class: "last-time" }, offers.last_time.map((line) => el("li", { dir: "auto" }, line))),
      offers.new_traveller && el("label", { class: "field" }, el("span", {}, "The new traveller"), traveller),
      el("label", { class: "field" }, el("span", {}, "Set out from"), from),
      el("h3", { id: "onward-question", class: "capitals" }, "Where to?"),
      ways,
      el("div", { class: "notice", role: "alert" }),
      button({ class: "close", "aria-label": "Close" }, () => dialog.close(), "×"),
    ),
  );

  /** @param {Way} way */
  const choice = (way) =>
    button(
      { class: way.suggested ? "choice suggested" : "choice", autofocus: way.suggested && !offers.new_traveller },
      () =>
        patiently(ways, async () => {
          const { name } = await ask(`${path}/journeys`, { from: way.from, to: way.to, traveller: traveller.value });
          dialog.close();
          location.assign(playAddress(name));
        }),
      el("span", { class: "label", dir: "auto" }, way.label),
      way.detail && el("span", { class: "detail", dir: "auto" }, way.detail),
    );
  /** @param {Way[]} found */
  const show = (found) =>
    fill(ways, found.map(choice), !found.length && el("p", { class: "hint" }, "No road leads on from there this time. Choose another place."));

  from.addEventListener("change", () => {
    const chosen = from.value;
    fill(ways);
    // Not held by `ways`, so that a quick second choice is never dropped.
    patiently(el("div"), async () => {
      const found = await ask(`${path}/offers?${new URLSearchParams(chosen === offers.from && !pinned ? {} : { from: chosen })}`);
      if (from.value === chosen) show(found.ways);
    });
  });
  dialog.addEventListener("mousedown", (/** @type {MouseEvent} */ event) => event.target === dialog && event.detail < 2 && dialog.close());
  show(offers.ways);
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * A place may have been chosen already, to start `from` or to go `to`.
 * @param {string} id
 * @param {{from?: string, to?: string}} [chosen]
 */
export async function carryOn(id, { from = "", to = "" } = {}) {
  /** @type {Offers} */
  const offers = await ask(`${pathOf(id)}/offers?${new URLSearchParams({ from, to })}`);
  if (offers.under_way) return location.assign(playAddress(offers.under_way));
  whereTo(offers, Boolean(from));
  if (offers.no_road) notify(offers.no_road);
}

/** @param {string} id @param {string} label @param {string} [spoken] */
export function onwardButton(id, label, spoken) {
  const node = button({ class: "choice suggested", "aria-label": spoken }, () => patiently(node, () => carryOn(id)), label);
  return node;
}
