// The form for a new journey.

import { ask, playAddress } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { notify, patiently } from "./notice.js";
import { ownFiles } from "./own-files.js";
import { select } from "./printing.js";

const form = byId("setup");
const FACES = " *([1-6][ ,]*){2,7}";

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

function folded(summary, ...fields) {
  const ontoggle = () => part.open && part.scrollIntoView({ block: "nearest" });
  const part = el("details", {}, el("summary", { class: "capitals" }, summary), el("div", {}, fields));
  // Not on the toggle itself, which also comes of going to a box at fault.
  part.firstChild.addEventListener("click", () => part.addEventListener("toggle", ontoggle, { once: true }));
  return part;
}

function travellerFields({ expedition: fields, ranges }) {
  const one = ({ name, label, kind, help, among }) => {
    if (kind === "switch") return check("checkbox", `own-${name}`, "yes", label, help);
    const input =
      kind === "list"
        ? select(label, `own-${name}`, [["", "As usual"], ...among.map((value) => [value, value])])
        : line(label, `own-${name}`, { type: kind, placeholder: "As usual", min: ranges[name]?.[0], max: ranges[name]?.[1] });
    return el("div", {}, input, el("span", { class: "detail" }, help));
  };
  const switches = fields.filter((field) => field.kind === "switch");
  const others = fields.filter((field) => field.kind !== "switch");
  return [
    [others, switches].map((some) => el("div", { class: "options" }, some.map(one))),
    el("p", { class: "hint" }, "You pick your wayfinder from the pack once you have seen it. All of this can be changed then too."),
  ];
}

function travellerWishes(fields, given) {
  const value = ({ name, kind, ticked }) => {
    const typed = given.get(`own-${name}`);
    return kind === "switch" ? ticked : kind === "number" ? Number(typed) : typed;
  };
  return Object.fromEntries(fields.filter(({ name }) => given.get(`own-${name}`)).map((field) => [field.name, value(field)]));
}

/** Goes to the box at fault, even if it is folded away. */
function pointAt(field) {
  const box = form.querySelector(`[name="own-${field}"], [name="${field}"]`);
  box?.closest("details")?.setAttribute("open", "");
  box?.focus();
}

function build(everything) {
  // Those that name a thing are picked while packing, when the pack can be seen.
  const offered = { ...everything, expedition: everything.expedition.filter((field) => field.kind !== "text") };
  const everyone = [...new Map(Object.values(offered.ready).flat().map((one) => [one.name, one])).values()];
  const ready = group("A ready traveller", "radio", "ready", everyone.map(({ name, blurb }) => [name, name, blurb]));
  const counts = [["", "Roll for it"], ...[1, 2, 3, 4, 5, 6].map((n) => [n, String(n)])];
  const traveller = folded("The expedition's traveller", travellerFields(offered));
  const options = group("Optional rules", "checkbox", "options", offered.options);
  const coded = el("p", { class: "detail" }, "The code gives the dice, rules and setting. If the map’s foot names a file, choose it below.");
  const files = ownFiles(() => form.elements.setting.value, offered.largest_file);
  fill(
    byId("setup-fields"),
    el(
      "div",
      { class: "fields" },
      line("Traveller", "traveller", { placeholder: "Who goes?" }),
      line("Date", "date", { placeholder: "In any calendar" }),
      select("Passages", "passages", counts),
      line("Campaign", "campaign", { placeholder: "Name one to begin it", maxlength: 60 }),
    ),
    group("Rules", "radio", "rules", offered.rules),
    group("Setting", "radio", "setting", offered.settings),
    check("checkbox", "journal", "yes", "Keep a journal", "The map is left whole, and you write on the pages after it."),
    options,
    ready,
    traveller,
    folded(
      "Title, seed and your own files",
      el(
        "div",
        { class: "fields" },
        line("Title", "title", { placeholder: "From the setting" }),
        line("Seed", "seed", { placeholder: "The same seed, the same map" }),
        line("Map code", "map", { placeholder: "From a printed map’s foot", autocapitalize: "characters", spellcheck: "false" }),
        line("Dice faces", "faces", { placeholder: "Along the route, like 1 3 4", pattern: FACES, title: "Two to seven faces from 1 to 6, like 1 3 4" }),
      ),
      coded,
      check("checkbox", "unnamed", "yes", "Leave the names blank", "You name every Passage yourself."),
      files.node,
    ),
  );
  const suit = () => {
    const rules = form.elements.rules.value;
    const campaign = Boolean(form.elements.campaign.value.trim());
    form.elements.map.disabled = campaign;
    const code = !campaign && Boolean(form.elements.map.value.trim());
    coded.hidden = !code;
    for (const name of ["rules", "setting"]) {
      const choice = form.elements[name][0].closest("fieldset");
      choice.hidden = choice.disabled = code;
    }
    traveller.hidden = code || !(rules in offered.fixed);
    options.hidden = options.disabled = code || !offered.take_options.includes(rules);
    ready.hidden = traveller.hidden;
    for (const radio of form.elements.ready) {
      radio.closest("label").hidden = !offered.ready[rules].some(({ name }) => name === radio.value);
      if (radio.checked && radio.closest("label").hidden && !ready.hidden) form.elements.ready[0].checked = true;
    }
    // What the rules settle, or the faces or a code, is not asked.
    const fixed = offered.fixed[rules] ?? [];
    for (const { name } of offered.expedition) {
      const input = form.elements[`own-${name}`];
      input.disabled = input.closest(".options > *").hidden = traveller.hidden || fixed.includes(name);
      const detail = input.closest(".options > *").querySelector(".detail");
      if (detail && !input.disabled) detail.textContent = offered.purposes[rules][name];
    }
    form.elements.faces.disabled = code || campaign;
    form.elements.passages.disabled = code || campaign || Boolean(form.elements.faces.value.trim());
  };
  form.addEventListener("input", suit);
  form.addEventListener("change", (event) => event.target.name === "setting" && files.check());
  // A fault in a folded part could not be shown.
  form.addEventListener("invalid", (event) => event.target.closest("details")?.setAttribute("open", ""), true);
  suit();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const given = new FormData(form);
    patiently(form, async () => {
      if (await files.hasNews()) {
        notify("Read the remarks on your files, then drop the dice.");
        files.node.closest("details").open = true;
        return files.node.scrollIntoView({ block: "nearest" });
      }
      const asked = {
        ...Object.fromEntries(["rules", "seed", "map", "campaign", "title", "traveller", "date"].map((key) => [key, given.get(key) ?? undefined])),
        options: given.getAll("options"),
        passages: Number(given.get("passages")) || null,
        unnamed: given.has("unnamed"),
        journal: given.has("journal"),
        faces: (given.get("faces")?.match(/\d/g) ?? []).map(Number),
        ...(await files.asked()),
        expedition: {
          ...offered.ready[given.get("rules")]?.find(({ name }) => name === given.get("ready"))?.keywords,
          ...travellerWishes(offered.expedition, given),
        },
      };
      const made = await ask("journeys", asked).catch((error) => {
        notify(error.message);
        pointAt(error.field);
      });
      if (!made) return;
      byId("start").close();
      location.assign(playAddress(made.name));
    });
  });
}

ask("setup").then(build, (error) => notify(error.message));
