// A season's standings.

import { fetchAllPages } from "../lib/api.js";
import { h, note, table } from "../lib/dom.js";
import { formatNumber, t } from "../lib/i18n.js";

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

/** @param {Api["StandingRow"][]} rows */
export function standingsTable(rows) {
  if (!rows.length) return note(t("No result counts yet."));
  const numberHeadings = [t("Points"), t("Played"), t("Wins"), t("Total score"), t("Best score")].map((heading) => `#${heading}`);
  return table(
    t("Standings"),
    [t("Rank"), t("Name"), ...numberHeadings, t("Tie-break")],
    rows.map((r) => [
      [r.rank, " ", movement(r)],
      h("span", { class: "name" }, r.name, r.withdrawn && ` (${t("withdrawn")})`),
      h("strong", {}, formatNumber(r.points, 2)),
      r.played,
      r.wins,
      r.total_score,
      r.best_score,
      tieBreaks[r.decided_by],
    ]),
  );
}
