// Shows lists a page at a time, turning the pages by itself, on a screen that nobody scrolls.

/** @import { Watched } from "../lib/parts.js" */
import { h, joinWithDots, replace } from "../lib/dom.js";
import { screenSignal } from "../lib/screen.js";

const pageMs = 10_000;

/**
 * @typedef {object} View
 * @property {string} title
 * @property {number} length how many items it has
 * @property {number} perPage the most that can be read from afar
 * @property {number} [leastZoom] how far its text may shrink before it takes another page
 * @property {(start: number, end: number, size: number) => HTMLElement} render some of its items, on pages of this size
 */

/**
 * Whether a page fits the stage, once its text is as large as that allows.
 * @param {HTMLElement} content
 * @param {HTMLElement} stage
 * @param {number} leastZoom
 */
function fit(content, stage, leastZoom) {
  replace(stage, content);
  for (let zoom = 1; zoom >= leastZoom; zoom *= 0.95) {
    content.style.setProperty("--zoom", String(zoom));
    if (stage.scrollHeight <= stage.clientHeight) return true;
  }
  return false;
}

/**
 * Splits a view evenly into as few pages as fit the stage.
 * @param {View} view
 * @param {HTMLElement} stage
 */
function paginate({ title, length, perPage, leastZoom = 1, render }, stage) {
  for (let most = perPage; ;) {
    const count = Math.max(1, Math.ceil(length / most));
    const size = Math.ceil(length / count);
    const pages = Array.from({ length: count }, (_, i) => ({
      title: joinWithDots([title, count > 1 && `${i + 1}/${count}`]),
      content: render(i * size, (i + 1) * size, size),
    }));
    if (pages.every(({ content }) => fit(content, stage, leastZoom) || size <= 1)) return pages;
    most = Math.min(size - 1, Math.ceil(0.85 * size));
  }
}

/**
 * @template T
 * @param {Watched<T>} source
 * @param {(value: T) => View[]} viewsOf at least one
 */
export function pager(source, viewsOf) {
  const heading = h("h2", {});
  const stage = h("div", { class: "stage" });
  /** @type {ReturnType<typeof paginate>} */
  let pages = [];
  let index = 0;
  const show = (/** @type {number} */ wanted) => {
    index = wanted < pages.length ? wanted : 0;
    replace(heading, pages[index]?.title);
    replace(stage, pages[index]?.content);
  };
  const layOut = () => {
    pages = viewsOf(source.value).flatMap((view) => paginate(view, stage));
    show(index);
  };
  let laidOut = "";
  source.watch((value) => {
    const latest = JSON.stringify(value);
    if (latest !== laidOut) layOut();
    laidOut = latest;
  });
  const observer = new ResizeObserver(layOut);
  observer.observe(stage);
  const timer = setInterval(() => pages.length > 1 && show(index + 1), pageMs);
  screenSignal().addEventListener("abort", () => {
    clearInterval(timer);
    observer.disconnect();
  });
  return { heading, stage };
}
