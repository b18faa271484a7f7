// Tables that fit a phone: names wrap, so that the figures beside them stay in view.

import { h } from "./dom.js";
import { t } from "./i18n.js";

/** @typedef {{heading: Child, kind?: "number" | "wrapping" | "detail"}} Column */

/** @type {(heading: Child) => Column} */
export const plainColumn = (heading) => ({ heading });

/** @type {(heading: Child) => Column} */
export const numberColumn = (heading) => ({ heading, kind: "number" });

/** @type {(heading: Child) => Column} */
export const wrappingColumn = (heading) => ({ heading, kind: "wrapping" });

/**
 * On a narrow screen, a detail leaves its column and stands under the wrapping one.
 * @type {(heading: string) => Column}
 */
export const detailColumn = (heading) => ({ heading, kind: "detail" });

/** @param {Column[]} columns @param {Child[]} cells */
function tableRow(columns, cells) {
  const details = columns
    .flatMap(({ heading, kind }, i) =>
      kind === "detail" && (cells[i] || cells[i] === 0) ? t("{0}: {1}", `${heading}`, `${cells[i]}`) : [],
    )
    .map((text, i, all) => (i < all.length - 1 ? [h("span", {}, text, " ·"), " "] : h("span", {}, text)));
  return h(
    "tr",
    {},
    columns.map(({ kind }, i) =>
      h("td", { class: kind }, cells[i], kind === "wrapping" && details.length > 0 && h("small", { class: "details" }, details)),
    ),
  );
}

/** @param {string} label @param {Column[]} columns @param {Child[][]} rows */
export function table(label, columns, rows) {
  const headings = columns.map(({ heading, kind }) => h("th", { scope: "col", class: kind }, heading));
  const body = rows.map((cells) => tableRow(columns, cells));
  return h(
    "div",
    { class: "scroller", role: "group", "aria-label": label, tabindex: 0 },
    h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, body)),
  );
}
