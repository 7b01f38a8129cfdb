// A button with data-opens shows that dialog; its cross, Escape or a click outside closes it.

import { byId } from "./dom.js";
import { hush } from "./notice.js";

for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.addEventListener("click", () => {
    hush();
    byId(opener.dataset.opens).showModal();
  });
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector(".close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("mousedown", (event) => {
    if (event.target === dialog && event.detail < 2) dialog.close();
  });
}
