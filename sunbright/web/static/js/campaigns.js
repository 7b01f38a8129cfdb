// @ts-check
// The campaigns on the shelf.

import { ask } from "./api.js";
import { el, fill } from "./dom.js";
import { onwardButton } from "./onward.js";

/**
 * One that cannot be opened has only its names and an `error`.
 * @typedef {{id: string, name: string, error?: string, journeys: string[], here: string, under_way: string | null}} Campaign
 */

/** @param {Campaign} one */
function card(one) {
  const heading = el("h3", { dir: "auto" }, one.name);
  if (one.error) return el("li", { class: "paper" }, el("div", {}, heading, el("p", {}, one.error)));
  const count = one.journeys.length;
  const where = one.under_way ? `Journey ${count} is under way` : `${count} ${count === 1 ? "journey" : "journeys"} · at ${one.here}`;
  const label = one.under_way ? "Carry on" : "Set out";
  return el("li", { class: "paper" }, el("div", {}, heading, el("p", { class: "detail" }, where), el("a", { class: "link", href: `/campaign/${encodeURIComponent(one.id)}`, "aria-label": `Atlas of ${one.name}` }, "Atlas")), onwardButton(one.id, label, `${label}: ${one.name}`));
}

export async function showCampaigns() {
  /** @type {Campaign[]} */
  const campaigns = await ask("campaigns");
  const section = /** @type {HTMLElement} */ (document.getElementById("campaigns"));
  section.hidden = !campaigns.length;
  fill(section.querySelector("ul"), campaigns.map(card));
}
