// Helpers for a game's seats: their names, whose turn it is, and the game's status as text.

import { h, link } from "../lib/dom.js";
import { secondsUntil } from "../lib/api.js";
import { formatDate, formatDuration, t } from "../lib/i18n.js";
import { gameTitle } from "../lib/rulesets.js";
import { signedInPlayer } from "../lib/storage.js";

/** @type {Record<string, string>} */
export const botNames = { beginner: t("Beginner bot"), club: t("Club bot"), expert: t("Expert bot") };

/** @type {Record<string, string>} */
export const seatStates = {
  invited: t("invited"),
  declined: t("declined"),
  absent: t("absent"),
  resigned: t("resigned"),
  forfeited: t("forfeited"),
};

/** @param {Api["Occupant"]} seat */
export const nameOf = (seat) => botNames[seat.bot ?? ""] ?? seat.roster_name ?? seat.name ?? t("Open seat");

/** @param {Api["Game"]} game */
export const mySeat = (game) => game.seats.find((seat) => seat.player_id === signedInPlayer()?.id);

/** @param {Api["Game"]} game */
export const isCreator = (game) => game.creator_id === signedInPlayer()?.id;

/**
 * Whether the user makes this seat's moves. The creator does so for named seats, and for all seats with real dice.
 * @param {Api["Game"]} game
 * @param {Api["Seat"]} seat
 */
export const playsFor = (game, seat) => (game.dice === "real" || seat.kind === "name" ? isCreator(game) : seat === mySeat(game));

/** @param {Api["Game"]} game */
export const isMyTurn = (game) => game.turn !== null && playsFor(game, game.seats[game.turn.seat]);

/** @param {Api["Game"]} game */
export function statusText(game) {
  if (game.status === "waiting") return mySeat(game)?.state === "invited" ? t("You are invited") : t("Waiting for players");
  if (game.status === "cancelled") return t("Cancelled");
  if (game.turn) {
    const seat = game.seats[game.turn.seat];
    return seat === mySeat(game) ? t("Your turn") : t("{0} to play", nameOf(seat));
  }
  const winners = game.seats.filter((seat) => seat.place === 1);
  if (game.seats.length === 1) return winners[0].total === 1 ? t("1 point") : t("{0} points", winners[0].total);
  return winners.length > 1 ? t("{0} share first place", winners.map(nameOf).join(", ")) : t("{0} wins", nameOf(winners[0]));
}

/**
 * Why a game ended, unless it was simply played out.
 * @param {Api["Game"]} game
 */
export function endText(game) {
  const { end, seats, season_id, dice } = game;
  const names = end?.seats.map((seat) => nameOf(seats[seat])).join(", ") ?? "";
  const invited = end?.seats.filter((seat) => seats[seat].player_id).map((seat) => nameOf(seats[seat])) ?? [];
  switch (end?.reason) {
    case "resigned":
      return t("{0} resigned.", names);
    case "timed_out":
      return t("{0} ran out of time.", names);
    case "closed":
      return t("Closing time came before the end.");
    case "no_show":
      return t("{0} never threw the dice.", names);
    case "expired":
      return invited.length ? t("No answer came in time from {0}.", invited.join(", ")) : t("The players did not come in time.");
    case "declined":
      return t("The invitations were declined.");
    case "called_off":
      if (season_id && dice === "real") return t("This sheet was set aside, and its entries do not count.");
      return isCreator(game) ? t("You called it off.") : t("Its creator called it off.");
    default:
      return null;
  }
}

/** @param {string} time */
export const timeLeft = (time) => t("{0} left", formatDuration(secondsUntil(time)));

/** @param {Api["LeagueContext"]} league */
export const leagueText = (league) =>
  league && [league.name, league.round && t("Round {0}", league.round)].filter(Boolean).join(" · ");

/**
 * The first of the times by which a game wants something done.
 * @param {Api["Game"]} game
 */
export const dueAt = (game) =>
  [game.turn?.deadline, game.closes_at, game.expires_at]
    .filter((time) => typeof time === "string")
    .sort((a, b) => Date.parse(a) - Date.parse(b))[0];

/**
 * One line of a list of games.
 * @param {Api["Game"]} game
 */
export function gameLine(game) {
  const due = dueAt(game);
  const ending = endText(game);
  const context = [leagueText(game.league), game.series && t("Game {0}", game.series.game_number)].filter(Boolean).join(" · ");
  const players = game.seats
    .map((seat) => (game.starter === null ? nameOf(seat) : `${nameOf(seat)}\u00a0${seat.total}`))
    .join(" · ");
  return link(
    `/games/${game.id}`,
    [
      h(
        "span",
        {},
        h("strong", {}, gameTitle(game)),
        context && h("small", {}, context),
        h("small", {}, players),
        ending && h("small", {}, ending),
      ),
      h(
        "span",
        { class: "aside" },
        statusText(game),
        h("small", {}, due ? timeLeft(due) : game.ended_at ? formatDate(game.ended_at) : t("No deadline")),
      ),
    ],
    "line",
  );
}
