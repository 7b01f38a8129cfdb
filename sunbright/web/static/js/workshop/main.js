// @ts-check
// The zine workshop's page.

import "../dialogs.js";
import "./order.js";
import { ask } from "../api.js";
import { button, el, fill } from "../dom.js";
import { hush, patiently } from "../notice.js";
import { download } from "../printing.js";
import { change, chooseFiles, complain, dialog, edit, flush, id, PICTURES, part, path, start, view, watch } from "./bench.js";
import { announce, showCards } from "./cards.js";
import { openEditor } from "./editor.js";
import { leafThrough } from "./leaves.js";
import { openPrinting } from "./print.js";
import { isSpread } from "./proofs.js";

/** @typedef {{zines: {id: string, title: string, entries: number | null, changed: number}[], worlds: [string, string][]}} Listing */

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const address = (/** @type {string} */ zine) => `/workshop/${encodeURIComponent(zine)}`;
const counted = (/** @type {number} */ n, /** @type {string} */ noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
const deal = /** @type {HTMLFormElement} */ (part("deal"));

/** @param {string} name @param {() => unknown} work */
const pressed = (name, work) => part(name).addEventListener("click", () => patiently(part(name), async () => work()));

function showZine() {
  /** @type {HTMLElement} */ (document.querySelector("main")).hidden = false;
  const { title, count = 0, week, campaign } = view.cover.table;
  const maps = view.pages.filter(isSpread).length;
  const dealt = count || (week && !maps ? 7 : 0);
  document.title = `${title || "Zine workshop"} · Sunbright`;
  fill(part("count"), campaign ? `The book of ${campaign}` : maps + dealt ? counted(maps + dealt, "map") : "No maps yet");
  const how = view.pages.length ? "Click a page to change it. Drag it into place, or press the arrow keys on its grip." : "Keep the maps that you like, and they gather here. Click the cover to make it your own.";
  fill(part("how"), dealt > 0 && `${counted(dealt, "map")} dealt from the file’s seed will follow these. `, how);
  part("undo").ariaDisabled = String(!view.can_undo);
  part("redo").ariaDisabled = String(!view.can_redo);
  const supply = () => chooseFiles("", true, (files) => patiently(part("missing"), () => change("missing", files)));
  const missing = [el("p", {}, `This zine names files that did not come with it: ${view.missing.join(", ")}.`), button({ class: "link" }, supply, "Add them")];
  fill(part("missing"), view.missing.length > 0 && missing);
  showCards();
}

/** @param {object} table */
async function add(table) {
  const page = crypto.randomUUID().slice(0, 8);
  await edit({ do: "add", page, table });
  announce("Added at the end.");
  return page;
}

async function showZines() {
  /** @type {Listing} */
  const { zines } = await ask("zines");
  const rows = zines.map((zine) => {
    const size = zine.entries === null ? "Cannot be opened" : counted(zine.entries, "part");
    const words = [el("bdi", { class: "label" }, zine.title || `Zine ${zine.id}`), el("span", { class: "detail" }, `${size} · ${WHEN.format(zine.changed * 1000)}`)];
    return el("li", {}, el("a", { href: address(zine.id), "aria-current": zine.id === id && "page" }, words));
  });
  fill(part("zines").querySelector("ul"), rows);
  dialog("zines").showModal();
}

/** @param {FormData} body */
async function openFile(body) {
  location.assign(address((await ask("zines/open", undefined, { method: "POST", body })).id));
}

/** With no zine named, it is the last one worked on, or else a new one. */
async function arrive() {
  /** @type {Listing} */
  const { zines, worlds } = await ask("zines");
  if (!id) return location.replace(address((zines[0] ?? (await ask("zines", {}))).id));
  watch(showZine);
  await start();
  const own = view.cover.table.setting;
  const offered = [["", own ? "The zine’s own" : worlds[0]?.[1]], ...worlds.slice(own ? 0 : 1)];
  fill(deal.setting, offered.map(([value, label]) => el("option", { value }, label)));
  const last = view.dealt[0]?.table ?? {};
  deal.setting.value = last.setting ?? "";
  deal.passages.value = last.passages ?? 0;
}

function dealAgain() {
  hush();
  edit({ do: "deal", setting: deal.setting.value, passages: Number(deal.passages.value) }).then(() => announce("New maps are on the table."), complain);
}

deal.addEventListener("submit", (event) => {
  event.preventDefault();
  dealAgain();
});
pressed("undo", () => view?.can_undo && change("undo").then(() => announce("Undone.")));
pressed("redo", () => view?.can_redo && change("redo").then(() => announce("Redone.")));
pressed("list", showZines);
pressed("begin", async () => location.assign(address((await ask("zines", {})).id)));
pressed("open", () => chooseFiles("", true, (files) => patiently(part("open"), () => openFile(files))));
pressed("save", () => flush().then(() => download(`${path}/file`, {})));
pressed("add-text", async () => openEditor(await add({ words: "" })));
pressed("add-picture", () => chooseFiles(PICTURES, true, (files) => patiently(part("add-picture"), () => change("pictures/page", files))));
pressed("add-ruled", () => add({ ruled: true }));
pressed("add-prompts", () => add({ oracles: true }));
part("leaf").addEventListener("click", leafThrough);
part("print").addEventListener("click", openPrinting);
arrive().catch(complain);
