// Totals that a table has reported: whether they count, whom they wait for, and what can be done about them.

/** @import { Watched } from "../lib/parts.js" */
/** @import { RoundContext } from "./round-context.js" */
import { call } from "../lib/api.js";
import { ask, confirmButton } from "../lib/dialog.js";
import { h, list, note, row, warning } from "../lib/dom.js";
import { readDraft } from "../lib/drafts.js";
import { button, input } from "../lib/forms.js";
import { hasErrorCode } from "../lib/http.js";
import { formatAlternatives, t } from "../lib/i18n.js";
import { part } from "../lib/parts.js";
import { canEdit, resultText, scoresText } from "./common.js";
import { askOverTotals } from "./report-form.js";
import { tableParams } from "./round-context.js";
import { roundDraft } from "./round-drafts.js";
import { draftDiffers } from "./score-form.js";

/** @typedef {NonNullable<Api["TableReport"]>} Report */

/**
 * Where an answer to a report goes, and how the screen takes in what follows.
 * @typedef {object} ReportTarget
 * @property {{id: string, round: number, table: string}} params
 * @property {(round: Api["Round"]) => unknown} onSaved
 * @property {() => Promise<void>} refresh
 */

/** @param {RoundContext} context @param {Api["LeagueTable"]} table @returns {ReportTarget} */
export const targetInRound = (context, table) => ({
  params: tableParams(context, table),
  onSaved: (round) => context.round.set(round),
  refresh: () => context.round.refresh(),
});

/**
 * The seats, with the totals reported for them.
 * @param {Api["LeagueTable"]} table
 */
export const reportedSeats = ({ seats, report }) =>
  seats.map((seat) => report?.results.find(({ member_id, result }) => result && member_id === seat.member_id) ?? seat);

/** @param {Report} report @param {string | null} memberId */
const nameIn = ({ results }, memberId) => results.find(({ member_id }) => member_id === memberId)?.name ?? t("Someone else");

/** @param {Report} report */
export const reporterText = (report) =>
  report.by_code ? t("Reported with the sheet’s code.") : t("Reported by {0}.", nameIn(report, report.reported_by_id));

/**
 * Asks before other totals replace a table's report, if it has one.
 * @param {Api["LeagueTable"]} table
 */
export const askOverReport = async (table) =>
  table.report && askOverTotals(scoresText(reportedSeats(table)), note(reporterText(table.report)));

/** @param {Report} report */
function disputeText(report) {
  const [name, reason] = [nameIn(report, report.disputed_by_id), report.dispute_reason];
  return reason ? t("{0} disputes them: “{1}”", name, reason) : t("{0} disputes them.", name);
}

/** @param {Report} report @param {boolean} organises whether the reader does */
function awaitedText(report, organises) {
  const { status, awaited_ids, can_confirm } = report;
  if (status === "disputed") return organises ? t("It is for you to decide.") : t("An organiser will decide.");
  if (can_confirm && !(organises && awaited_ids.length)) return t("They wait for you to confirm them.");
  return t("They wait for {0}.", formatAlternatives([...awaited_ids.map((id) => nameIn(report, id)), t("an organiser")]));
}

/** @param {Api["LeagueTable"]} table */
const differs = (table) => scoresText(reportedSeats(table)) !== scoresText(table.seats);

/**
 * Whether the totals of a report that is not settled count, and whom they wait for.
 * @param {Api["LeagueTable"]} table
 * @param {Report} report
 * @param {boolean} organises whether the reader does
 */
export function verdictText(table, report, organises) {
  const known = table.seats.every(({ result }) => result); // not in a round that is held back
  const othersCount = table.complete && (known ? differs(table) : report.status === "waiting");
  return [
    h("strong", {}, table.complete && !othersCount ? t("These totals count for now.") : t("These totals do not count yet.")),
    " ",
    report.status === "disputed" && [disputeText(report), " "],
    report.status === "waiting" && report.changed_after_dispute && [t("They were changed after a dispute."), " "],
    awaitedText(report, organises),
    othersCount && known && [" ", t("Until then, these count: {0}.", scoresText(table.seats))],
  ];
}

/**
 * Answers the report that was shown. If another has replaced it, this shows that one, and returns false.
 * @param {ReportTarget} target
 * @param {Promise<Api["Round"]>} request
 */
async function answer({ onSaved, refresh }, request) {
  try {
    await onSaved(await request);
    return true;
  } catch (error) {
    if (!hasErrorCode(error, "stale_version")) throw error;
    await refresh();
    return false;
  }
}

export const staleTotals = () => new Error(t("The totals have just been changed. Check the new ones."));

/** @param {ReportTarget} target @param {Report} report */
async function confirm(target, { id: report_id, results }) {
  const { id, round } = target.params;
  const typed = { ...readDraft(roundDraft(id, round, "scores")), ...readDraft(roundDraft(id, round, "report")) };
  if (draftDiffers(typed, results))
    await ask(t("You have typed other totals. Confirm the reported ones instead?"), t("Confirm"), {
      content: h("p", {}, scoresText(results)),
    });
  const route = "POST /v1/seasons/{id}/rounds/{round}/tables/{table}/report/confirm";
  if (!(await answer(target, call(route, target.params, { report_id })))) throw staleTotals();
}

/** @param {ReportTarget} target @param {string} report_id */
async function dispute(target, report_id) {
  const route = "POST /v1/seasons/{id}/rounds/{round}/tables/{table}/report/dispute";
  let wasCurrent = false;
  await ask(t("An organiser will be told, and will decide."), t("Dispute"), {
    content: input(t("What is wrong?"), "reason", { required: true, maxlength: 500 }),
    submit: async ({ reason }) => (wasCurrent = await answer(target, call(route, target.params, { report_id, reason }))),
  });
  if (!wasCurrent) throw staleTotals();
}

/** @param {ReportTarget} target @param {Report} report @param {boolean} mayDiscard */
export function reportButtons(target, report, mayDiscard) {
  const { id, status, can_confirm, can_dispute } = report;
  const discard = () => call("DELETE /v1/seasons/{id}/rounds/{round}/tables/{table}/report", target.params).then(target.onSaved);
  const discarding = t("The report of table {0} will go to the log. Results that already count will stay.", target.params.table);
  const attributes = { "data-report": id }; // so that a new report redraws the buttons
  return [
    can_confirm && button(t("Confirm"), () => confirm(target, report), { class: "primary", ...attributes }),
    can_dispute && button(t("Dispute"), () => dispute(target, id), attributes),
    mayDiscard && status !== "counted" && confirmButton(t("Discard the report"), discarding, discard),
  ];
}

/** @param {RoundContext} context @param {Api["LeagueTable"]} table */
function reportPanel(context, table) {
  const { report } = table;
  if (!report || table.voided) return null;
  const line = (/** @type {Api["LeagueSeat"]} */ { name, result }) =>
    h(
      "span",
      { class: "line" },
      name,
      h(
        "span",
        {},
        h("small", {}, result?.games.join(" + ")),
        result?.games.length ? " " : null,
        h("strong", {}, resultText(result)),
      ),
    );
  return [
    report.status === "counted"
      ? h("p", { class: "state" }, t("These totals count."))
      : warning(verdictText(table, report, canEdit(context))),
    list(reportedSeats(table).map(line)),
    note(reporterText(report)),
    row(reportButtons(targetInRound(context, table), report, canEdit(context))),
  ];
}

/** @param {RoundContext} context @param {Api["LeagueTable"]} table */
export const isMyReport = ({ league }, { report }) => !!league.my_member_id && report?.reported_by_id === league.my_member_id;

/**
 * Says what someone else has done to a report that was on the screen.
 * @param {RoundContext} context
 * @param {Api["LeagueTable"]} before
 * @param {Api["LeagueTable"]} after
 */
function newsOf(context, before, after) {
  const totals = scoresText(reportedSeats(before));
  if (!before.report || isMyReport(context, after)) return null;
  if (after.report) return t("The report has changed. Before, it was: {0}.", totals);
  if (canEdit(context)) return null;
  return after.complete ? t("An organiser has settled the result.") : t("An organiser has set aside the report: {0}.", totals);
}

/** @param {RoundContext} context @param {Watched<Api["LeagueTable"]>} table */
export function reportPart(context, table) {
  let shown = table.value;
  /** @type {string | null} */
  let news = null;
  return part(table, (value) => {
    if (value.report?.id !== shown.report?.id) news = newsOf(context, shown, value);
    shown = value;
    return [news && h("p", { role: "status" }, h("strong", {}, news)), reportPanel(context, value)];
  });
}
