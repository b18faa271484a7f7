// The solver's moves and chances, in words.

/** @import { Sheets } from "./boxes.js" */
import { h } from "../lib/dom.js";
import { formatPercent, t } from "../lib/i18n.js";
import { placeLabel } from "./boxes.js";
import { diceInText } from "./dice.js";

/** A smaller loss would be shown as 0 points. */
export const leastError = 0.05;

/** @param {Sheets} game @param {number[]} dice @param {Api["ValuedMove"] | undefined} move */
export function describeMove(game, dice, move) {
  if (!move?.hold) return t("{0} in {1}", move?.points ?? 0, placeLabel(game, move ?? {}));
  return move.hold.length ? [t("keep"), " ", diceInText(move.hold.map((position) => dice[position]))] : t("throw all five");
}

/**
 * The first line of a decision in a review's list.
 * @param {Api["Decision"]} decision
 * @param {string | false | undefined} figure
 */
export const decisionLine = ({ turn, throw: throwNumber, dice }, figure) =>
  h(
    "span",
    { class: "line" },
    h("span", {}, t("Turn {0}, throw {1}", turn, throwNumber), " ", diceInText(dice)),
    figure && h("strong", {}, figure),
  );

/**
 * Marks an estimate, and never rounds a chance to a certainty.
 * @param {number | null | undefined} chance
 * @param {boolean | null | undefined} exact
 * @param {number} [other] a chance that is shown beside it, and must not look the same unless it is
 */
export function formatChance(chance, exact, other) {
  const value = chance ?? 0;
  if (!exact && value === 0) return `<\u00a0${formatPercent(0.0001, 2)}`;
  if (!exact && value === 1) return `>\u00a0${formatPercent(0.9999, 2)}`;
  const decimalsToShow = (/** @type {number} */ gap) => (gap ? -1 - Math.floor(Math.log10(gap)) : 0); // two digits of it
  const decimals = Math.max(
    1,
    decimalsToShow(Math.min(value, 1 - value)),
    decimalsToShow(Math.abs(value - (other ?? value))) - 1,
  );
  return (exact ? "" : "≈\u00a0") + formatPercent(value, decimals);
}
