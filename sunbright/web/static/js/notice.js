// Says what went wrong, where the player is looking.

import { button, el, fill } from "./dom.js";

export function hush() {
  for (const place of document.querySelectorAll(".notice")) fill(place);
}

/** Takes back a message that no longer holds, and leaves any other. */
export function withdraw(message) {
  for (const place of document.querySelectorAll(".notice")) if (place.firstChild?.textContent === message) fill(place);
}

export function notify(message) {
  const place = document.querySelector("dialog[open] .notice") ?? document.querySelector("#notice");
  if (place.firstChild?.textContent === message) return;
  fill(place, el("p", {}, message), button({ class: "close", "aria-label": "Dismiss" }, hush, "×"));
  place.scrollIntoView({ block: "nearest" });
}

/** Runs slow work for a form or button once at a time, and reports a refusal. */
export async function patiently(node, work) {
  if (node.ariaBusy === "true") return;
  node.ariaBusy = "true";
  hush();
  try {
    await work();
  } catch (error) {
    notify(error.message);
  } finally {
    node.ariaBusy = "false";
  }
}
