// A season's log, in words.

import { card, h, joinWithDots, list } from "../lib/dom.js";
import { collapsible } from "../lib/forms.js";
import { formatDateTime, formatNumber, t } from "../lib/i18n.js";
import { resultText, scoresText } from "./common.js";

/** @typedef {Api["LoggedCorrection"]} Entry */

const shownAtFirst = 6;

/** @type {Partial<Record<Entry["action"], string>>} */
const reportActions = {
  reported: t("totals reported"),
  confirmed: t("totals confirmed"),
  disputed: t("totals disputed"),
  discarded: t("report discarded"),
  settled: t("totals settled"),
};

/** @type {Partial<Record<Entry["action"], string>>} */
const resultActions = {
  moved: t("moved"),
  voided: t("table voided"),
  restored: t("table restored"),
  removed: t("removed"),
  withdrew: t("withdrawn"),
  returned: t("brought back"),
  merged: t("merged"),
  unmerged: t("merge undone"),
};

/** The server writes these reasons itself, and stores them in English. */
const serverReasons = new Map([
  ["imported from a file", t("imported from a file")],
  ["corrected in the game", t("corrected in the game")],
  ["its scoresheet was cancelled", t("its scoresheet was cancelled")],
]);

/**
 * A report is logged seat by seat, and reads better as one line.
 * @param {Entry[]} entries
 */
function groupReports(entries) {
  const keyOf = (/** @type {Entry} */ { action, at, round, table }) => [action, at, round, table].join();
  /** @type {Entry[][]} */
  const groups = [];
  for (const entry of entries) {
    const last = groups.at(-1);
    if (last && entry.action in reportActions && keyOf(last[0]) === keyOf(entry)) last.unshift(entry);
    else groups.push([entry]);
  }
  return groups;
}

/** @param {Entry} entry */
function adjustmentText({ action, points }) {
  const amount = formatNumber(Math.abs(points ?? 0), 2);
  const given = Number(points) < 0 ? t("penalty of {0}", amount) : t("bonus of {0}", amount);
  return action === "adjusted" ? given : t("{0} taken back", given);
}

/** @param {Entry[]} group */
function describe(group) {
  const [{ action, round, table, name, old, new: now }] = group;
  if (action === "finished") return t("The season was finished.");
  if (action === "reopened") return t("The season was reopened.");
  if (action === "adjusted" || action === "unadjusted") return t("{0}: {1}", name, adjustmentText(group[0]));
  const where = round > 0 && t("Round {0}", round);
  if (action in reportActions) {
    const seats = group.map((entry) => ({ name: entry.name, result: entry.new ?? entry.old })).filter(({ result }) => result);
    return t("{0}: {1}", joinWithDots([where, t("Table {0}", table)]), joinWithDots([reportActions[action], scoresText(seats)]));
  }
  const isChanged = action === "corrected" || resultText(old) !== resultText(now);
  const lostWalkover = action === "returned" && old?.status === "unfinished";
  const words = [
    lostWalkover ? t("their opponent came back") : resultActions[action],
    isChanged && `${resultText(old)} → ${resultText(now)}`,
  ];
  return t("{0}: {1}", joinWithDots([where, name || (table && t("Table {0}", table))]), words.filter(Boolean).join(", "));
}

/** @param {Entry[]} entries the latest first */
export function logCard(entries) {
  const lines = groupReports(entries).map((group) => {
    const [{ action, reason, by_id, by_name, at }] = group;
    const author = action === "reported" && !by_id ? t("with the sheet’s code") : by_name;
    return [describe(group), h("small", {}, joinWithDots([serverReasons.get(reason) ?? reason, author, formatDateTime(at)]))];
  });
  const earlier = lines.splice(shownAtFirst);
  return lines.length > 0 && card(t("Log"), list(lines), earlier.length > 0 && collapsible(t("Earlier"), list(earlier)));
}
