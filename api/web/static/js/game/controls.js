// The dice and the buttons for the current turn.

/** @import { Choice, GameModel } from "./model.js" */
import { call } from "../lib/api.js";
import { h, row } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { formatNumber, t } from "../lib/i18n.js";
import { boxLabel, rulesetOf } from "../lib/rulesets.js";
import { die } from "./dice.js";
import { dueAt, isCreator, isMyTurn, statusText, timeLeft } from "./seats.js";

const doubleTapMs = 400;

/** @param {GameModel} model @param {NonNullable<Api["Turn"]>} turn */
function diceButtons(model, turn) {
  const canHold = isMyTurn(model.game) && turn.dice.length > 0 && turn.rolls_left > 0;
  return h(
    "div",
    { class: "dice" },
    (turn.dice.length ? turn.dice : [0, 0, 0, 0, 0]).map((face, position) => {
      const held = model.held.has(position);
      return h(
        "button",
        {
          id: `die-${position}`,
          class: model.justThrown && face > 0 && !held && "tumbling",
          disabled: !canHold,
          "aria-pressed": String(held),
          "aria-label": t("Die {0}: {1}", position + 1, face || t("not thrown")),
          onclick: () => model.toggleHold(position),
        },
        die(face),
      );
    }),
  );
}

/**
 * Shown once a box is picked. A score is final, so it takes a second tap to confirm.
 * @param {GameModel} model
 * @param {Choice} choice
 */
function confirmButtons(model, choice) {
  const label = boxLabel(model.game.ruleset, choice.box);
  const write = async () => {
    await model.write(choice);
    document.getElementById("throw")?.focus({ preventScroll: true });
  };
  return [
    button(t("Back"), () => model.pick(null)),
    choice.points !== null && button(t("Write {0} in {1}", choice.points, label), write, { id: "write", class: "confirm" }),
  ];
}

/**
 * With real dice, the scorekeeper picks one of the scores that the box allows.
 * @param {GameModel} model
 * @param {Choice} choice
 */
function possiblePoints(model, choice) {
  const box = rulesetOf(model.game.ruleset).boxes.find(({ id }) => id === choice.box);
  return h(
    "div",
    { class: "chips", role: "group", "aria-label": box?.label },
    box?.possible_points.map((points) =>
      button(points, () => model.pick({ ...choice, points }), {
        id: `points-${points}`,
        "aria-pressed": String(points === choice.points),
      }),
    ),
  );
}

/** @param {GameModel} model @param {NonNullable<Api["Turn"]>} turn */
function turnButtons(model, turn) {
  if (turn.rolls_left === 0) return h("p", {}, t("Pick a box on the sheet."));
  if (model.held.size === 5) return h("p", {}, t("Pick a box, or let a die go."));
  const label = turn.dice.length ? t("Throw again ({0} left)", turn.rolls_left) : t("Throw the dice");
  const element = button(label, () => model.roll(), { id: "throw", class: "primary" });
  // This button appears where the player has just tapped. It ignores taps briefly, so that a double tap uses only one throw.
  const ignoreTapsMs = model.lastMoveAt + doubleTapMs - performance.now();
  if (ignoreTapsMs > 0) element.style.pointerEvents = "none";
  setTimeout(() => (element.style.pointerEvents = ""), ignoreTapsMs);
  return element;
}

/** @param {GameModel} model */
export function takeBackButton(model) {
  const { game } = model;
  const written = game.seats.some((seat) => seat.columns.some(({ boxes }) => Object.keys(boxes).length));
  const takeBack = () =>
    model.sendMove((id, version) => call("POST /v1/games/{id}/corrections", id, { version, take_back: true }));
  return game.dice === "real" && isCreator(game) && written && !game.next_game_id && button(t("Take back"), takeBack);
}

/** @param {GameModel} model */
export function turnControls(model) {
  const { game, choice, hint } = model;
  const { turn } = game;
  const myTurn = turn && isMyTurn(game);
  const canHint = myTurn && game.hints && turn.dice.length > 0;
  const due = dueAt(game);
  if (!turn && !choice) return null;
  return [
    h(
      "p",
      { class: "status" },
      h("strong", {}, statusText(game)),
      hint && h("span", {}, t("Best move: {0} expected", formatNumber(hint.expected_total))),
      !hint && due && h("span", { id: "deadline" }, timeLeft(due)),
    ),
    game.dice === "real" ? choice && possiblePoints(model, choice) : turn && diceButtons(model, turn),
    row(
      choice ? confirmButtons(model, choice) : myTurn && [turnButtons(model, turn), takeBackButton(model)],
      canHint && !choice && button(t("Hint"), () => model.askForHint(), { id: "hint" }),
    ),
  ];
}
