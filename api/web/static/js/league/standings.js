// A season's standings.

import { fetchAllPages } from "../lib/api.js";
import { h, note } from "../lib/dom.js";
import { formatNumber, formatSigned, t } from "../lib/i18n.js";
import { detailColumn, numberColumn, plainColumn, table, wrappingColumn } from "../lib/table.js";
import { memberLink } from "./common.js";

/** @type {Record<string, string>} */
export const tieBreaks = {
  head_to_head: t("Head to head"),
  wins: t("Wins"),
  total_score: t("Total score"),
  best_score: t("Best score"),
  buchholz: t("Buchholz"),
};

/** @param {string} id @param {number} [after_round] */
export const loadStandings = (id, after_round) => fetchAllPages("GET /v1/seasons/{id}/standings", { id, after_round });

/** @param {Api["StandingRow"]} row */
export function movement({ movement: places }) {
  if (!places) return null;
  const label = places > 0 ? t("up {0}", places) : t("down {0}", -places);
  return h(
    "span",
    { class: places > 0 ? "up" : "down", role: "img", "aria-label": label },
    `${places > 0 ? "▲" : "▼"}${Math.abs(places)}`,
  );
}

/**
 * The figure by which the season ranks.
 * @param {Api["Season"]} season
 * @param {Api["StandingRow"]} row
 */
export const rankingFigure = ({ scoring }, row) =>
  formatNumber(scoring.rank_by === "average" ? row.average_points : row.points, 2);

/**
 * Those that count as losses, and so lower an average.
 * @param {Api["StandingRow"]} row
 */
const noShows = ({ rounds, played, byes }) => rounds - played - byes;

/** @typedef {[heading: string, cell: (row: Api["StandingRow"]) => Child, isShown?: boolean]} Detail */

/** @param {Api["Season"]} season @param {Api["StandingRow"][]} standings */
function detailsOf({ scoring }, standings) {
  const byAverage = scoring.rank_by === "average";
  /** @type {Detail[]} */
  const details = [
    [t("Points"), (row) => formatNumber(row.points, 2), byAverage],
    [t("Rounds"), (row) => row.rounds, byAverage],
    [t("Buchholz"), (row) => formatNumber(row.buchholz ?? 0, 2), scoring.tie_breaks.includes("buchholz")],
    [
      t("Penalty or bonus"),
      (row) => row.adjustment !== 0 && formatSigned(row.adjustment, 2),
      standings.some((row) => row.adjustment),
    ],
    [t("Played"), (row) => row.played],
    [t("Byes"), (row) => row.byes > 0 && row.byes, standings.some((row) => row.byes)],
    [t("No-shows"), (row) => noShows(row) > 0 && noShows(row), byAverage && standings.some(noShows)],
    [t("Wins"), (row) => row.wins],
    [t("Total score"), (row) => row.total_score],
    [t("Best score"), (row) => row.best_score],
    [t("Tie-break"), (row) => tieBreaks[row.decided_by]],
  ];
  return details.filter(([, , isShown = true]) => isShown);
}

/** @param {Api["Season"]} season @param {Api["League"]} league @param {Api["StandingRow"][]} standings */
export function standingsTable(season, league, standings) {
  if (!standings.length) return note(t("No result counts yet."));
  const details = detailsOf(season, standings);
  const rows = standings.map((row) => [
    [row.rank, " ", movement(row)],
    [
      memberLink(season, league, row.member_id, row.name),
      row.withdrawn && ` (${t("withdrawn")})`,
      !row.qualified && ` (${t("not qualified")})`,
    ],
    h("strong", {}, rankingFigure(season, row)),
    ...details.map(([, cell]) => cell(row)),
  ]);
  const figure = numberColumn(season.scoring.rank_by === "average" ? t("Average") : t("Points"));
  const columns = [
    plainColumn(t("Rank")),
    wrappingColumn(t("Name")),
    figure,
    ...details.map(([heading]) => detailColumn(heading)),
  ];
  return [
    table(t("Standings"), columns, rows),
    standings.some((row) => !row.qualified) && note(t("Rounds needed to qualify: {0}.", season.scoring.min_rounds)),
  ];
}
