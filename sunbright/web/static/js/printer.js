// @ts-check
// Where a zine is going, and the steps for printing the file that was last downloaded.

import { el, fill } from "./dom.js";
import { select } from "./printing.js";
import { recall, remember } from "./session.js";

/**
 * The fields `for`, `printer` and `spot`. Each that would do nothing, `paper` too, is put away.
 * @param {HTMLFormElement} form
 */
export function printerFields(form) {
  const fields = [
    select("For", "for", [
      ["", "My printer"],
      ["shop", "A print shop"],
      ["riso", "A risograph"],
      ["screen", "A screen"],
      ["store", "A store"],
    ]),
    select("It prints", "printer", [
      ["duplex", "Both sides"],
      ["one-sided", "One side"],
      ["face-up", "One, face up"],
    ]),
    el(
      "label",
      { class: "field" },
      el("span", {}, "Spot colour"),
      el("input", { type: "text", name: "spot", placeholder: "None: CMYK", autocomplete: "off" }),
    ),
  ];
  const tidy = () => {
    const going = new FormData(form).get("for") ?? "";
    const onSheets = going === "" || going === "riso";
    for (const [name, wanted] of Object.entries({ printer: onSheets, paper: onSheets, spot: going === "shop" })) {
      const box = /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name));
      if (box) box.disabled = !wanted;
      box?.closest("label")?.toggleAttribute("hidden", !wanted);
    }
  };
  form.addEventListener("change", tidy);
  queueMicrotask(tidy);
  return fields;
}

/**
 * They stay until the next download, through a reload too: they are read at the printer, some time later.
 * @param {HTMLElement} place
 * @param {string[]} [lines] Left out, they are those that it last showed.
 */
export function showSteps(place, lines) {
  const key = `steps ${location.pathname}`;
  if (lines) remember(key, lines);
  fill(place, (lines ?? recall(key, [""])).filter(Boolean).map((line) => el("p", {}, line.trim())));
  if (lines) place.scrollIntoView({ block: "nearest" });
}
