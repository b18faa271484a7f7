// A season's standings.

import { fetchAllPages } from "../lib/api.js";
import { h, note } from "../lib/dom.js";
import { formatNumber, t } from "../lib/i18n.js";
import { detailColumn, numberColumn, plainColumn, table, wrappingColumn } from "../lib/table.js";
import { memberLink } from "./common.js";

/** @type {Record<string, string>} */
export const tieBreaks = {
  head_to_head: t("Head to head"),
  wins: t("Wins"),
  total_score: t("Total score"),
  best_score: t("Best score"),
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

/** @param {Api["Season"]} season @param {Api["League"]} league @param {Api["StandingRow"][]} standings */
export function standingsTable(season, league, standings) {
  if (!standings.length) return note(t("No result counts yet."));
  const details = [t("Played"), t("Wins"), t("Total score"), t("Best score"), t("Tie-break")].map(detailColumn);
  const rows = standings.map((row) => [
    [row.rank, " ", movement(row)],
    [memberLink(season, league, row.member_id, row.name), row.withdrawn && ` (${t("withdrawn")})`],
    h("strong", {}, formatNumber(row.points, 2)),
    row.played,
    row.wins,
    row.total_score,
    row.best_score,
    tieBreaks[row.decided_by],
  ]);
  return table(t("Standings"), [plainColumn(t("Rank")), wrappingColumn(t("Name")), numberColumn(t("Points")), ...details], rows);
}
