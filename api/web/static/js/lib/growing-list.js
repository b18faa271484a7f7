// A list that is read a page at a time.

import { h, replace, row } from "./dom.js";
import { button } from "./forms.js";
import { t } from "./i18n.js";

/**
 * The first page of a list, with a button that adds the next.
 * @template Item
 * @param {(cursor: string) => Promise<{items: Item[], next_cursor: string | null}>} fetchPage
 * @param {(items: Item[]) => Child} render
 */
export async function growingList(fetchPage, render) {
  const element = h("div", { class: "stack" });
  /** @param {Item[]} shown @param {string} cursor */
  const addPage = async (shown, cursor) => {
    const { items, next_cursor } = await fetchPage(cursor);
    const all = [...shown, ...items];
    replace(element, [render(all), next_cursor && row(button(t("Show more"), () => addPage(all, next_cursor)))]);
  };
  await addPage([], "");
  return element;
}
