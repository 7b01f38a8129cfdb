// @ts-check
// Puts the server's SVG on a layer. Little changes from move to move, so only its new lines are parsed.
// It has a line for each mark, glyph and run of text, and the player's words in it are escaped.

const SVG = "http://www.w3.org/2000/svg";
/** A layer's marks count as one. */
const PARTS = /<g id=.*?\n<\/g>[^\n]*|[^\n]+/gs;
const DEFINED = /<g id="([^"]+)">(.*?)<\/g>|<path id="([^"]+)" d="([^"]*)"/gs;
const STRAIGHT_RUN = /(?:<use xlink:href="[^"]+" x=[^>]+>)+/g;
const GLYPH = /#([^"]+)" x="([^"]+)"(?: y="([^"]+)")?/g;
const STAMP = /<use xlink:href="#([^"]+)"([^>]*)\/>/g;

/** The line that each element was made from. @type {WeakMap<Element, string>} */
const lineOf = new WeakMap();

/** @param {string} source @param {string} from @param {string} to */
function between(source, from, to) {
  const start = source.indexOf(from) + from.length;
  return source.slice(start, source.indexOf(to, start));
}

/** @param {string} source */
const wordsOf = (source) => between(source, '<g id="words" fill-rule="nonzero">', "\n</g>\n</svg>").split("\n").filter(Boolean);

/** @param {string} markup */
function parsed(markup) {
  const holder = document.createElementNS(SVG, "svg");
  holder.innerHTML = markup;
  return [...holder.children];
}

/**
 * Writes each stamp out in full, which browsers lay out in half the time, and makes one path of each straight
 * run of glyphs. An outline's steps are all relative, so it can start anywhere.
 * @param {string} markup
 * @param {string} source The whole drawing.
 */
function unstamped(markup, source) {
  if (!markup.includes("<use")) return markup;
  const defined = new Map([...between(source, "<defs>", "</defs>").matchAll(DEFINED)].map((one) => [one[1] ?? one[3], one[2] ?? one[4]]));
  /** @param {string} run */
  const welded = (run) => [...run.matchAll(GLYPH)].map(([, id, x, y = 0]) => `M${x} ${y}${defined.get(id)}`).join("");
  return markup
    .replace(STRAIGHT_RUN, (run) => `<path d="${welded(run)}"/>`)
    .replace(STAMP, (_, id, place) => {
      const drawing = defined.get(id) ?? "";
      return drawing.startsWith("<") ? `<g${place}>${drawing}</g>` : `<path${place} d="${drawing}"/>`;
    });
}

/**
 * Leaves in place what `group` already has of `lines`, so that the browser repaints only the rest.
 * @param {Element} group @param {string[]} lines @param {string} source
 * @returns {Element[]} What is new.
 */
function mend(group, lines, source) {
  /** @type {Map<string, Element[]>} */
  const spare = new Map();
  for (const old of group.children) {
    const line = lineOf.get(old) ?? "";
    spare.set(line, [...(spare.get(line) ?? []), old]);
  }
  const kept = lines.map((line) => spare.get(line)?.shift());
  for (const old of [...spare.values()].flat()) old.remove();
  const added = parsed(unstamped(lines.filter((_, n) => !kept[n]).join(""), source));
  const fresh = added.values();
  let next = group.firstElementChild;
  for (const [n, line] of lines.entries()) {
    const node = kept[n] ?? /** @type {Element} */ (fresh.next().value);
    lineOf.set(node, line);
    if (node === next) next = node.nextElementSibling;
    else group.insertBefore(node, next);
  }
  return added;
}

/**
 * The lettering that one drawing has and an earlier one had not.
 * @param {string} source
 * @param {string} [earlier]
 */
export function newLettering(source, earlier = "") {
  const old = new Set(earlier.split("\n"));
  return parsed(wordsOf(source).filter((line) => !old.has(line)).join("").replace(STAMP, ""));
}

/**
 * @param {Element} layer
 * @param {string} source
 * @returns {Element[]} The new lettering.
 */
export function redraw(layer, source) {
  const root = source.slice(0, source.indexOf("\n"));
  if (!layer.firstElementChild) layer.append(...parsed(`${root}<g></g><g fill-rule="nonzero"></g></svg>`));
  const [marks, words] = /** @type {Element} */ (layer.firstElementChild).children;
  // The first part is a white ground, and the sheet has its own paper.
  mend(marks, between(source, "</defs>", '<g id="words"').match(PARTS)?.slice(1) ?? [], source);
  return mend(words, wordsOf(source), source);
}
