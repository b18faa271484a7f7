// The solver's moves and chances, in words.

/** @import { Sheets } from "./boxes.js" */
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
 * Marks an estimate, and never rounds a chance to a certainty.
 * @param {number | null | undefined} chance
 * @param {boolean | null | undefined} exact
 */
export function formatChance(chance, exact) {
  const value = chance ?? 0;
  const slim = Math.min(value, 1 - value);
  if (slim === 0) return exact ? formatPercent(value) : `${value ? ">" : "<"}\u00a0${formatPercent(value ? 0.9999 : 0.0001, 2)}`;
  const decimals = Math.max(1, -1 - Math.floor(Math.log10(slim))); // two digits of a slim chance
  return (exact ? "" : "≈\u00a0") + formatPercent(value, decimals);
}
