// The scoresheet, drawn from the ruleset: one table for each of its two sections.

/** @import { GameModel } from "./model.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { rulesetOf } from "../lib/rulesets.js";
import { nextBox } from "./boxes.js";
import { boxCell } from "./cells.js";
import { sheetLayout } from "./layout.js";
import { nameOrYou } from "./seats.js";

/** @param {Api["Game"]} game @param {Api["Seat"]} seat @param {number} [column] */
const cellClass = (game, seat, column = 0) =>
  [`seat-${seat.seat}`, column === 0 && "first", game.turn?.seat === seat.seat && "current"].filter(Boolean).join(" ");

/** @param {Api["Game"]} game @param {Api["Seat"][]} seats @param {boolean} sideBySide */
function tableHead(game, seats, sideBySide) {
  const columnsPerSeat = seats[0].columns.length;
  const name = (/** @type {Api["Seat"]} */ seat) => h("span", { class: "name" }, nameOrYou(game, seat));
  const names = seats.map((seat) => h("th", { scope: "col", colspan: columnsPerSeat, class: cellClass(game, seat) }, name(seat)));
  const numbers = seats.map((seat) =>
    seat.columns.map((_, c) => h("th", { scope: "col", class: cellClass(game, seat, c) }, c + 1)),
  );
  // A lone seat's name has more room above the labels.
  const corner = h("td", {}, seats.length === 1 && game.seats.length > 1 && name(seats[0]));
  if (columnsPerSeat === 1) return h("thead", {}, h("tr", {}, h("td", {}), names));
  return h("thead", {}, !sideBySide && h("tr", {}, h("td", {}), names), h("tr", {}, sideBySide ? corner : h("td", {}), numbers));
}

/** @param {Api["Column"]} column @param {NonNullable<Api["Bonus"]>} bonus */
export const bonusCell = ({ bonus: earned, upper }, { threshold }) =>
  earned
    ? h("strong", { class: "earned" }, `+${earned}`)
    : [h("small", {}, `${upper}/${threshold}`), h("progress", { max: threshold, value: upper, "aria-hidden": "true" })];

/** @param {GameModel} model */
export function sheet(model) {
  const { game } = model;
  if (game.starter === null) return null;
  const { boxes, bonus } = rulesetOf(game.ruleset);
  const { seats, sideBySide } = sheetLayout(model);
  const next = nextBox(game);

  /** @type {(heading: HTMLElement, content: (seat: Api["Seat"], column: number) => Child, className: string | false) => HTMLElement} */
  const sheetRow = (heading, content, className) => {
    const cells = seats.map((seat) => seat.columns.map((_, c) => h("td", { class: cellClass(game, seat, c) }, content(seat, c))));
    return h("tr", { class: className }, heading, cells);
  };
  const boxRow = (/** @type {Api["Box"]} */ box) =>
    sheetRow(
      h("th", { scope: "row", title: box.description }, box.label),
      (seat, c) => boxCell(model, box, seat, c),
      box === next && "next",
    );
  const boxRows = (/** @type {string} */ name) => boxes.filter(({ section }) => section === name).map(boxRow);
  const bonusRow =
    bonus && sheetRow(h("th", { scope: "row" }, t("Bonus")), (seat, c) => bonusCell(seat.columns[c], bonus), "sum");
  const totals = seats.map((seat) => h("td", { class: cellClass(game, seat), colspan: seat.columns.length }, seat.total));
  const totalRow = h("tr", { class: "total" }, h("th", { scope: "row" }, t("Total")), totals);

  const columnCount = seats.length * seats[0].columns.length;
  const section = (/** @type {Child[]} */ ...rows) =>
    h(
      "table",
      {},
      h("colgroup", {}, h("col", {}), h("col", { span: columnCount })),
      tableHead(game, seats, sideBySide),
      h("tbody", {}, rows),
    );
  return h(
    "div",
    { class: `sections ${sideBySide ? "side-by-side" : "stacked"} columns-${columnCount}` },
    section(boxRows("upper"), bonusRow, sideBySide && totalRow),
    section(boxRows("lower"), !sideBySide && totalRow),
  );
}
