// Starts the play page, and wires its tools and keys.

import { journeyPath } from "./api.js";
import "./dialogs.js";
import { byId, fill, remembered } from "./dom.js";
import { Game } from "./game.js";
import { noteUnder } from "./journal.js";
import { pressed, showChoices } from "./leaf.js";
import { patiently } from "./notice.js";
import { download, pageFields, select } from "./printing.js";
import { showRules } from "./rules.js";
import { comeClose } from "./sheet.js";
import { isTyping, returnToBox } from "./typing.js";

const game = new Game(journeyPath(decodeURIComponent(location.pathname.split("/").pop())));

function step(way, byKey = true) {
  if (byId(way).ariaDisabled !== "true") game.step(way, byKey && document.activeElement === byId(way));
}

for (const way of ["undo", "redo"]) byId(way).addEventListener("click", (event) => step(way, !event.detail));

byId("own-dice").checked = remembered.get("own-dice", false);
byId("own-dice").addEventListener("change", () => {
  remembered.set("own-dice", game.ownDice);
  if (game.view) showChoices(game);
});

byId("open-rules").addEventListener("click", () => showRules(game.path));

byId("zoom").addEventListener("click", () => {
  comeClose(byId("zoom").ariaPressed !== "true");
  if (game.view) game.lookAtTraveller();
});

byId("sheet").addEventListener("click", (event) => {
  const note = noteUnder(event);
  if (note !== null && !game.busy) game.open("edit", note);
});

const order = byId("order");
const resolutions = [300, 600, 150, 96].map((dpi) => [dpi, `${dpi} dpi`]);
fill(byId("page-fields"), pageFields("a5", "a4", "letter"), select("A PNG’s detail", "dpi", resolutions));
order.addEventListener("submit", (event) => {
  event.preventDefault();
  const wanted = Object.fromEntries(new FormData(order, event.submitter));
  wanted.dpi = Number(wanted.dpi);
  wanted.no_save = "no_save" in wanted;
  patiently(order, () => download(`${game.path}/download`, wanted));
});

addEventListener("click", (event) => returnToBox(game, event));
addEventListener("keydown", (event) => {
  // A key held down would take one choice after another.
  if (event.repeat && event.key === "Enter" && !event.target.matches("textarea")) return event.preventDefault();
  if (document.querySelector("dialog[open]") || event.altKey || event.isComposing) return;
  if (!event.ctrlKey && !event.metaKey) return isTyping(game, event) || pressed(event);
  // Once there has been typing in a box, these keys belong to the box.
  if (event.key.toLowerCase() !== "z" || event.target.dataset.typed) return;
  event.preventDefault();
  step(event.shiftKey ? "redo" : "undo");
});
addEventListener("input", (event) => {
  if (event instanceof InputEvent) event.target.dataset.typed = "yes";
});

addEventListener("focus", () => game.lookAgain());
addEventListener("server-back", () => game.drafts.save().then(() => game.lookAgain()));
game.load();
