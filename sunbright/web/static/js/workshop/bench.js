// @ts-check
// The zine as the server keeps it, and the edits on their way there.

import { ask } from "../api.js";
import { remembered } from "../dom.js";
import { notify } from "../notice.js";

/**
 * A card's `table` holds its keys in the zine's file. Its `look` changes whenever its picture would.
 * @typedef {{id: string, kind: string, table: Record<string, any>, look: string}} Card
 * @typedef {{cover: Card, pages: Card[], dealt: Card[], missing: string[], can_undo: boolean, can_redo: boolean, notice?: string}} View
 * @typedef {{page: string, key: string, value: string, knew: string[]}} Typed
 */

const PAUSE_MS = 500;
export const id = decodeURIComponent(location.pathname.split("/")[2] ?? "");
export const path = `zines/${encodeURIComponent(id)}`;
export const part = (/** @type {string} */ name) => /** @type {HTMLElement} */ (document.getElementById(name));
export const dialog = (/** @type {string} */ name) => /** @type {HTMLDialogElement} */ (part(name));
export const complain = (/** @type {Error} */ error) => notify(error.message);

/** @type {View} */
export let view;
/** @type {(() => void)[]} */
const watchers = [];
export const watch = (/** @type {() => void} */ watcher) => watchers.push(watcher);
export const cardCalled = (/** @type {string} */ page) => [view.cover, ...view.pages, ...view.dealt].find((card) => card.id === page);

const otherTabs = new BroadcastChannel(path);
/** @type {Promise<unknown>} */
let line = Promise.resolve();

/** One request at a time, so that edits arrive in the order they were made. @param {() => Promise<View>} request */
function inTurn(request) {
  const done = line.then(async () => {
    view = await request();
    for (const watcher of watchers) watcher();
    if (view.notice) notify(view.notice);
  });
  line = done.catch(() => {});
  return done;
}

export const refresh = () => inTurn(() => ask(path));

/** @param {string} route @param {object} body */
async function post(route, body) {
  const answer = await (body instanceof FormData ? ask(`${path}/${route}`, undefined, { method: "POST", body }) : ask(`${path}/${route}`, body));
  otherTabs.postMessage("changed");
  return answer;
}

// Words wait in the browser's store until the server has them, so a reload or a stopped server loses none.
const UNSENT = `sunbright/${path}/`;
/** @type {Map<string, Typed>} */
const unsent = new Map();
let pause = 0;

/** @param {string} box */
async function sendTyped(box) {
  const typed = unsent.get(box);
  if (!typed) return view;
  const { value } = typed;
  typed.knew.push(value);
  remembered.set(box, typed);
  const forget = () => {
    if (unsent.get(box)?.value !== value) return;
    unsent.delete(box);
    if (remembered.get(box)?.value === value) remembered.set(box, null);
  };
  const answer = await post("edit", { edit: { do: "set", ...typed } }).catch((error) => {
    if (error.field === "page") forget(); // A name for a map that is gone.
    throw error;
  });
  forget();
  return answer;
}

/** Sends all that has been typed, and waits for every edit before it. */
export function flush() {
  clearTimeout(pause);
  return Promise.all([...[...unsent.keys()].map((box) => inTurn(() => sendTyped(box))), line]);
}

/** @param {string} page @param {string} key */
export const unsentIn = (page, key) => unsent.get(`${UNSENT}${page}/${key}`)?.value;

/** `was` is what the box held before. @param {string} page @param {string} key @param {string} value @param {string} was */
export function type(page, key, value, was) {
  const box = `${UNSENT}${page}/${key}`;
  const typed = { page, key, value, knew: unsent.get(box)?.knew ?? [was] };
  unsent.set(box, typed);
  remembered.set(box, typed);
  clearTimeout(pause);
  pause = setTimeout(() => flush().catch(complain), PAUSE_MS);
}

/** @param {string} route @param {object} body */
export function change(route, body = {}) {
  flush().catch(complain);
  return inTurn(() => post(route, body));
}

export const edit = (/** @type {object} */ asked) => change("edit", { edit: asked });

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export async function start() {
  await refresh();
  for (const box of storedKeys()) if (box.startsWith(UNSENT)) unsent.set(box, remembered.get(box));
  const catchUp = () => flush().then(refresh).catch(complain);
  otherTabs.addEventListener("message", catchUp);
  addEventListener("server-back", catchUp);
  addEventListener("focus", catchUp); // The file may have been edited by hand meanwhile.
  await flush();
}

/** Asks for files. Nothing is called if the maker thinks better of it. @param {string} accept @param {boolean} multiple @param {(files: FormData) => void} use */
export function chooseFiles(accept, multiple, use) {
  const input = /** @type {HTMLInputElement} */ (part("file"));
  Object.assign(input, { accept, multiple, value: "" });
  input.onchange = () => {
    const files = new FormData();
    for (const file of input.files ?? []) files.append("file", file);
    if (files.has("file")) use(files);
  };
  input.click();
}

export const PICTURES = ".png,.jpg,.jpeg,.svg";
