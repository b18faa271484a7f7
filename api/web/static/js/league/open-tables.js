// The tables that an organiser must chase or settle: disputed, waiting, or with no totals.

/** @import { ReportTarget } from "./report.js" */
import { h, list } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { scoresText } from "./common.js";
import { reportButtons, reportedSeats, reporterText, verdictText } from "./report.js";
import { tableStates } from "./rounds.js";

/**
 * @typedef {object} Controls
 * @property {(table: Api["LeagueTable"]) => ReportTarget} target
 * @property {(table: Api["LeagueTable"], label: string) => Child} toForm leads to where its totals are typed
 */

/** @param {Api["Round"]} round @param {Api["TableState"][]} states */
export const tablesIn = ({ tables }, ...states) => states.flatMap((wanted) => tables.filter(({ state }) => state === wanted));

/**
 * A playoff cannot go on past a void match.
 * @param {Api["Round"]} round
 */
export const voidMatches = (round) => (round.stage === "playoff" ? tablesIn(round, "void") : []);

/** @param {Api["LeagueTable"]} table @param {Controls} controls */
function reportedTable(table, { target, toForm }) {
  const { report, state } = table;
  const title = t("Table {0}", table.table);
  return h(
    "div",
    { class: `open-table ${state}`, role: "group", "aria-label": title },
    h("p", {}, h("strong", {}, title), " ", h("span", { class: "state" }, tableStates[state])),
    h("p", {}, scoresText(reportedSeats(table))),
    report && h("small", {}, reporterText(report), " ", verdictText(table, report, true)),
    h(
      "div",
      { class: "row minor" },
      report && reportButtons(target(table), { ...report, can_dispute: false }, true),
      toForm(table, t("Type the totals")),
    ),
  );
}

/** @param {Api["Round"]} round @param {Controls} controls @returns {Child} nothing if no table is open */
export function openTables(round, controls) {
  const linksTo = (/** @type {Api["LeagueTable"][]} */ tables, /** @type {string} */ label) =>
    tables.length
      ? [
          h(
            "div",
            { class: "row minor" },
            h("span", {}, label),
            tables.map((table) => controls.toForm(table, t("Table {0}", table.table))),
          ),
        ]
      : [];
  return list([
    ...tablesIn(round, "disputed", "waiting").map((table) => reportedTable(table, controls)),
    ...linksTo(tablesIn(round, "missing"), t("No totals yet:")),
    ...linksTo(voidMatches(round), t("Void, to be restored or replayed:")),
  ]);
}
