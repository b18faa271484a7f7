// The scoresheet, drawn from the ruleset.

/** @import { Choice, GameModel } from "./model.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { rulesetOf } from "../lib/rulesets.js";
import { isCreator, isMyTurn, nameOf, seatStates } from "./seats.js";

/** @param {GameModel} model @param {Choice} choice @param {string} label @param {Child} content */
function boxButton(model, choice, label, content) {
  const { seat, column, box } = choice;
  const chosen = model.choice?.seat === seat && model.choice.column === column && model.choice.box === box;
  const className = choice.filled ? "written" : choice.points === 0 ? "option zero" : "option";
  const onclick = (/** @type {Event} */ event) => {
    model.pick(chosen ? null : choice);
    const byKeyboard = /** @type {UIEvent} */ (event).detail === 0;
    if (byKeyboard) /** @type {HTMLElement | null} */ (document.querySelector(".chips button, #write"))?.focus();
  };
  return h(
    "button",
    { id: `box-${seat}-${column}-${box}`, class: className, "aria-pressed": String(chosen), "aria-label": label, onclick },
    content,
  );
}

/** @param {GameModel} model @param {Api["Box"]} box @param {Api["Seat"]} seat @param {number} column */
function cell(model, box, seat, column) {
  const { game } = model;
  const { bonus } = rulesetOf(game.ruleset);
  const { boxes, upper } = seat.columns[column];
  const place = { seat: seat.seat, column, box: box.id };
  const name = seat.columns.length > 1 ? t("{0}, column {1}", box.label, column + 1) : box.label;
  if (box.id in boxes) {
    const points = boxes[box.id];
    if (game.dice === "real" && isCreator(game))
      return boxButton(model, { ...place, points, filled: true }, t("Correct {0}: {1}", name, points), points);
    return h("span", { class: "written" }, points);
  }
  const option =
    isMyTurn(game) && game.turn?.seat === seat.seat && game.turn.options.find((o) => o.box === box.id && o.column === column);
  if (!option) return null;
  if (option.points === null) return boxButton(model, { ...place, points: null }, name, "+");
  const progress = bonus && box.section === "upper" && option.points > 0 && `${upper + option.points}/${bonus.threshold}`;
  const label = progress
    ? t("{0}: {1}, {2} towards the bonus", name, option.points, progress)
    : t("{0}: {1}", name, option.points);
  return boxButton(model, { ...place, points: option.points }, label, [
    option.points,
    progress && [" ", h("small", {}, progress)],
  ]);
}

/** @param {GameModel} model */
export function sheet(model) {
  const { game } = model;
  const { series } = game;
  const { boxes, bonus } = rulesetOf(game.ruleset);
  const seats = game.seats.filter(({ state }) => state !== "absent" && state !== "declined");
  const columnsPerSeat = seats[0].columns.length;
  /** @type {(seat: Api["Seat"], column: number) => string} */
  const cellClass = (seat, column) => `${column === 0 ? "first" : ""} ${game.turn?.seat === seat.seat ? "current" : ""}`;
  /** @type {(label: Attributes & {text: string}, content: (seat: Api["Seat"], column: number) => Child, className?: string) => HTMLElement} */
  const sheetRow = ({ text, ...label }, content, className) =>
    h(
      "tr",
      { class: className },
      h("th", { scope: "row", ...label }, text),
      seats.map((seat) => seat.columns.map((_, c) => h("td", { class: cellClass(seat, c) }, content(seat, c)))),
    );
  /** @type {(text: string, content: (seat: Api["Seat"]) => Child, className: string) => HTMLElement} */
  const totalRow = (text, content, className) =>
    h(
      "tr",
      { class: className },
      h("th", { scope: "row" }, text),
      seats.map((seat) => h("td", { class: cellClass(seat, 0), colspan: columnsPerSeat }, content(seat))),
    );
  const section = (/** @type {string} */ name) =>
    boxes
      .filter((box) => box.section === name)
      .map((box) => sheetRow({ text: box.label, title: box.description }, (seat, c) => cell(model, box, seat, c)));
  const earlierGames = series?.game_ids.slice(0, series.game_number - 1) ?? [];
  const earlierScores = (/** @type {Api["Seat"]} */ seat) => series?.scores[seat.seat].slice(0, earlierGames.length) ?? [];
  const runningTotal = (/** @type {Api["Seat"]} */ seat) => earlierScores(seat).reduce((sum, score) => sum + score, seat.total);

  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td", {}, series && h("small", {}, t("Game {0}", earlierGames.length + 1), " / 3")),
        seats.map((seat) =>
          h(
            "th",
            { scope: "col", colspan: columnsPerSeat, class: cellClass(seat, 0) },
            h("span", {}, nameOf(seat)),
            h("small", {}, seatStates[seat.state] ?? (earlierGames.length > 0 && `${t("Series")} ${runningTotal(seat)}`)),
          ),
        ),
      ),
    ),
    h(
      "tbody",
      {},
      section("upper"),
      bonus &&
        sheetRow(
          { text: t("Bonus") },
          (seat, c) => {
            const column = seat.columns[c];
            const label = `${column.upper}/${bonus.threshold}`;
            return column.bonus
              ? `+${column.bonus}`
              : [h("small", {}, label), h("progress", { max: bonus.threshold, value: column.upper, "aria-hidden": "true" })];
          },
          "sum",
        ),
    ),
    h("tbody", {}, section("lower")),
    h(
      "tfoot",
      {},
      totalRow(t("Total"), (seat) => seat.total, "total"),
      earlierGames.map((_, i) => totalRow(t("Game {0}", i + 1), (seat) => earlierScores(seat)[i], "sum")),
      earlierGames.length > 0 && totalRow(t("Series"), runningTotal, "total"),
    ),
  );
}
