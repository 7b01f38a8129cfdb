// What stands on the map: the traveller's marker, and dice that drop and can be dragged.

import { ask, newestOnly } from "./api.js";
import { die } from "./die.js";
import { byId, calm, el, fill } from "./dom.js";
import { pageSize, pointOf, put } from "./sheet.js";

const LEAST_DRAG_MM = 1.5;
const [sheet, marker, handles] = ["sheet", "marker", "handles"].map(byId);

export function showMarker(view) {
  const [x, y] = view.marker;
  put(marker, { x, y }).hidden = !["travel", "tally"].includes(view.situation.stage);
}

export const dieMover = (view) => view.choices.find((choice) => choice.pick?.of === "die" && choice.place);

export function dropDice(dice) {
  if (calm()) return;
  const falling = dice.map((one, n) => {
    const piece = put(el("div", { class: "piece falling" }, die(one.face)), one);
    piece.style.setProperty("--n", n);
    return piece;
  });
  fill(byId("cup"), falling);
  falling.at(-1).addEventListener("animationend", () => falling.forEach((piece) => piece.remove()));
  const hidden = { opacity: 0.12 };
  for (const layer of ["country", "ink"]) byId(layer).animate([hidden, { ...hidden, offset: 0.5 }, { opacity: 1 }], 950);
}

export function showHandles(game) {
  const mover = dieMover(game.view);
  fill(handles, mover?.pick.among.map(({ value }) => handle(game, mover, value)));
}

function handle(game, mover, which) {
  const home = game.view.dice[which];
  const grip = put(el("div", { class: "piece grip", title: "Drag this die" }), home);
  const held = el("div", { class: "piece held" }, die(home.face));
  const shadow = el("div", { class: "piece landing" });
  const landing = newestOnly(
    (at) => ask(`${game.path}/landing`, { die: which, at }),
    (at) => put(shadow, at),
  );
  let grabbed = null;
  const wanted = (event) => {
    const { x, y } = pointOf(event);
    const within = (mm, most) => Math.min(most, Math.max(0, mm));
    return { x: within(home.x + x - grabbed.x, pageSize.width), y: within(home.y + y - grabbed.y, pageSize.height) };
  };
  const letGo = () => {
    grabbed = null;
    landing.cancel();
    held.remove();
    shadow.remove();
    grip.classList.remove("lifted");
  };
  grip.addEventListener("pointerdown", (event) => {
    if (event.button || game.busy) return;
    event.preventDefault();
    grip.setPointerCapture(event.pointerId);
    grabbed = pointOf(event);
    grip.classList.add("lifted");
    sheet.append(put(shadow, home), put(held, home));
  });
  grip.addEventListener("pointermove", (event) => {
    if (!grabbed) return;
    put(held, wanted(event));
    landing.ask(wanted(event));
    game.expect([{ choice: mover.id, pick: which, at: wanted(event) }]);
  });
  grip.addEventListener("pointerup", async (event) => {
    if (!grabbed) return;
    const at = wanted(event);
    grabbed = null;
    if (Math.hypot(at.x - home.x, at.y - home.y) >= LEAST_DRAG_MM) await game.move(mover, { pick: which, at });
    letGo();
  });
  grip.addEventListener("pointercancel", letGo);
  // A drag is not also a click on the map.
  grip.addEventListener("click", (event) => event.stopPropagation());
  return grip;
}
