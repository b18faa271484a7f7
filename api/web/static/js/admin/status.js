// What the host must keep an eye on: backups, disks, deliveries and the certificate.

import { call } from "../lib/api.js";
import { card, columns, h, joinWithDots, list, note, row, warning } from "../lib/dom.js";
import { formatBytes, formatDateTime, formatDuration, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { adminAction } from "./common.js";

const lowDiskBytes = 1e9;

/** The server's own words, which are those of its log. @param {string | null} text */
const cause = (text) => text && h("p", { class: "note", lang: "en" }, text);

/** @param {Api["BackupStatus"]} backups */
function backupLines(backups) {
  if (!backups) return warning(t("No backups are scheduled. Start the server with --backup-dir and a folder."));
  const { last_good, overdue, failed_at, last_error, every_seconds } = backups;
  return [
    failed_at && [warning(t("The attempt of {0} failed.", formatDateTime(failed_at))), cause(last_error)],
    overdue && warning(t("A backup is overdue.")),
    last_good
      ? [
          h("p", {}, t("Last good backup: {0}", joinWithDots([formatDateTime(last_good.at), formatBytes(last_good.bytes)]))),
          note(last_good.path),
          last_good.missing && warning(t("That file is no longer there.")),
        ]
      : h("p", {}, t("There is no good backup yet.")),
    note(t("Time between backups: {0}", formatDuration(every_seconds))),
  ];
}

/** @param {Api["DiskStatus"]} disk */
const diskLines = ({ use, free_bytes, total_bytes }) => [
  h("strong", {}, use === "data" ? t("Database") : t("Backups")),
  h("p", {}, t("{0} free of {1}", formatBytes(free_bytes), formatBytes(total_bytes))),
  free_bytes < lowDiskBytes && warning(t("Less than {0} is left.", formatBytes(lowDiskBytes))),
];

/** @param {Api["DiskStatus"][]} disks */
const disksLines = (disks) => [
  list(disks.map(diskLines)),
  !disks.some(({ use }) => use === "data") && note(t("The database runs apart from Valyum: watch its disk there.")),
];

/** Webhooks come first, in the order of their setting. @param {Api["ReceiverStatus"]} receiver @param {number} index */
function receiverLines({ channel, host, waiting, failing, given_up, last_error, disabled_at }, index) {
  const names = { webhook: t("Webhook {0}", index + 1), web_push: t("Browsers"), fcm: t("Native apps"), email: t("E-mail") };
  const counts = [
    waiting && t("Waiting: {0}", waiting),
    failing && t("Failing: {0}", failing),
    given_up && t("Given up in the last day: {0}", given_up),
  ];
  return [
    h("strong", {}, joinWithDots([names[channel] ?? channel, host])),
    disabled_at && warning(t("It answered 410 Gone on {0}, and has been sent nothing since.", formatDateTime(disabled_at))),
    !disabled_at &&
      (failing || given_up ? warning(joinWithDots(counts)) : h("small", {}, joinWithDots(counts) || t("Nothing is waiting."))),
    cause(last_error),
  ];
}

/** @param {Api["ReceiverStatus"][]} receivers @param {() => unknown} refresh */
function deliveryLines(receivers, refresh) {
  const resume = async (/** @type {Record<string, string>} */ { reason }) => {
    await call("POST /v1/admin/webhooks/resume", {}, { reason });
    refresh();
  };
  // The push services are many, and of interest only when something waits for one.
  const shown = receivers.filter(({ channel, waiting, given_up }) => channel !== "web_push" || waiting || given_up);
  return [
    list(shown.map(receiverLines), t("Nothing is waiting.")),
    receivers.some(({ disabled_at }) => disabled_at) &&
      row(adminAction(t("Resume the webhooks"), t("They will get new notifications, but not those that they missed."), resume)),
  ];
}

/** @param {Api["CertificateStatus"]} certificate */
function certificateLines(certificate) {
  if (!certificate) return note(t("This server has none of its own: it speaks plain HTTP, or a proxy has the certificate."));
  const { expires_at, last_error } = certificate;
  return [
    last_error && [warning(t("The certificate needs attention.")), cause(last_error)],
    h("p", {}, expires_at ? t("Expiry: {0}", formatDateTime(expires_at)) : t("There is no certificate yet.")),
  ];
}

export async function statusSection() {
  const status = await Live.load(() => call("GET /v1/admin/status", {}));
  status.follow({ seconds: 10 });
  return [
    part(
      status,
      ({ writable }) =>
        !writable && warning(t("The database is refusing writes. Moves may fail, and the turn clocks are stopped.")),
    ),
    columns(
      card(
        t("Backups"),
        part(status, ({ backups }) => backupLines(backups)),
      ),
      card(
        t("Disks"),
        part(status, ({ disks }) => disksLines(disks)),
      ),
      card(
        t("Notifications"),
        part(status, ({ receivers }) => deliveryLines(receivers, () => status.refresh())),
      ),
      card(
        t("Certificate"),
        part(status, ({ certificate }) => certificateLines(certificate)),
      ),
    ),
  ];
}
