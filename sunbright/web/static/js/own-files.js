// @ts-check
// The new journey's own files: choosing them, hearing what was made of them, and putting tables to uses.

import { ask } from "./api.js";
import { button, el, fill } from "./dom.js";

/** @typedef {{text: string, doubt: boolean}} Remark */
/** @typedef {{remarks: Remark[], tables: string[], references: string[], uses: string[]}} Report */

const FILES = { setting_file: "A setting file", tables_file: "Random tables", pack_file: "A pack list" };
const PART = /\.(svg|ttf|otf|ttc|toml)$/i;
/** @type {Report} */
const NOTHING = { remarks: [], tables: [], references: [], uses: [] };

/**
 * @param {File} file
 * @param {number} largest In bytes.
 * @returns {Promise<{name: string, data: string}>}
 */
function encoded(file, largest) {
  return new Promise((resolve, reject) => {
    if (file.size > largest) throw new Error(`${file.name} is over the limit of ${largest / 1e6} MB. Keep only the part you need.`);
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.webkitRelativePath || file.name, data: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(`Cannot read ${file.name}. If it has changed, choose it again.`));
    reader.readAsDataURL(file);
  });
}

/**
 * @param {string} name
 * @param {string} label
 * @param {(name: string) => void} changed
 * @param {object} [more] Further attributes of the input.
 */
function fileBox(name, label, changed, more = {}) {
  /** @type {HTMLInputElement} */
  const input = el("input", { type: "file", name, ...more });
  const show = () => {
    const file = input.files?.[0];
    Object.assign(clear, { hidden: !file, ariaLabel: `Remove ${file?.name ?? "the file"}` });
    changed(name);
  };
  const remove = () => {
    input.value = "";
    input.focus();
    show();
  };
  const clear = button({ class: "cross", hidden: true }, remove, "×");
  input.addEventListener("change", show);
  return { input, node: el("div", { class: "own-file" }, el("label", { class: "field" }, el("span", {}, label), input), clear) };
}

/**
 * @param {string} label
 * @param {string[]} values
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function picker(label, values, chosen, choose) {
  const option = (/** @type {string} */ value) => el("option", { value, selected: value === chosen }, value || "Choose");
  const list = el("select", { "aria-label": label, onchange: () => choose(list.value) }, ["", ...values].map(option));
  return el("div", { class: "field" }, el("span", { "aria-hidden": "true" }, label), list);
}

/**
 * @param {() => string} setting The built-in setting that is ticked.
 * @param {number} largest The most bytes in a file.
 */
export function ownFiles(setting, largest) {
  const remarks = el("ul", { class: "remarks", "aria-live": "polite" });
  const rows = el("div", { class: "uses" });
  const boxes = Object.entries(FILES).map(([name, label]) => fileBox(name, label, chosen));
  const parts = [
    fileBox("setting_parts", "The setting’s drawings and fonts", chosen, { multiple: true }),
    fileBox("setting_folder", "Or its whole folder", chosen, { webkitdirectory: true }),
  ];
  const partFields = el("div", { class: "fields files", hidden: true }, parts.map((box) => box.node));
  const node = el("div", { class: "own-files" }, el("div", { class: "fields files" }, boxes.map((box) => box.node)), partFields, remarks, rows);
  let report = NOTHING;
  /** @type {{table: string, use: string}[]} */
  let pairs = [];
  /** @type {Promise<boolean> | null} */
  let checking = null;
  let round = 0;

  async function asked() {
    const files = boxes.map(async ({ input }) => [input.name, input.files?.[0] ? await encoded(input.files[0], largest) : null]);
    const uses = pairs.filter(({ table, use }) => table && use).map(({ table, use }) => `${use}=${table}`);
    const beside = partFields.hidden ? [] : parts.flatMap(({ input }) => [...(input.files ?? [])]).filter(({ name }) => PART.test(name));
    if (beside.reduce((bytes, file) => bytes + file.size, 0) > largest) {
      throw new Error(`The setting’s files are over the limit of ${largest / 1e6} MB. Choose only those that it names.`);
    }
    const setting_parts = await Promise.all(beside.map((file) => encoded(file, largest)));
    return { setting: setting(), uses, setting_parts, ...Object.fromEntries(await Promise.all(files)) };
  }

  /** @param {string} name */
  function chosen(name) {
    partFields.hidden = !boxes[0].input.files?.length;
    if (name !== "pack_file") [pairs, report] = [[], NOTHING];
    check().then(() => node.scrollIntoView({ block: "nearest" }));
  }

  /** There is always one row left to fill in. */
  function showRows() {
    const focused = [...rows.querySelectorAll("select")].indexOf(document.activeElement);
    if (pairs.every(({ table, use }) => table && use)) pairs.push({ table: "", use: "" });
    const uses = [...report.references.map((name) => `[${name}]`), ...report.uses];
    const row = (/** @type {{table: string, use: string}} */ pair) => {
      const set = (/** @type {object} */ change) => {
        Object.assign(pair, change);
        if ((pair.table && pair.use) || Object.values(change).includes("")) check();
      };
      const drop = () => {
        pairs = pairs.filter((other) => other !== pair);
        check();
      };
      return el(
        "div",
        {},
        picker("Put the table", report.tables, pair.table, (table) => set({ table })),
        picker("To this use", uses, pair.use, (use) => set({ use })),
        pair.table && pair.use && button({ class: "cross", "aria-label": `Forget this use of ${pair.table}` }, drop, "×"),
      );
    };
    const hint = el("p", { class: "hint" }, "A table goes to the use that it is named for. You can choose another:");
    fill(rows, report.tables.length && [hint, pairs.map(row)]);
    rows.querySelectorAll("select")[focused]?.focus({ preventScroll: true });
  }

  /** Gives whether there is a new doubt for the player to think over. */
  function check() {
    round += 1;
    const mine = round;
    const run = async () => {
      let heard = NOTHING;
      try {
        const files = await asked();
        if (Object.keys(FILES).some((name) => files[name])) heard = await ask("setup/files", files);
      } catch (error) {
        heard = { ...report, remarks: [{ text: /** @type {Error} */ (error).message, doubt: true }] };
      }
      if (mine !== round) return checking ?? false;
      const known = new Set(report.remarks.map(({ text }) => text));
      [report, checking] = [heard, null];
      fill(remarks, report.remarks.map(({ text, doubt }) => el("li", { class: doubt && "doubt" }, text)));
      showRows();
      return report.remarks.some(({ text, doubt }) => doubt && !known.has(text));
    };
    checking = run();
    return checking;
  }

  /** Whether doubts have come in that the player has had no chance to read. */
  const hasNews = async () => (await checking) ?? false;

  return { node, asked, check, hasNews };
}
