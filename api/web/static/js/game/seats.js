// A game's seats: their names, and which of them the user plays.

import { h } from "../lib/dom.js";
import { playerName } from "../lib/guests.js";
import { formatList, t } from "../lib/i18n.js";
import { signedInPlayer } from "../lib/session.js";

/** @type {Record<string, string>} */
export const botNames = {
  beginner: t("Beginner bot"),
  club: t("Club bot"),
  expert: t("Expert bot"),
  champion: t("Champion bot"),
};

/** @type {Record<string, string>} */
export const seatStates = {
  invited: t("invited"),
  declined: t("declined"),
  absent: t("absent"),
  resigned: t("resigned"),
  forfeited: t("forfeited"),
};

/** @param {Api["Occupant"]} occupant */
export const occupantName = ({ bot, roster_name, name }) =>
  botNames[bot ?? ""] ?? roster_name ?? (name ? playerName(name) : t("Open seat"));

/**
 * A seat's name, with a number if another seat has the same.
 * @param {{seats: Api["Occupant"][]}} game
 * @param {number} seat
 */
export function nameOf({ seats }, seat) {
  const name = occupantName(seats[seat]);
  const namesakes = seats.filter((other) => other.name !== null && occupantName(other) === name);
  return namesakes.length > 1 ? `${name} (${namesakes.indexOf(seats[seat]) + 1})` : name;
}

/** @param {Api["Game"]} game @param {number[]} seats */
export const namesOf = (game, seats) => formatList(seats.map((seat) => nameOf(game, seat)));

/** @param {Api["Occupant"]} seat */
export const isMe = (seat) => seat.player_id === signedInPlayer()?.id;

/** @param {Api["Game"]} game */
export const mySeat = (game) => game.seats.find(isMe);

/** @param {Api["Game"]} game @param {Api["Seat"]} seat */
export const nameOrYou = (game, seat) => (isMe(seat) ? t("You") : nameOf(game, seat.seat));

export const youMark = () => h("span", { class: "you" }, t("You"));

/**
 * A seat's name, marked if it is the user's own.
 * @param {{seats: Api["Occupant"][]}} game
 * @param {number} seat
 */
export const markedName = (game, seat) => [
  h("span", { class: "name" }, nameOf(game, seat)),
  game.seats.length > 1 && isMe(game.seats[seat]) && [" ", youMark()],
];

/** @param {Api["Game"]} game */
export const seatsTakingPart = (game) => game.seats.filter(({ state }) => state !== "absent" && state !== "declined");

/** @param {Api["Seat"]} seat */
export const hasLeft = ({ state }) => state === "resigned" || state === "forfeited";

/** @param {Api["Seat"]} seat */
export const isBlank = (seat) => seat.columns.every(({ boxes }) => !Object.keys(boxes).length);

/** @param {Api["Game"]} game */
export const isCreator = (game) => game.creator_id === signedInPlayer()?.id;

/** @param {Api["Game"]} game */
export const keepsScore = (game) => game.dice === "real" && isCreator(game);

/**
 * Whether the user makes this seat's moves. The creator does so for named seats, and for all seats with real dice.
 * @param {Api["Game"]} game
 * @param {Api["Seat"]} seat
 */
export const playsFor = (game, seat) => (game.dice === "real" || seat.kind === "name" ? isCreator(game) : isMe(seat));

/** @param {Api["Game"]} game */
export const isMyTurn = (game) => game.turn !== null && playsFor(game, game.seats[game.turn.seat]);

/**
 * A seat's total in the series: its finished games, and this one if it is under way.
 * @param {Api["Game"]} game
 * @param {Api["Seat"]} seat
 */
export const seriesTotal = (game, seat) => (game.series?.totals[seat.seat] ?? 0) + (game.turn ? seat.total : 0);
