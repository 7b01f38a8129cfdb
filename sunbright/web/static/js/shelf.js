// The shelf: saved journeys, opening a file, and binding ticked ones into a zine.

import { ask, journeyPath, playAddress } from "./api.js";
import "./dialogs.js";
import { byId, el, fill } from "./dom.js";
import { notify, patiently } from "./notice.js";
import { download, pageFields } from "./printing.js";
import "./start.js";

const ENDINGS = { arrived: "Arrived", "turned-back": "Turned back", dead: "Never came home" };
let ticked = []; // In the order ticked, which is the order bound.

function tick(name, on) {
  ticked = [...ticked.filter((other) => other !== name), ...(on ? [name] : [])];
  showTicks();
}

function showTicks() {
  for (const box of document.querySelectorAll(".tick input")) {
    box.checked = ticked.includes(box.value);
    box.nextElementSibling.textContent = box.checked ? ticked.indexOf(box.value) + 1 : "";
  }
  byId("binding").hidden = !ticked.length;
  byId("ticked").textContent = `${ticked.length} ${ticked.length === 1 ? "journey" : "journeys"} ticked`;
}

function card(one) {
  if (one.error) return el("li", { class: "card damaged" }, el("h3", {}, one.name), el("p", {}, one.error));
  const progress = ENDINGS[one.status] ?? `${one.crossed} of ${one.passages} crossed`;
  const facts = [progress, one.rules, one.traveller].filter(Boolean);
  const src = `/api/${journeyPath(one.name)}/thumbnail.png?${one.revision}`;
  const onchange = (event) => tick(one.name, event.target.checked);
  return el(
    "li",
    { class: "card" },
    el(
      "a",
      { href: playAddress(one.name) },
      el("img", { loading: "lazy", src, alt: "", width: 210, height: 148 }),
      el("h3", { dir: "auto" }, one.title),
      el("p", {}, facts.join(" · ")),
    ),
    el(
      "label",
      { class: "tick", title: "Put it in a zine" },
      el("input", { type: "checkbox", value: one.name, "aria-label": `Put ${one.title} in a zine`, onchange }),
      el("span", { "aria-hidden": "true" }),
    ),
  );
}

async function showShelf() {
  try {
    const cards = await ask("journeys");
    fill(byId("cards"), cards.map(card));
    byId("empty").hidden = cards.length > 0;
    byId("shelved").hidden = !cards.length;
    ticked = ticked.filter((name) => cards.some((one) => one.name === name));
    showTicks();
  } catch (error) {
    notify(error.message);
  }
}

function openFile(file) {
  if (!file) return;
  patiently(byId("open"), async () => {
    const { name } = await ask(`open?file=${encodeURIComponent(file.name)}`, file);
    location.assign(playAddress(name));
  });
}

byId("open").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", (event) => {
  openFile(event.target.files[0]);
  event.target.value = "";
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (document.querySelector("dialog[open]")) return;
  event.preventDefault();
  openFile(event.dataTransfer.files[0]);
});

const order = byId("order");
fill(byId("page-fields"), pageFields("a4", "letter", "a5"));
order.addEventListener("submit", (event) => {
  event.preventDefault();
  patiently(order, async () => {
    const steps = await download("zine", { ...Object.fromEntries(new FormData(order)), names: ticked });
    fill(byId("steps"), steps.map((step) => el("p", {}, step.trim())));
  });
});
// They were for the zine as it was.
order.addEventListener("input", () => fill(byId("steps")));
byId("zine").addEventListener("close", () => fill(byId("steps")));

// This also fires on coming back from a journey, when the browser may show the page it kept.
addEventListener("pageshow", showShelf);
