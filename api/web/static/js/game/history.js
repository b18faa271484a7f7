// The recent moves of a game, as they stand after any corrections.

/** @import { GameModel } from "./model.js" */
import { h, list } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { placeLabel } from "./boxes.js";
import { diceInText } from "./dice.js";
import { isMe, nameOf } from "./seats.js";

/** @typedef {Api["Event"] & {corrected?: boolean}} Entry */

/**
 * The scores on the sheet, oldest first.
 * @param {Api["Event"][]} events
 */
export function entriesOf(events) {
  /** @type {Entry[]} */
  const entries = [];
  for (const event of events) {
    const { box, column } = event.previous ?? event;
    const earlier = entries.findIndex((entry) => entry.seat === event.seat && entry.box === box && entry.column === column);
    if (event.type === "scored") entries.push(event);
    else if (event.type === "corrected" && earlier >= 0) entries[earlier] = { ...event, corrected: true };
    else if (event.type === "taken_back" && earlier >= 0) entries.splice(earlier, 1);
  }
  return entries;
}

/** @param {Api["Game"]} game @param {Entry} entry */
export function describeEntry(game, entry) {
  const { seat = 0, points = 0, auto, corrected } = entry;
  const [name, place] = [nameOf(game, seat), placeLabel(game, entry)];
  const isMine = isMe(game.seats[seat]);
  if (auto && isMine) return t("Your time ran out: the server wrote {0} in {1}", points, place);
  if (auto) return t("Time ran out for {0}: the server wrote {1} in {2}", name, points, place);
  const text = isMine ? t("You wrote {0} in {1}", points, place) : t("{0} wrote {1} in {2}", name, points, place);
  return corrected ? `${text} (${t("corrected")})` : text;
}

/**
 * The throws that decided who starts.
 * @param {Api["Game"]} game
 */
function openingLine(game) {
  if (game.turn?.number !== 1 || !game.opening.length || game.starter === null) return null;
  const throws = (/** @type {Api["Opening"][number]} */ round) =>
    round.map(({ seat, dice }) => h("span", {}, nameOf(game, seat), " ", diceInText(dice)));
  return [
    game.opening.map((round) => h("span", { class: "opening" }, throws(round))),
    h("strong", {}, t("{0} starts", nameOf(game, game.starter))),
  ];
}

/** @param {GameModel} model */
export function recentMoves({ game, events }) {
  if (!game.turn) return null;
  const lines = entriesOf(events)
    .slice(-Math.max(3, game.seats.length))
    .reverse()
    .map((entry) => h("span", { class: "line" }, describeEntry(game, entry), entry.dice && diceInText(entry.dice)));
  const opening = openingLine(game);
  return list(opening ? [...lines, opening] : lines);
}
