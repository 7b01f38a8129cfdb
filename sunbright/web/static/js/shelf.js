// @ts-check
// The shelf: finding a saved journey, and opening a file.

import { ask, playAddress } from "./api.js";
import { remove, showBin } from "./bin.js";
import { showCampaigns } from "./campaigns.js";
import { shelfCard } from "./cards.js";
import "./dialogs.js";
import { fill } from "./dom.js";
import { notify, patiently } from "./notice.js";
import { recall, remember } from "./session.js";
import "./start.js";
import { keepTicksOf, showTicks, tick } from "./ticks.js";

const CARDS_AT_A_TIME = 120;
const TYPING_PAUSE_MS = 150;
const [list, empty, shelved, found, more, opener] = ["cards", "empty", "shelved", "found", "more", "open"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const [search, chooser] = ["search", "file"].map((id) => /** @type {HTMLInputElement} */ (document.getElementById(id)));
const sort = /** @type {HTMLSelectElement} */ (document.getElementById("sort"));

/** @type {import("./cards.js").Card[]} */
let journeys = [];
let newestRequest = 0;
let typingTimer = 0;

/** Only those near the window are drawn, so that a shelf of thousands opens at once. */
const nearTheEnd = new IntersectionObserver(
  (sightings) => sightings.some((one) => one.isIntersecting) && draw(list.children.length + CARDS_AT_A_TIME),
  { rootMargin: "100%" },
);

/** @param {number} upTo */
function draw(upTo) {
  list.append(...journeys.slice(list.children.length, upTo).map((one) => shelfCard(one, tick, remove)));
  showTicks();
  nearTheEnd.unobserve(more);
  if (list.children.length < journeys.length) nearTheEnd.observe(more);
}

const place = () => ({ drawn: list.children.length, scrolled: scrollY });

/** @param {ReturnType<typeof place>} [left] Where the player was, if not where they are. */
async function showShelf(left) {
  newestRequest += 1;
  const [request, words] = [newestRequest, search.value.trim()];
  try {
    const [cards] = await Promise.all([ask(`journeys?${new URLSearchParams({ words, sort: sort.value })}`), showBin(), showCampaigns()]);
    if (request !== newestRequest) return;
    const { drawn, scrolled } = left ?? place();
    journeys = cards;
    shelved.hidden = !words && !journeys.length;
    empty.hidden = !shelved.hidden;
    const count = `${journeys.length || "No"} ${journeys.length === 1 ? "journey" : "journeys"}`;
    found.textContent = words ? `${count} with “${words}” in the title, traveller or notes.` : "Tick journeys to bind them into a zine.";
    if (!words) keepTicksOf(new Set(journeys.filter((one) => !one.error).map((one) => one.name)));
    fill(list);
    draw(Math.max(drawn, CARDS_AT_A_TIME));
    scrollTo(0, scrolled);
  } catch (error) {
    notify(/** @type {Error} */ (error).message);
  }
}

/** @param {File | undefined} file */
function openFile(file) {
  if (!file) return;
  patiently(opener, async () => {
    const { name, later } = await ask(`open?file=${encodeURIComponent(file.name)}`, file);
    const news = `${file.name} is from earlier in this journey. This is the shelf's later copy, which has gone further.`;
    if (later) remember("arrival", { address: playAddress(name), news });
    location.assign(playAddress(name));
  });
}

opener.addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  openFile(chooser.files?.[0]);
  chooser.value = "";
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (document.querySelector("dialog[open]")) return;
  event.preventDefault();
  openFile(event.dataTransfer?.files[0]);
});

search.addEventListener("input", () => {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => showShelf({ ...place(), drawn: 0 }), TYPING_PAUSE_MS);
});
sort.addEventListener("change", () => showShelf());
addEventListener("shelf-changed", () => showShelf());

// The browser would scroll before there are any cards to scroll through.
history.scrollRestoration = "manual";
addEventListener("pagehide", () => remember("shelf", { words: search.value, sort: sort.value, ...place() }));
// This also fires on coming back from a journey, when the browser may show the page it kept.
addEventListener("pageshow", () => {
  const left = recall("shelf", { words: "", sort: "newest", drawn: 0, scrolled: 0 });
  [search.value, sort.value] = [left.words, left.sort];
  showShelf(left);
});
