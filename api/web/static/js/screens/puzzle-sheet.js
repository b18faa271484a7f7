// The scoresheet of a puzzle.

import { placeLabel } from "../game/boxes.js";
import { roomForTwoSections } from "../game/layout.js";
import { bonusCell } from "../game/sheet.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { rulesetOf } from "../lib/rulesets.js";

/**
 * @param {Api["Puzzle"]} puzzle
 * @param {Api["ValuedMove"] | undefined} picked
 * @param {((move: Api["ValuedMove"]) => void) | null} pick null once the puzzle is solved
 */
export function puzzleSheet({ ruleset, columns, moves }, picked, pick) {
  const { boxes, bonus } = rulesetOf(ruleset);
  /** @param {string} box @param {number} column */
  const cell = (box, column) => {
    if (box in columns[column].boxes) return h("span", { class: "written" }, columns[column].boxes[box]);
    const move = moves.find((other) => other.box === box && other.column === column);
    if (!move) return null;
    const attributes = {
      id: `box-${column}-${box}`,
      class: move.points ? "option" : "option zero",
      disabled: !pick,
      "aria-label": t("{0}: {1}", placeLabel({ ruleset, seats: [{ columns }] }, move), move.points ?? 0),
      "aria-pressed": String(move === picked),
      onclick: () => pick?.(move),
    };
    return h("button", attributes, move.points);
  };
  /** @type {(label: string, content: (column: number) => Child, className?: string) => HTMLElement} */
  const sheetRow = (label, content, className) => {
    const cells = columns.map((_, column) => h("td", { class: column === 0 && "first" }, content(column)));
    return h("tr", { class: className }, h("th", { scope: "row" }, label), cells);
  };
  /** @param {string} name @param {Child} [lastRow] */
  const section = (name, lastRow) => {
    const rows = boxes.filter(({ section }) => section === name).map(({ id, label }) => sheetRow(label, (c) => cell(id, c)));
    return h("table", {}, h("colgroup", {}, h("col", {}), h("col", { span: columns.length })), h("tbody", {}, rows, lastRow));
  };
  return h(
    "div",
    { class: `sections ${roomForTwoSections.matches ? "side-by-side" : "stacked"} columns-${columns.length}` },
    section("upper", bonus && sheetRow(t("Bonus"), (column) => bonusCell(columns[column], bonus), "sum")),
    section("lower"),
  );
}
