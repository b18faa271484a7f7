// The dice and the buttons for the current turn.

/** @import { Choice, GameModel } from "./model.js" */
import { countdown } from "../lib/countdown.js";
import { h, row, warning } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { rulesetOf, variantOf } from "../lib/rulesets.js";
import { hintText } from "./advice.js";
import { nextBox, placeLabel, possiblePoints } from "./boxes.js";
import { dieButtons } from "./dice-buttons.js";
import { sheetLayout } from "./layout.js";
import { isMyTurn, keepsScore, nameOf, nameOrYou } from "./seats.js";
import { dueAt, statusText } from "./status.js";

/** @param {GameModel} model @param {NonNullable<Api["Turn"]>} turn */
function turnDice(model, turn) {
  const canHold = isMyTurn(model.game) && turn.dice.length > 0 && turn.rolls_left > 0;
  const faces = turn.dice.length ? turn.dice : [0, 0, 0, 0, 0];
  return dieButtons(faces, model.held, canHold ? (position) => model.toggleHold(position) : null);
}

/**
 * With real dice, the scorekeeper picks one of the scores that the box allows.
 * @param {GameModel} model
 * @param {Choice} choice
 */
function pointsButtons(model, choice) {
  const pick = (/** @type {number} */ points) => model.choice && model.pick({ ...model.choice, points });
  const chips = possiblePoints(model.game, choice.box).map((points) =>
    button(points, () => pick(points), { id: `points-${points}`, "aria-pressed": String(points === choice.points) }),
  );
  return h("div", { class: "chips", role: "group", "aria-label": placeLabel(model.game, choice) }, chips);
}

/**
 * Shown once a box is picked. A score is final, so it takes a second tap to confirm.
 * @param {GameModel} model
 * @param {Choice} choice
 */
function choiceButtons(model, choice) {
  const write = async () => {
    if (model.choice) await model.write(model.choice);
    document.getElementById("throw")?.focus({ preventScroll: true });
  };
  const { game } = model;
  const boxCount = rulesetOf(game.ruleset).boxes.length;
  const hasOpenBox = game.seats[choice.seat].columns.some(({ boxes }) => Object.keys(boxes).length < boxCount);
  const mayMove = choice.corrects && !model.moving && hasOpenBox && variantOf(game)?.order === "any";
  return [
    !model.forcedChoice && button(t("Back"), () => model.pick(null)),
    mayMove && button(t("Move…"), () => model.choice && model.startMoving(model.choice), { id: "move" }),
    choice.points !== null &&
      button(t("Write {0} in {1}", choice.points, placeLabel(game, choice)), write, { id: "write", class: "confirm" }),
  ];
}

/** @param {GameModel} model */
function buttons(model) {
  const { game, choice } = model;
  const { turn } = game;
  if (choice) return choiceButtons(model, choice);
  if (model.moving) return button(t("Back"), () => model.pick(null));
  if (!turn || !isMyTurn(game)) return null;
  const label = turn.dice.length ? t("Throw again ({0} left)", turn.rolls_left) : t("Throw the dice");
  return [
    turn.rolls_left > 0 && model.held.length < 5 && button(label, () => model.roll(), { id: "throw", class: "primary" }),
    game.hints && turn.dice.length > 0 && button(t("Hint"), () => model.askForHint(), { id: "hint" }),
  ];
}

/**
 * A game has the names of its seats only, and its keeper may have none.
 * @param {Api["Game"]} game
 */
function keeperText(game) {
  const keeper = game.seats.find(({ player_id }) => player_id === game.creator_id);
  return keeper ? t("{0} keeps the score.", nameOf(game, keeper.seat)) : t("The player who created the game keeps the score.");
}

/**
 * What the player can do next.
 * @param {GameModel} model
 */
function promptText(model) {
  const { game, choice, hint, moving } = model;
  const { turn } = game;
  const next = nextBox(game);
  if (model.moveState === "slow") return t("Sending your move…");
  if (choice && game.dice === "real") return t("How many points in {0}?", placeLabel(game, choice));
  if (moving) return t("Tap the box where {0} should go.", moving.points);
  if (game.dice === "real" && !keepsScore(game)) return keeperText(game);
  if (!turn || !isMyTurn(game)) return next && t("Next box: {0}", next.label);
  const mover = game.seats[turn.seat];
  if ((game.dice === "real" || turn.dice.length) && !sheetLayout(model).seats.includes(mover))
    return t("This is another player’s sheet. To score, tap “{0}” above.", nameOrYou(game, mover));
  if (game.dice === "real") return t("Tap + to enter a score, or a number to correct it.");
  if (hint) return hintText(game, hint);
  if (!turn.dice.length || model.forcedChoice) return next && t("Next box: {0}", next.label);
  if (turn.rolls_left === 0) return t("Pick a box on the sheet.");
  if (model.held.length === 5) return t("Pick a box, or let a die go.");
  return next ? t("Tap dice to hold them. Next box: {0}", next.label) : t("Tap dice to hold them, or pick a box.");
}

/** @param {GameModel} model */
export function turnControls(model) {
  const { game, choice } = model;
  const corrected = choice?.corrects ?? model.moving;
  if (!game.turn && !corrected) return null;
  const due = dueAt(game);
  const heading = corrected
    ? t("Correcting {0}: {1}", nameOf(game, corrected.seat), placeLabel(game, corrected))
    : statusText(game);
  return [
    h("p", { class: "status" }, h("strong", {}, heading), due && !model.isClockStopped && countdown(due)),
    model.isClockStopped &&
      warning(t("The server cannot save moves just now. The clock is stopped, and the time will be given back.")),
    game.dice === "server" && game.turn && turnDice(model, game.turn),
    h("p", { class: "prompt" }, promptText(model)),
    game.dice === "real" && choice && pointsButtons(model, choice),
    row(buttons(model)),
  ];
}
