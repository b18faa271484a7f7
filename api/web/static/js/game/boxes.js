// Naming and finding the boxes of a game's sheet.

import { t } from "../lib/i18n.js";
import { boxLabel, rulesetOf, variantOf } from "../lib/rulesets.js";

/** @typedef {{ruleset: string, seats: {columns: Api["Column"][]}[]}} Sheets a game, or as much of one as names its boxes */

/**
 * A box's label, with its column if the sheet has several.
 * @param {Sheets} game
 * @param {{box?: string, column?: number}} place
 */
export function placeLabel(game, { box, column = 0 }) {
  const label = boxLabel(game.ruleset, box);
  return game.seats[0].columns.length > 1 ? t("{0}, column {1}", label, column + 1) : label;
}

/**
 * In a variant with a fixed order, the box that the seat to move must fill.
 * @param {Api["Game"]} game
 */
export function nextBox(game) {
  const order = variantOf(game)?.order;
  if (!game.turn || order === "any") return undefined;
  const { boxes: filled } = game.seats[game.turn.seat].columns[0];
  const open = rulesetOf(game.ruleset).boxes.filter(({ id }) => !(id in filled));
  return order === "forward" ? open[0] : open.at(-1);
}

/** @param {Api["Game"]} game @param {string} box */
export const possiblePoints = (game, box) => rulesetOf(game.ruleset).boxes.find(({ id }) => id === box)?.possible_points ?? [];
