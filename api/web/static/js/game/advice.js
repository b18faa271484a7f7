// What the solver tells a player during a game: a hint, and their chance of beating their best.

/** @import { GameModel } from "./model.js" */
import { h, note, row } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { formatNumber, t } from "../lib/i18n.js";
import { describeMove, formatChance } from "./moves.js";
import { isMe, seatsTakingPart } from "./seats.js";

/** @param {Api["Game"]} game @param {{target?: number | null}} goal @param {string} chance */
function chanceText(game, { target }, chance) {
  if (target) return t("Chance of beating your best of {0}: {1}", target - 1, chance);
  return game.series ? t("Chance of winning the series: {0}", chance) : t("Chance of winning: {0}", chance);
}

/**
 * The dice and the sheet show the move itself: the best to win, where that differs from the best for points.
 * @param {Api["Game"]} game
 * @param {Api["Analysis"]} hint
 */
export function hintText(game, hint) {
  const { best_to_win: toWin, moves, chance_exact: exact } = hint;
  const [forPoints, dice] = [moves[0], game.turn?.dice ?? []];
  const chance =
    hint.chance !== undefined && chanceText(game, hint, formatChance((toWin ?? forPoints).chance, exact, forPoints.chance));
  if (!toWin)
    return [
      t("Best move: a final total of {0} on average", formatNumber(forPoints.expected_total)),
      chance && [h("br", {}), chance],
    ];
  const gain = formatNumber(forPoints.expected_total - toWin.expected_total, 2);
  return [
    h("strong", {}, hint.target ? t("Best for your record:") : t("Best for the win:"), " ", describeMove(game, dice, toWin)),
    h("br", {}),
    chance,
    h("br", {}),
    [t("Best for points:"), " ", describeMove(game, dice, forPoints), " "],
    t("(+{0} expected, chance {1})", gain, formatChance(forPoints.chance, exact, toWin.chance)),
  ];
}

/**
 * The server decides; this only chooses whether to offer it.
 * @param {Api["Game"]} game
 */
function mayAskChance(game) {
  const [seat, ...others] = seatsTakingPart(game);
  return game.turn && isMe(seat) && !others.length && !game.ranked && !game.challenge_id && !game.season_id;
}

/** @param {Api["Game"]} game @param {Api["SoloChance"]} answer */
const chanceOfBestText = (game, answer) =>
  answer.target
    ? chanceText(game, answer, formatChance(answer.chance, answer.chance_exact))
    : t("You have no best score to beat yet. It takes a finished ranked game with these rules.");

/** @param {GameModel} model */
export function chanceOfBest(model) {
  const { game, soloChance } = model;
  return (
    mayAskChance(game) && [
      row(button(t("Can I beat my best?"), () => model.askForChance(), { id: "chance" })),
      soloChance && h("p", { role: "status" }, h("strong", {}, chanceOfBestText(game, soloChance))),
      soloChance?.target && note(t("This game is not ranked, so it will not change your record.")),
    ]
  );
}
