// One table of a round, where its players report and confirm their totals.

/** @import { Watched } from "../lib/parts.js" */
/** @import { RoundContext } from "./round-context.js" */
import { call } from "../lib/api.js";
import { h, link, note, row } from "../lib/dom.js";
import { hasErrorCode } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { keyedList, part } from "../lib/parts.js";
import { canEdit, tableKey, tableOf, tablePath } from "./common.js";
import { askOverReport, isMyReport, reportedSeats, reportPart } from "./report.js";
import { reportForm } from "./report-form.js";
import { reseatedNotice } from "./reseated.js";
import { likelyScores, loadRound, refuseIfReseated, roundHeading, tableParams } from "./round-context.js";
import { roundDraft } from "./round-drafts.js";
import { formatResult, typingHelp } from "./score-form.js";
import { tableCard } from "./table-card.js";
import { typedScoresForm } from "./typed-scores.js";

/** @param {Api["TypedResult"]} typed */
const typedText = ({ status, score, games }) => (games ?? [score]).join(" ") || (status === "no_show" ? "x" : "w");

/**
 * Asks before it replaces other totals from someone else, even those that arrive while it sends.
 * @param {RoundContext} context
 * @param {Watched<Api["LeagueTable"]>} table
 * @param {Api["TypedResult"][]} results in the order of the seats
 * @returns {Promise<void>}
 */
async function sendReport(context, table, results) {
  const { report } = table.value;
  const disagrees = reportedSeats(table.value).some(({ result }, i) => formatResult(result) !== typedText(results[i]));
  if (disagrees && !isMyReport(context, table.value)) await askOverReport(table.value);
  const route = "POST /v1/seasons/{id}/rounds/{round}/tables/{table}/report";
  try {
    context.round.set(await call(route, tableParams(context, table.value), { results, report_id: report?.id ?? "" }));
  } catch (error) {
    if (!hasErrorCode(error, "stale_version", "invalid_value", "forbidden")) throw error;
    await context.round.refresh();
    refuseIfReseated(context, table.value);
    const hasNewReport = hasErrorCode(error, "stale_version") && table.value.report?.id !== report?.id;
    if (!hasNewReport) throw error;
    await sendReport(context, table, results);
  }
}

/** @param {RoundContext} context @param {Watched<Api["LeagueTable"]>} table */
function playersForm(context, table) {
  const { season, round } = context;
  return reportForm(table, {
    read: (value) => ({ seats: reportedSeats(value), isReported: Boolean(value.report), canReport: value.can_report }),
    table: table.value.table,
    match: round.value.match,
    likely: likelyScores(context),
    draft: roundDraft(season.id, round.value.number, "report"),
    send: (results) => sendReport(context, table, results),
  });
}

/** @param {RoundContext} context @param {Watched<Api["LeagueTable"]>} table */
function cardWithForm(context, table) {
  const panel = reportPart(context, table);
  if (!canEdit(context)) return tableCard(context, table, { report: [panel, playersForm(context, table)] });
  const scores = typedScoresForm(context, table).element;
  return tableCard(context, table, { report: [panel, typingHelp(context.round.value.match)], scores });
}

/** @type {Page} */
export default async function tableScreen({ params: [id, number, encodedLabel] }) {
  const context = await loadRound(id, number);
  const { round } = context;
  const label = decodeURIComponent(encodedLabel);
  const matching = (/** @type {Api["Round"]} */ { tables }) => tables.filter(({ table }) => table === label);
  round.follow({ seconds: 10 });
  return [
    context.breadcrumbs,
    part(round, (value) => [roundHeading(context), !matching(value).length && note(t("This round has no table {0}.", label))]),
    reseatedNotice(context),
    part(round, (value) => {
      const mine = tableOf(value, context.league.my_member_id)?.table;
      return mine && mine !== label && row(link(tablePath(id, value.number, mine), t("You sit at table {0}", mine), "button"));
    }),
    keyedList(
      round,
      { items: matching, key: tableKey, build: (table) => cardWithForm(context, table) },
      h("div", { class: "stack narrow" }),
    ),
    row(link(`/seasons/${id}/rounds/${number}`, t("All tables"), "button"), link(`/seasons/${id}`, t("Standings"), "button")),
  ];
}
