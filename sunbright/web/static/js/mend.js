// Changes one drawing into the next by its differences, so that the browser repaints only those.

const sources = new WeakMap();
const GROUPS = "svg, defs, g[id]";

function sourceOf(node) {
  if (!sources.has(node)) sources.set(node, node.matches(GROUPS) ? node.cloneNode().outerHTML : node.outerHTML);
  return sources.get(node);
}

/** Gives `shown` the children of `wanted`, and returns those that it had to take from there. */
export function mend(shown, wanted) {
  const nodes = [...wanted.children];
  const needed = new Set(nodes.map(sourceOf));
  for (const old of [...shown.children]) if (!needed.has(sourceOf(old))) old.remove();
  const added = [];
  let next = shown.firstElementChild;
  for (const node of nodes) {
    if (!next || sourceOf(next) !== sourceOf(node)) {
      added.push(shown.insertBefore(node, next));
      continue;
    }
    if (node.matches(GROUPS)) added.push(...mend(next, node));
    next = next.nextElementSibling;
  }
  while (shown.children.length > nodes.length) shown.lastElementChild.remove();
  return added;
}
