// The recent moves of a game.

/** @import { GameModel } from "./model.js" */
import { h, list } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { boxLabel } from "../lib/rulesets.js";
import { diceInText } from "./dice.js";
import { nameOf } from "./seats.js";

/** @param {Api["Game"]} game @param {Api["Event"]} event */
export const describeScore = (game, { seat = 0, points = 0, box }) =>
  t("{0} wrote {1} in {2}", nameOf(game.seats[seat]), points, boxLabel(game.ruleset, box));

/**
 * Lists the latest scores and, during the first turn, the opening throws that decided who starts.
 * @param {GameModel} model
 */
export function recentMoves({ game, events }) {
  const scored = events.filter(({ type }) => type === "scored").slice(-Math.max(1, game.seats.length - 1));
  if (game.seats.length === 1 || !game.turn) return null;
  const opening = game.turn.number === 1 &&
    game.opening.length > 0 &&
    game.starter !== null && [
      game.opening.map((round) =>
        h(
          "span",
          { class: "opening" },
          round.map(({ seat, dice }) => h("span", {}, nameOf(game.seats[seat]), " ", diceInText(dice))),
        ),
      ),
      h("strong", {}, t("{0} starts", nameOf(game.seats[game.starter]))),
    ];
  return list([
    ...(opening ? [opening] : []),
    ...scored.map((event) => h("span", { class: "line" }, describeScore(game, event), event.dice && diceInText(event.dice))),
  ]);
}
