// Small charts in SVG. For screen readers, callers also show the numbers in a table or list.

import { svg } from "./dom.js";
import { formatNumber, formatPercent } from "./i18n.js";

const [width, height, left, top, bottom] = [340, 150, 40, 8, 18];

/**
 * @param {string} label
 * @param {number[]} values
 * @param {(y: (value: number) => number) => Child} draw
 * @param {(value: number) => string} [format] for the scale
 */
function chart(label, values, draw, format = formatNumber) {
  const span = Math.max(...values) - Math.min(...values) || 1;
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((size) => span / size <= 4) ?? 1000;
  const low = Math.floor(Math.min(...values) / step) * step;
  const steps = Math.max(1, Math.ceil((Math.max(...values) - low) / step));
  const y = (/** @type {number} */ value) => top + (height - top - bottom) * (1 - (value - low) / (steps * step));
  const grid = Array.from({ length: steps + 1 }, (_, i) => low + i * step).map((value) => [
    svg("line", { x1: left, x2: width, y1: y(value), y2: y(value), class: value === 0 ? "axis" : "grid" }),
    svg("text", { x: left - 5, y: y(value) + 3, "text-anchor": "end" }, format(value)),
  ]);
  return svg("svg", { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label }, grid, draw(y));
}

/** @param {number} index @param {number} count */
const centreX = (index, count) => left + ((index + 0.5) * (width - left)) / count;

/** @param {string} label @param {number[]} values @param {string} first @param {string} last */
export const lineChart = (label, values, first, last) =>
  chart(label, values, (y) => [
    svg("polyline", { points: values.map((value, i) => `${centreX(i, values.length)},${y(value)}`).join(" ") }),
    values.map((value, i) =>
      svg("circle", { cx: centreX(i, values.length), cy: y(value), r: 2.2 }, svg("title", {}, formatNumber(value, 2))),
    ),
    svg("text", { x: left, y: height - 3 }, first),
    svg("text", { x: width, y: height - 3, "text-anchor": "end" }, last),
  ]);

/**
 * A grouped bar chart: one group for each turn, and one bar for each key, which is also its CSS class.
 * @param {string} label
 * @param {Record<string, number>[]} turns
 */
export const barChart = (label, turns) =>
  chart(label, [0, ...turns.flatMap(Object.values)], (y) => {
    const barWidth = (0.38 * (width - left)) / turns.length;
    return turns.map((turn, i) => [
      Object.entries(turn).map(([kind, value], k) =>
        svg("rect", {
          class: kind,
          x: centreX(i, turns.length) + (k - 1) * barWidth,
          width: barWidth,
          y: y(Math.max(0, value)),
          height: Math.abs(y(value) - y(0)),
        }),
      ),
      (turns.length < 20 || i % 2 === 1) &&
        svg("text", { x: centreX(i, turns.length), y: height - 3, "text-anchor": "middle" }, i + 1),
    ]);
  });

/**
 * One line of chances for each key, which is also its CSS class.
 * @param {string} label
 * @param {Record<string, number[]>} lines
 * @param {(number | null)[]} turns the turn that follows each point
 * @param {number} marked the point whose turn is shaded, or -1
 */
export function chanceChart(label, lines, turns, marked) {
  const x = (/** @type {number} */ index) => centreX(index, turns.length);
  const labelEvery = Math.max(...turns.map(Number)) < 20 ? 1 : 2;
  /** @param {(value: number) => number} y */
  const draw = (y) => [
    marked >= 0 && svg("rect", { class: "marked", x: x(marked), width: x(1) - x(0), y: y(100), height: y(0) - y(100) }),
    Object.entries(lines).map(([name, chances]) =>
      svg("polyline", { class: name, points: chances.map((chance, i) => `${x(i)},${y(100 * chance)}`).join(" ") }),
    ),
    turns.map(
      (turn, i) =>
        turn !== null &&
        turn !== turns[i - 1] &&
        turn % labelEvery === 0 &&
        svg("text", { x: x(i), y: height - 3, "text-anchor": "middle" }, turn),
    ),
  ];
  return chart(label, [0, 100], draw, (percent) => formatPercent(percent / 100));
}
