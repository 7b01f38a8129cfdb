// Builds elements. Strings always become text, never markup.

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  return fill(node, children);
}

/** Replaces a node's children, leaving out the empty ones that `condition && child` gives. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

export const el = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

export const shape = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const byId = (id) => document.getElementById(id);

/** A button that ignores the second half of a double click, which would land on whatever came next. */
export function button(attributes, press, ...children) {
  const onclick = (event) => {
    if (event.detail < 2 && event.currentTarget.ariaDisabled !== "true") press();
  };
  return el("button", { type: "button", onclick, ...attributes }, children);
}

export const byTouch = () => matchMedia("(pointer: coarse)").matches;

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The browser's own store, which a private window may refuse. */
export const remembered = {
  get(key, otherwise) {
    try {
      return JSON.parse(localStorage.getItem(key)) ?? otherwise;
    } catch {
      return otherwise;
    }
  },
  set(key, value) {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Nothing depends on it: the server keeps what matters.
    }
  },
};
