// The form for a new journey.

import { ask, playAddress } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { notify, patiently } from "./notice.js";
import { select } from "./printing.js";

const form = byId("setup");

const check = (type, name, value, label, detail, checked = false) =>
  el(
    "label",
    { class: "check" },
    el("input", { type, name, value, checked }),
    el("span", {}, el("span", { class: "label" }, label), detail && el("span", { class: "detail" }, detail)),
  );

const group = (legend, type, name, rows) =>
  el(
    "fieldset",
    {},
    el("legend", {}, legend),
    el("div", { class: "options" }, rows.map((row, n) => check(type, name, ...row, type === "radio" && !n))),
  );

const line = (label, name, attributes) =>
  el("label", { class: "field" }, el("span", {}, label), el("input", { type: "text", name, autocomplete: "off", dir: "auto", ...attributes }));

const folded = (summary, ...fields) => el("details", {}, el("summary", { class: "capitals" }, summary), el("div", {}, fields));

function travellerFields(fields) {
  const one = ({ name, label, kind, help, among }) => {
    if (kind === "switch") return check("checkbox", `own-${name}`, "yes", label, help);
    const input =
      kind === "list"
        ? select(label, `own-${name}`, [["", "As usual"], ...among.map((value) => [value, value])])
        : line(label, `own-${name}`, { type: kind, placeholder: "As usual" });
    return el("div", {}, input, el("span", { class: "detail" }, help));
  };
  const switches = fields.filter((field) => field.kind === "switch");
  const others = fields.filter((field) => field.kind !== "switch");
  return [others, switches].map((some) => el("div", { class: "options" }, some.map(one)));
}

function travellerWishes(fields, given) {
  const value = ({ name, kind, ticked }) => {
    const typed = given.get(`own-${name}`);
    return kind === "switch" ? ticked : kind === "number" ? Number(typed) : typed;
  };
  return Object.fromEntries(fields.filter(({ name }) => given.get(`own-${name}`)).map((field) => [field.name, value(field)]));
}

function carried(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(`Cannot read ${file.name}. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

function build(offered) {
  const counts = [["", "Roll for it"], ...[1, 2, 3, 4, 5, 6].map((n) => [n, String(n)])];
  const traveller = folded("The expedition's traveller", travellerFields(offered.expedition));
  const options = group("Optional rules", "checkbox", "options", offered.options);
  fill(
    byId("setup-fields"),
    el(
      "div",
      { class: "fields" },
      line("Traveller", "traveller", { placeholder: "Who goes?" }),
      line("Date", "date", { placeholder: "In any calendar" }),
      select("Passages", "passages", counts),
    ),
    group("Rules", "radio", "rules", offered.rules),
    group("Setting", "radio", "setting", offered.settings),
    options,
    traveller,
    folded(
      "Title, seed and your own setting",
      el("div", { class: "fields" }, line("Title", "title", { placeholder: "From the setting" }), line("Seed", "seed", { placeholder: "The same seed, the same map" })),
      line("A setting file", "setting_file", { type: "file" }),
      check("checkbox", "unnamed", "yes", "Leave the names blank", "You name every Passage yourself."),
    ),
  );
  const plain = () => form.elements.rules.value === "sunbright";
  const suit = () => {
    traveller.hidden = plain();
    options.hidden = options.disabled = !plain();
  };
  form.addEventListener("change", suit);
  suit();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const given = new FormData(form);
    const file = given.get("setting_file");
    patiently(form, async () => {
      const { name } = await ask("journeys", {
        ...Object.fromEntries(["rules", "setting", "seed", "title", "traveller", "date"].map((key) => [key, given.get(key)])),
        options: given.getAll("options"),
        passages: Number(given.get("passages")) || null,
        unnamed: given.has("unnamed"),
        setting_file: file.name ? await carried(file) : null,
        expedition: plain() ? {} : travellerWishes(offered.expedition, given),
      });
      byId("start").close();
      location.assign(playAddress(name));
    });
  });
}

ask("setup").then(build, (error) => notify(error.message));
