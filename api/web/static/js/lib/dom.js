// Helpers that build DOM elements. Text only ever becomes text nodes, so nothing that a user types can become markup.

/** @param {Child} child @returns {(Node | string)[]} */
function toNodes(child) {
  if (Array.isArray(child)) return child.flatMap(toNodes);
  if (child === null || child === undefined || child === false) return [];
  return [child instanceof Node ? child : String(child)];
}

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child} children */
function populate(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...toNodes(children));
  return element;
}

/**
 * Creates an HTML element. An attribute whose value is a function, such as onclick, becomes a listener.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const h = (tag, attributes, ...children) => populate(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes, ...children) =>
  populate(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Replaces an element's content. If the focus was inside, it moves to the new element with the same id, or else to the parent.
 * @param {HTMLElement} parent
 * @param {Child} content
 */
export function replace(parent, content) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  parent.replaceChildren(...toNodes(content));
  if (!focused) return;
  if (focused.id) document.getElementById(focused.id)?.focus({ preventScroll: true });
  if (parent.contains(document.activeElement)) return;
  if (!parent.hasAttribute("tabindex")) parent.tabIndex = -1;
  parent.focus({ preventScroll: true });
}

/** @param {string} to @param {Child} label @param {string} [className] */
export const link = (to, label, className) => h("a", { href: `#${to}`, class: className }, label);

/** @param {Child} title @param {Child[]} children */
export const card = (title, ...children) => h("section", { class: "card" }, h("h2", {}, title), children);

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, children);

/** @param {Child[]} children */
export const stack = (...children) => h("div", { class: "stack" }, children);

/**
 * Side by side where there is room.
 * @param {Child[]} children
 */
export const columns = (...children) => h("div", { class: "columns" }, children);

/** @param {Child[]} children */
export const note = (...children) => h("p", { class: "note" }, children);

/** @param {Child[]} children */
export const warning = (...children) => h("p", { class: "warning" }, children);

/**
 * Joins the parts that are present: "Club · Round 3".
 * @param {unknown[]} parts
 */
export const joinWithDots = (parts) => parts.filter(Boolean).join(" · ");

/**
 * Opens the folded section that an element is in, if any.
 * @param {Element} element
 */
export const unfold = (element) => element.closest("details")?.setAttribute("open", "");

/** @param {Child[]} items @param {string} [empty] what to say if there are none */
export const list = (items, empty) =>
  items.length
    ? h(
        "ul",
        { class: "list" },
        items.map((item) => h("li", {}, item)),
      )
    : empty && note(empty);

/** Scrolls to what the screen marks with data-reveal, such as the player's own row, unless it is in view. */
export function revealMarked() {
  const marked = document.querySelector("[data-reveal]");
  if (marked && marked.getBoundingClientRect().bottom > innerHeight) marked.scrollIntoView({ block: "center" });
}
