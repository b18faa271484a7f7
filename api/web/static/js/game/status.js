// Where a game stands, in words: whose turn it is, who won, and why it ended.

import { joinWithDots } from "../lib/dom.js";
import { secondsUntil } from "../lib/http.js";
import { formatDuration, plural, t } from "../lib/i18n.js";
import { isBlank, isCreator, isMe, isMyTurn, mySeat, nameOf, namesOf } from "./seats.js";

/** @typedef {NonNullable<Api["SeriesProgress"]>} Series */

/** As the server counts them. */
export const missesToForfeit = 3;

/** @param {(number | null)[]} places by seat */
const firstPlaced = (places) => places.flatMap((place, seat) => (place === 1 ? [seat] : []));

/** @param {Api["Game"]} game */
export const gameWinners = (game) => firstPlaced(game.seats.map(({ place }) => place));

/**
 * Whether the user alone has won what the headline is about: the series if there is one, or else the game.
 * @param {Api["Game"]} game
 */
export function isMyWin(game) {
  const winners = game.series ? firstPlaced(game.series.places) : gameWinners(game);
  return game.seats.length > 1 && winners.length === 1 && isMe(game.seats[winners[0]]);
}

/** @param {number} total */
const pointsText = (total) => plural(total, t("{0} point", total), t("{0} points", total));

/** @param {Api["Game"]} game @param {Series} series */
function seriesHeadline(game, { status, places, totals }) {
  if (status === "cancelled") return t("The series was cancelled");
  if (game.seats.length === 1) return t("{0} in the series", pointsText(totals[0]));
  if (status === "finished") {
    const winners = firstPlaced(places);
    if (winners.length > 1) return t("{0} share the series", namesOf(game, winners));
    return isMyWin(game) ? t("You win the series!") : t("{0} wins the series", namesOf(game, winners));
  }
  const playing = game.seats.filter(({ state }) => state === "playing");
  const best = Math.max(...playing.map(({ seat }) => totals[seat]));
  const leaders = playing.filter(({ seat }) => totals[seat] === best);
  if (leaders.length !== 1) return t("The series is level");
  return isMe(leaders[0]) ? t("You lead the series") : t("{0} leads the series", nameOf(game, leaders[0].seat));
}

/** @param {Api["Game"]} game */
function gameHeadline(game) {
  const winners = gameWinners(game);
  if (game.seats.length === 1) return pointsText(game.seats[0].total);
  if (winners.length > 1) return t("{0} share first place", namesOf(game, winners));
  return isMyWin(game) ? t("You win!") : t("{0} wins", namesOf(game, winners));
}

/** @param {Api["Game"]} game */
export function statusText(game) {
  if (game.status === "waiting") return mySeat(game)?.state === "invited" ? t("You are invited") : t("Waiting for players");
  if (game.status === "cancelled") return t("Cancelled");
  // With real dice that someone else scores, a player has nothing to do here on their turn.
  if (game.turn && isMyTurn(game) && isMe(game.seats[game.turn.seat])) return t("Your turn");
  if (game.turn) return t("{0} to play", nameOf(game, game.turn.seat));
  return game.series ? seriesHeadline(game, game.series) : gameHeadline(game);
}

/**
 * Why a seat is out of the game.
 * @param {Api["Game"]} game
 * @param {Api["Seat"]} seat
 */
export function leavingText(game, seat) {
  const name = nameOf(game, seat.seat);
  const gameNumber = game.series?.game_number ?? 1;
  if (seat.state === "resigned") return t("{0} resigned.", name);
  if (seat.misses >= missesToForfeit) return t("{0} missed three turns in a row, and so forfeited.", name);
  if (seat.misses > 0 && game.on_timeout === "forfeit") return t("{0} missed a turn, which forfeits in this game.", name);
  if (game.turn_seconds === null && game.ranked && !game.season_id)
    return t("{0} made no move for 30 days, and so forfeited.", name);
  return isBlank(seat) && gameNumber === 1 ? t("{0} never threw the dice.", name) : t("{0} forfeited.", name);
}

/**
 * Why a game ended, unless it was simply played out.
 * @param {Api["Game"]} game
 */
export function endText(game) {
  const { end, seats, season_id, dice } = game;
  const invited = end?.seats.filter((seat) => seats[seat].player_id) ?? [];
  switch (end?.reason) {
    case "resigned":
    case "timed_out":
      return end.seats.map((seat) => leavingText(game, seats[seat])).join(" ");
    case "closed":
      return t("Closing time came before the end, so the server played the turns that were left.");
    case "no_show":
      return t("{0} never threw the dice.", namesOf(game, end.seats));
    case "expired":
      return invited.length
        ? t("No answer came in time from {0}.", namesOf(game, invited))
        : t("The players did not come in time.");
    case "declined":
      return t("The invitations were declined.");
    case "called_off":
      if (season_id && dice === "real") return t("This sheet was set aside, and its entries do not count.");
      return isCreator(game) ? t("You called it off.") : t("Its creator called it off.");
    default:
      return null;
  }
}

/**
 * The first of the times by which a game wants something done.
 * @param {Api["Game"]} game
 */
export const dueAt = (game) =>
  [game.turn?.deadline, game.closes_at, game.expires_at]
    .filter((time) => typeof time === "string")
    .sort((a, b) => Date.parse(a) - Date.parse(b))[0];

/**
 * Whether the turn's deadline has passed. After an outage the server moves it, and no event says so.
 * @param {Api["Game"]} game
 */
export const isOverdue = ({ turn }, bySeconds = 0) => !!turn?.deadline && secondsUntil(turn.deadline) < -bySeconds;

/** @param {Api["Settings"] & {closes_at?: string | null}} settings */
export const settingsText = ({ ranked, dice, hints, turn_seconds, on_timeout, house_rules, closes_at }) =>
  joinWithDots([
    dice === "real" && t("Real dice"),
    hints ? t("Hints (unranked)") : ranked ? t("Ranked") : t("Unranked"),
    turn_seconds ? t("{0} for a turn", formatDuration(turn_seconds)) : !closes_at && t("No deadline"),
    turn_seconds && on_timeout === "forfeit" && t("A missed turn forfeits"),
    house_rules.zero_only_when_forced && t("A zero only when no box would score"),
  ]);
