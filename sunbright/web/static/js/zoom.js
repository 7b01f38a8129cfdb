// @ts-check
// Pans and zooms a picture in a box that scrolls: by mouse, wheel, pinch and keys.

const MOST_PX_A_MM = 9;
const STEP = 1.5;
const DRAG_PX = 5;

/**
 * @param {HTMLElement} viewport
 * @param {HTMLElement} picture
 * @param {[number, number]} size in mm
 * @returns {(inward: boolean) => void}
 */
export function zoomable(viewport, picture, [width, height]) {
  const fitted = () => Math.min(viewport.clientWidth / width, viewport.clientHeight / height) * 0.995;
  let scale = 0;
  let whole = true; // If so, it stays whole in a smaller window.

  /** Keeps still the point at x, y in the window. @param {number} by @param {number} [x] @param {number} [y] */
  function zoom(by, x, y) {
    const [frame, before] = [viewport.getBoundingClientRect(), picture.getBoundingClientRect()];
    const [atX, atY] = [x ?? frame.left + frame.width / 2, y ?? frame.top + frame.height / 2];
    scale = Math.max(fitted(), Math.min(MOST_PX_A_MM, scale * by));
    whole = scale <= fitted();
    picture.style.width = `${width * scale}px`;
    picture.style.height = `${height * scale}px`;
    const after = picture.getBoundingClientRect();
    viewport.scrollLeft += after.left + ((atX - before.left) / before.width) * after.width - atX;
    viewport.scrollTop += after.top + ((atY - before.top) / before.height) * after.height - atY;
  }

  viewport.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      zoom(STEP ** -Math.max(-1, Math.min(1, event.deltaY / 120)), event.clientX, event.clientY);
    },
    { passive: false },
  );
  viewport.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey) return;
    if (event.key === "+" || event.key === "=") zoom(STEP);
    if (event.key === "-") zoom(1 / STEP);
  });

  let dragged = 0;
  viewport.addEventListener("pointerdown", () => {
    dragged = 0;
  });
  viewport.addEventListener("pointermove", (event) => {
    const held = event.pointerType === "mouse" && event.buttons === 1;
    viewport.classList.toggle("held", held);
    if (!held) return;
    dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
    viewport.scrollBy(-event.movementX, -event.movementY);
  });
  viewport.addEventListener("dragstart", (event) => event.preventDefault());
  // The end of a drag is no click on what lies under it.
  const ignoreDrag = (/** @type {MouseEvent} */ event) => {
    if (dragged < DRAG_PX || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  };
  viewport.addEventListener("click", ignoreDrag, true);

  let apart = 0;
  const pinch = (/** @type {TouchEvent} */ { touches: [a, b] }) => {
    const now = a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
    if (a && b && apart) zoom(now / apart, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
    apart = now;
  };
  for (const name of /** @type {const} */ (["touchstart", "touchmove", "touchend"])) viewport.addEventListener(name, pinch);

  addEventListener("resize", () => zoom(whole ? 0 : 1));
  zoom(1);
  return (inward) => zoom(inward ? STEP : 1 / STEP);
}
