// The audit log.

import { call } from "../lib/api.js";
import { h, joinWithDots, list } from "../lib/dom.js";
import { growingList } from "../lib/growing-list.js";
import { formatDateTime, t } from "../lib/i18n.js";

/** @type {Record<Api["AuditEntry"]["action"], string>} */
const actions = {
  admin_granted: t("Made an admin"),
  admin_revoked: t("Admin rights revoked"),
  banned: t("Banned"),
  unbanned: t("Ban lifted"),
  renamed: t("Renamed"),
  reset_issued: t("Password link issued"),
  signup_code_issued: t("Invitation issued"),
  game_voided: t("Game voided"),
  organiser_appointed: t("Organiser appointed"),
  key_rotated: t("Signing key replaced"),
  webhooks_resumed: t("Webhooks resumed"),
  message_removed: t("Message removed"),
  league_edited: t("League changed"),
  report_upheld: t("Report upheld"),
  report_dismissed: t("Report dismissed"),
};

/** @param {Api["AuditEntry"]} entry */
const entryLines = ({ at, admin_name, action, subject_id, subject_name, detail, reason }) => [
  h("strong", {}, joinWithDots([actions[action] ?? action, subject_name ?? subject_id])),
  h("small", {}, joinWithDots([formatDateTime(at), admin_name ?? t("Command line")])),
  detail && h("small", { lang: "en" }, detail),
  reason && h("p", {}, reason),
];

export async function logSection() {
  const entries = await growingList(
    (cursor) => call("GET /v1/admin/audit-log", { cursor }),
    (items) => list(items.map(entryLines), t("Nothing yet.")),
  );
  return h("div", { class: "card" }, entries);
}
