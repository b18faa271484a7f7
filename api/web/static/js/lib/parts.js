// A screen is built once, from parts that redraw themselves. Fields stand outside the parts, so typing is never lost.

import { h, replace } from "./dom.js";

/**
 * A value that tells its watchers when it changes.
 * @template T
 */
export class Watched {
  /** @type {((value: T) => void)[]} */
  #watchers = [];

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    this.notify();
  }

  notify() {
    for (const watcher of this.#watchers) watcher(this.value);
  }

  /** @param {(value: T) => void} watcher called at once, and after every change */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher(this.value);
  }
}

/**
 * An element that follows a value. It is redrawn only if it would look different, so that a tap does not miss its target.
 * Its actions must therefore read what it does not show, such as a version, from the source.
 * @template T
 * @param {Watched<T>} source
 * @param {(value: T) => Child} render
 * @param {HTMLElement} [element]
 */
export function part(source, render, element = h("div", { class: "stack" })) {
  let drawn = "";
  source.watch((value) => {
    const fresh = h("div", {}, render(value));
    if (fresh.innerHTML === drawn) return;
    drawn = fresh.innerHTML;
    replace(element, [...fresh.childNodes]);
  });
  return element;
}

/**
 * A list whose items may hold fields. Each is built once for its key, and watches its own value from then on.
 * @template T, Item
 * @param {Watched<T>} source
 * @param {object} options
 * @param {(value: T) => Item[]} options.items
 * @param {(item: Item) => string} options.key
 * @param {(item: Watched<Item>) => HTMLElement} options.build
 * @param {HTMLElement} [element]
 */
export function keyedList(source, { items, key, build }, element = h("div", { class: "stack" })) {
  /** @type {Map<string, {item: Watched<Item>, node: HTMLElement}>} */
  const entries = new Map();
  source.watch((value) => {
    const wanted = new Map(items(value).map((item) => [key(item), item]));
    for (const [name, { node }] of entries) {
      if (wanted.has(name)) continue;
      node.remove();
      entries.delete(name);
    }
    let next = element.firstElementChild;
    for (const [name, itemValue] of wanted) {
      let entry = entries.get(name);
      if (entry) {
        entry.item.set(itemValue);
      } else {
        const item = new Watched(itemValue);
        entry = { item, node: build(item) };
        entries.set(name, entry);
      }
      // A node that is moved loses the focus, so one that is in place is left alone.
      if (entry.node === next) next = next.nextElementSibling;
      else element.insertBefore(entry.node, next);
    }
  });
  return element;
}
