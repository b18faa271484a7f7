// Filters, whose values live in the URL's query.

/** @import { Live } from "./live.js" */
import { h, link, revealMarked } from "./dom.js";
import { valuesOf } from "./forms.js";
import { currentPathWith, currentQuery, replaceQuery } from "./screen.js";

/**
 * A change writes the values to the query, and refreshes the value that is loaded from it.
 * @param {Live<any>} live
 * @param {Child[]} controls
 */
export function filters(live, ...controls) {
  const element = h("form", { class: "fields" }, controls);
  for (const control of element.querySelectorAll("select")) control.id = `filter-${control.name}`;
  element.addEventListener("change", async () => {
    const main = element.closest("main");
    replaceQuery(new URLSearchParams(valuesOf(element)));
    main?.classList.add("filtering");
    await live.refresh();
    main?.classList.remove("filtering");
    revealMarked();
  });
  return element;
}

/**
 * A link to another page of the same list, with the same filters.
 * @param {string | null} cursor
 * @param {string} label
 */
export function pageLink(cursor, label) {
  const query = new URLSearchParams({ ...Object.fromEntries(currentQuery()), cursor: cursor ?? "" });
  return cursor && link(currentPathWith(query), label, "button");
}
