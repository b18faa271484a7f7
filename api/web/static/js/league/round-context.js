// What the parts of a round's screens know of it.

import { call } from "../lib/api.js";
import { h, joinWithDots, note, warning } from "../lib/dom.js";
import { formatDateTime, t, timeZone } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { isHeld, loadPlayoff, loadSeason, tableKey, whenText } from "./common.js";
import { roundName } from "./rounds.js";

/**
 * @typedef {object} RoundContext
 * @property {Api["Season"]} season
 * @property {Api["League"]} league
 * @property {Live<Api["Round"]>} round
 * @property {Api["Playoff"] | null} playoff if the round is one of its own
 */

/** @param {string} id of the season @param {string} number */
export async function loadRound(id, number) {
  const [loaded, round] = await Promise.all([
    loadSeason(id),
    Live.load(() => call("GET /v1/seasons/{id}/rounds/{round}", { id, round: Number(number) })),
  ]);
  return { ...loaded, round, playoff: round.value.stage === "playoff" ? await loadPlayoff(loaded.season) : null };
}

/** @param {RoundContext} context */
export const roundParams = ({ season, round }) => ({ id: season.id, round: round.value.number });

/** @param {RoundContext} context @param {Api["LeagueTable"]} table */
export const tableParams = (context, table) => ({ ...roundParams(context), table: table.table });

/** @param {RoundContext} context @param {Api["LeagueTable"]} table as a form has it */
export function refuseIfReseated({ round }, table) {
  if (!round.value.tables.some((now) => tableKey(now) === tableKey(table)))
    throw new Error(t("This table’s players have changed. Check who sits here."));
}

/**
 * A playoff may play series in a season of single games, so a total is judged by its round.
 * @param {RoundContext} context
 */
export const likelyScores = ({ season, round }) => ({
  likely_scores: round.value.likely_scores,
  likely_game_scores: season.likely_game_scores,
});

/** @param {RoundContext} context */
export const roundHeading = ({ round: { value: round }, playoff }) => [
  h("h1", {}, roundName(round, playoff), " ", h("small", {}, joinWithDots([whenText(round), round.venue]))),
  playoff && note(t("Round {0}", round.number)), // by which refusals and the log name it
  round.start_time &&
    round.time_zone !== timeZone &&
    note(t("That is {0} in the club’s time zone, {1}.", round.start_time, round.time_zone)),
  round.closes_at && note(t("Until {0}", formatDateTime(round.closes_at))),
  isHeld(round) &&
    warning(h("strong", {}, t("Results held back")), " · ", t("Only organisers see the results until the round is complete.")),
];
