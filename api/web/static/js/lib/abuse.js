// Reporting a name, a message or a league to the admins.

import { call } from "./api.js";
import { ask } from "./dialog.js";
import { h } from "./dom.js";
import { toast } from "./feedback.js";
import { checkbox, input } from "./forms.js";
import { ensureSignedIn } from "./guests.js";
import { t } from "./i18n.js";

/**
 * @param {Api["AbuseKind"]} kind
 * @param {string} subject_id
 * @param {string} text what is being reported
 * @param {string} [author] a player to offer to block
 */
export async function reportAbuse(kind, subject_id, text, author) {
  const submit = async (/** @type {Record<string, string>} */ { reason, block }) => {
    await ensureSignedIn();
    if (block && author) await call("PUT /v1/me/blocked/{id}", { id: author });
    await call("POST /v1/abuse-reports", {}, { kind, subject_id, reason });
  };
  const content = [
    h("blockquote", {}, text),
    input(t("What is wrong? (optional)"), "reason", { maxlength: 500 }),
    Boolean(author) && checkbox(t("Block this player too"), "block"),
  ];
  await ask(t("Report this to the admins?"), t("Send the report"), { content, submit });
  toast(t("Thank you. The admins have your report."));
}
