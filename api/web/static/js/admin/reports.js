// The queue of reports.

import { call } from "../lib/api.js";
import { h, joinWithDots, link, list, note, row } from "../lib/dom.js";
import { growingList } from "../lib/growing-list.js";
import { formatDateTime, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { currentQuery } from "../lib/screen.js";
import { adminAction, playerLink } from "./common.js";

const kinds = { name: t("A name"), message: t("A message"), league: t("A league") };
/** @type {Record<string, string>} */
const outcomes = { upheld: t("Upheld"), dismissed: t("Dismissed") };

/** @param {Api["AbuseReport"]} report */
const reportDetails = ({
  kind,
  subject_id,
  text,
  reason,
  reporter_id,
  reporter_name,
  player_id,
  player_name,
  created_at,
  outcome,
}) => [
  h("strong", {}, joinWithDots([kinds[kind], formatDateTime(created_at), outcome && outcomes[outcome]])),
  h("blockquote", { dir: "auto" }, text),
  player_id
    ? h("p", {}, t("Player:"), " ", playerLink(player_id, player_name))
    : row(link(`/admin/leagues?q=${subject_id}`, t("Go to the league"))),
  note(t("Reported by:"), " ", playerLink(reporter_id, reporter_name), reason && ` — ${reason}`),
];

/** @param {Api["AbuseReport"]} report @param {Live<any>} queue */
function openReport(report, queue) {
  const { id, kind, subject_id } = report;
  /** @param {Api["AbuseOutcome"]} outcome @param {string} reason */
  const close = (outcome, reason) =>
    call("POST /v1/admin/abuse-reports/{id}/close", { id }, { outcome, reason }).finally(() => queue.refresh());
  const removeMessage = async (/** @type {Record<string, string>} */ { reason }) => {
    await close("upheld", reason); // first, since it is refused if another admin has dismissed the report
    await call("POST /v1/admin/messages/{id}/remove", { id: subject_id }, { reason });
  };
  const actions = row(
    kind === "message"
      ? adminAction(t("Remove the message"), t("The message will go, and the report will be closed."), removeMessage)
      : adminAction(t("Uphold"), t("This only closes the report. Rename or ban first, if that is called for."), ({ reason }) =>
          close("upheld", reason),
        ),
    adminAction(t("Dismiss"), t("The report will be closed, and nothing done."), ({ reason }) => close("dismissed", reason)),
  );
  return h("div", { class: "card", "data-report": id }, reportDetails(report), actions);
}

/** @param {Api["AbuseReport"][]} reports */
const closedList = (reports) =>
  list(
    reports.map((report) => h("div", { class: "stack" }, reportDetails(report))),
    t("Nothing yet."),
  );

export async function reportsSection() {
  if (currentQuery().has("closed")) {
    const closed = await growingList((cursor) => call("GET /v1/admin/abuse-reports", { closed: true, cursor }), closedList);
    return h("div", { class: "card" }, closed);
  }
  const queue = await Live.load(() => call("GET /v1/admin/abuse-reports", { limit: 50 }));
  queue.follow();
  return [
    part(queue, ({ items, next_cursor }) => [
      items.length ? items.map((report) => openReport(report, queue)) : note(t("No report is waiting.")),
      next_cursor && note(t("More will show as these are closed.")),
    ]),
    row(link("/admin/reports?closed", t("Closed reports"))),
  ];
}
