// Games, tables and challenges as lines of a list.

import { countdown } from "../lib/countdown.js";
import { h, joinWithDots, link } from "../lib/dom.js";
import { formatDate, t } from "../lib/i18n.js";
import { gameTitle } from "../lib/rulesets.js";
import { mySeat, nameOrYou, seatsTakingPart, seriesTotal } from "./seats.js";
import { dueAt, endText, statusText } from "./status.js";

/** @param {Api["LeagueContext"]} league */
export const leagueText = (league) => league && joinWithDots([league.name, league.round && t("Round {0}", league.round)]);

/**
 * The time left, or else its day. A daily challenge's day is UTC's, wherever it is played.
 * @param {Api["Challenge"]} challenge
 */
export function challengeTime({ kind, closed, opens_at, closes_at }) {
  if (!closed) return countdown(closes_at);
  return formatDate(kind === "daily" ? new Date(opens_at).toISOString().slice(0, 10) : opens_at);
}

/** @param {string} to @param {string} title @param {Child[]} details @param {Child} aside @param {Child} underAside */
export const line = (to, title, details, aside, underAside) =>
  link(
    to,
    [
      h(
        "span",
        {},
        h("strong", {}, title),
        details.map((detail) => detail && h("small", {}, detail)),
      ),
      h("span", { class: "aside" }, aside, h("small", {}, underAside)),
    ],
    "line",
  );

/** @param {Api["Game"]} game */
function scoreLines(game) {
  const { series } = game;
  /** @param {(seat: Api["Seat"]) => number} total */
  const scores = (total) =>
    seatsTakingPart(game)
      .map((seat) => `${nameOrYou(game, seat)}\u00a0${total(seat)}`)
      .join(" · ");
  if (game.starter === null) return [game.seats.map((seat) => nameOrYou(game, seat)).join(" · ")];
  const inThisGame = scores(({ total }) => total);
  if (!series) return [inThisGame];
  const inTheSeries = scores((seat) => seriesTotal(game, seat));
  return [t("{0}: {1}", t("Series"), inTheSeries), t("{0}: {1}", t("Game {0}", series.game_number), inThisGame)];
}

/** @param {Api["Game"]} game */
export function gameLine(game) {
  const due = dueAt(game);
  const missed = game.turn && mySeat(game)?.state === "playing" && Number(mySeat(game)?.misses) > 0;
  const details = [leagueText(game.league), ...scoreLines(game), endText(game), missed && t("You missed your last turn.")];
  const time = due ? countdown(due) : game.ended_at ? formatDate(game.ended_at) : t("No deadline");
  return line(`/games/${game.id}`, gameTitle(game), details, statusText(game), time);
}

/** @param {Api["Challenge"]} round */
export const challengeRoundLine = (round) =>
  line(`/challenges/${round.id}`, gameTitle(round), [leagueText(round.league)], t("Your round to play"), challengeTime(round));

/** @param {Api["Challenge"]} challenge */
export function challengeLine(challenge) {
  const { id, name, entries, my_game_id, closed } = challenge;
  const state = my_game_id ? t("Entered") : closed ? t("Closed") : t("Play");
  return line(`/challenges/${id}`, name ?? gameTitle(challenge), [t("Scores: {0}", entries)], state, challengeTime(challenge));
}
