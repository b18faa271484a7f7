// A list of members that an organiser puts in order.

/** @import { Watched } from "../lib/parts.js" */
import { h, note, row } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { part } from "../lib/parts.js";

/** @param {Api["Member"][]} members @param {Watched<string[]>} seeds their ids, the top seed first */
export function seedList(members, seeds) {
  const names = new Map(members.map(({ id, name }) => [id, name]));
  /**
   * Each acts at once, so it is a plain button, which may be tapped again and again.
   * @param {string} id @param {string} text @param {string | null} label @param {(ids: string[]) => string[]} change
   */
  const control = (id, text, label, change) =>
    h("button", { type: "button", id, "aria-label": label, onclick: () => seeds.set(change(seeds.value)) }, text);
  /** @param {string} id @param {number} by */
  const move = (id, by) => (/** @type {string[]} */ ids) =>
    ids.filter((other) => other !== id).toSpliced(Math.max(0, ids.indexOf(id) + by), 0, id);
  const seedLine = (/** @type {string} */ id) => {
    const name = names.get(id) ?? "";
    const controls = [
      control(`up-${id}`, "↑", t("Move {0} up", name), move(id, -1)),
      control(`down-${id}`, "↓", t("Move {0} down", name), move(id, 1)),
      control(`seed-${id}`, "×", t("Take {0} off", name), (ids) => ids.filter((other) => other !== id)),
    ];
    return h("li", {}, h("div", { class: "line" }, name, h("div", { class: "row minor replies" }, controls)));
  };
  return part(seeds, (ids) => {
    const others = members.filter(({ id }) => !ids.includes(id));
    return [
      ids.length > 0 && h("ol", { class: "seeds" }, ids.map(seedLine)),
      others.length > 0 && [
        note(t("Tap the members in order, the top seed first.")),
        h(
          "div",
          { class: "row minor" },
          others.map(({ id, name }) => control(`seed-${id}`, name, null, (chosen) => [...chosen, id])),
        ),
        row(control("seed-all", t("Add all the others"), null, (chosen) => [...chosen, ...others.map(({ id }) => id)])),
      ],
    ];
  });
}
