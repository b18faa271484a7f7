// The tray: the dice, and the buttons of the turn in hand.

/** @import { Choice, Table } from "./table.js" */
import { call } from "../lib/api.js";
import { h, row } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { number, t } from "../lib/i18n.js";
import { boxLabel, rulesetOf } from "../lib/rulesets.js";
import { die } from "./dice.js";
import { isCreator, isMyTurn, status, timeLeft } from "./seats.js";

const doubleTap = 400; // milliseconds

/** @param {Table} table @param {NonNullable<Api["Turn"]>} turn */
function dice(table, turn) {
  const canHold = isMyTurn(table.game) && turn.dice.length > 0 && turn.rolls_left > 0;
  return h(
    "div",
    { class: "dice" },
    (turn.dice.length ? turn.dice : [0, 0, 0, 0, 0]).map((face, position) => {
      const held = table.held.has(position);
      return h(
        "button",
        {
          id: `die-${position}`,
          class: table.thrown && face > 0 && !held && "tumbling",
          disabled: !canHold,
          "aria-pressed": String(held),
          "aria-label": t("Die {0}: {1}", position + 1, face || t("not thrown")),
          onclick: () => table.toggle(position),
        },
        die(face),
      );
    }),
  );
}

/** Writing takes a second tap, on a button that only picking a box brings up. @param {Table} table @param {Choice} choice */
function confirmation(table, choice) {
  const label = boxLabel(table.game.ruleset, choice.box);
  const write = async () => {
    await table.write(choice);
    document.getElementById("throw")?.focus({ preventScroll: true });
  };
  return [
    button(t("Back"), () => table.pick(null)),
    choice.points !== null && button(t("Write {0} in {1}", choice.points, label), write, { id: "write", class: "ink" }),
  ];
}

/** With real dice, the keeper picks among the scores that the box can take. @param {Table} table @param {Choice} choice */
function possiblePoints(table, choice) {
  const box = rulesetOf(table.game.ruleset).boxes.find(({ id }) => id === choice.box);
  return h(
    "div",
    { class: "chips", role: "group", "aria-label": box?.label },
    box?.possible_points.map((points) =>
      button(points, () => table.pick({ ...choice, points }), {
        id: `points-${points}`,
        "aria-pressed": String(points === choice.points),
      }),
    ),
  );
}

/** @param {Table} table @param {NonNullable<Api["Turn"]>} turn */
function turnButtons(table, turn) {
  if (turn.rolls_left === 0) return h("p", {}, t("Pick a box on the sheet."));
  if (table.held.size === 5) return h("p", {}, t("Pick a box, or let a die go."));
  const label = turn.dice.length ? t("Throw again ({0} left)", turn.rolls_left) : t("Throw the dice");
  const element = button(label, () => table.roll(), { id: "throw", class: "primary" });
  // It appears under the finger that has just moved, and the second half of a double tap must not spend a throw.
  const guarded = table.actedAt + doubleTap - performance.now();
  if (guarded > 0) element.style.pointerEvents = "none";
  setTimeout(() => (element.style.pointerEvents = ""), guarded);
  return element;
}

/** @param {Table} table */
export function takeBackButton(table) {
  const { game } = table;
  const written = game.seats.some((seat) => seat.columns.some(({ boxes }) => Object.keys(boxes).length));
  const takeBack = () => table.act((id, version) => call("POST /v1/games/{id}/corrections", id, { version, take_back: true }));
  return game.dice === "real" && isCreator(game) && written && !game.next_game_id && button(t("Take back"), takeBack);
}

/** @param {Table} table */
export function tray(table) {
  const { game, choice, hint } = table;
  const { turn } = game;
  const mine = turn && isMyTurn(game);
  const canHint = mine && game.hints && turn.dice.length > 0;
  if (!turn && !choice) return null;
  return [
    h(
      "p",
      { class: "status" },
      h("strong", {}, status(game)),
      hint && h("span", {}, t("Best move: {0} expected", number(hint.expected_total))),
      !hint && turn?.deadline && h("span", { id: "deadline" }, timeLeft(turn.deadline)),
    ),
    game.dice === "real" ? choice && possiblePoints(table, choice) : turn && dice(table, turn),
    row(
      choice ? confirmation(table, choice) : mine && [turnButtons(table, turn), takeBackButton(table)],
      canHint && !choice && button(t("Hint"), () => table.askForHint(), { id: "hint" }),
    ),
  ];
}
