// Drawing dice.

import { h, svg } from "../lib/dom.js";

/** For each face, the cells of a 3 × 3 grid that have a pip. */
const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face 0 for a die not yet thrown */
export const die = (face) =>
  svg(
    "svg",
    { class: `die face-${face}`, viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("rect", { x: 2, y: 2, width: 96, height: 96, rx: 20 }),
    pips[face].map((cell) =>
      svg("circle", { cx: 27 + 23 * (cell % 3), cy: 27 + 23 * Math.floor(cell / 3), r: face === 1 ? 13 : 9 }),
    ),
  );

/**
 * Small dice in a line of text.
 * @param {number[]} faces
 */
export const diceInText = (faces) =>
  h("span", { class: "dice-in-text", role: "img", "aria-label": faces.join(" ") }, faces.map(die));
