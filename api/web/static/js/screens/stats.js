import { h } from "../lib/dom.js";

/**
 * A grid of labelled numbers.
 * @param {Child[][]} pairs each a label and a value
 */
export const statList = (...pairs) =>
  h(
    "dl",
    { class: "stats" },
    pairs.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value ?? "–"))),
  );
