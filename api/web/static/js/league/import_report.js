// What an import would do, or why it is refused.

/** @import { Column } from "../lib/table.js" */
import { h, note } from "../lib/dom.js";
import { collapsible } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { numberColumn, plainColumn, table, wrappingColumn } from "../lib/table.js";
import { resultText } from "./common.js";

/** @typedef {(parameter: string) => Child} ControlLink a way to the control that stands for a query parameter */

const maxRowsShown = 500;
const effects = { corrected: t("corrected"), moved: t("moved"), removed: t("removed"), kept: t("kept") };

/** @param {string} title @param {Column[]} columns @param {Child[][]} rows @param {number} total */
const rowsOf = (title, columns, rows, total) => [
  table(title, columns, rows),
  total > rows.length && note(t("The first {0} are shown.", rows.length)),
];

/**
 * @param {string} title
 * @param {Api["RowNote"][]} notes
 * @param {number} more how many the server left out
 * @param {Api["FileReading"] | undefined} read
 * @param {ControlLink} controlLink
 */
function notesTable(title, notes, more, read, controlLink) {
  const severalSheets = (read?.sheets.length ?? 0) > 1;
  const rows = notes.map(({ row, sheet, message, cause, parameter }) => [
    severalSheets ? h("span", { class: "wrap" }, `${sheet}, ${row}`) : row,
    [cause ?? message, " ", parameter && controlLink(parameter)],
  ]);
  return rowsOf(title, [plainColumn(t("Row")), wrappingColumn(t("Cause"))], rows, notes.length + more);
}

/** @param {Parameters<typeof notesTable>} parts */
function notesSection(...parts) {
  const [title, notes, more] = parts;
  return notes.length > 0 && [h("h3", {}, `${title} (${notes.length + more})`), notesTable(...parts)];
}

/** @param {Api["FileReading"] | undefined} read */
function skippedRows(read) {
  if (!read?.skipped_rows.length) return null;
  const title = t("Rows left out");
  return collapsible(
    `${title} (${read.skipped_rows.length + read.more_skipped_rows})`,
    notesTable(title, read.skipped_rows, read.more_skipped_rows, read, () => null),
  );
}

/** @param {Api["ImportChange"][]} changes */
function changesTable(changes) {
  // What a result was and how it changes go under it, so that a phone shows every column.
  const rows = changes
    .slice(0, maxRowsShown)
    .map(({ round, table, name, old, new: now, effect }) => [
      round,
      h("span", { class: "wrap" }, table),
      name,
      [resultText(now), effect !== "added" && note(effects[effect], h("br", {}), t("was {0}", resultText(old)))],
    ]);
  const columns = [plainColumn(t("Round")), plainColumn(t("Table")), wrappingColumn(t("Name")), numberColumn(t("Score"))];
  return rowsOf(t("Changes"), columns, rows, changes.length);
}

/** @param {Api["ImportReport"]} report @param {ControlLink} controlLink */
export const reportView = ({ members_added, changes, warnings, more_warnings, unchanged, read }, controlLink) => [
  notesSection(t("Warnings"), warnings, more_warnings, read, controlLink),
  skippedRows(read),
  members_added.length > 0 && [
    h("h3", {}, `${t("New members")} (${members_added.length})`),
    h("p", { class: "wrap" }, members_added.slice(0, maxRowsShown).join(" · ")),
  ],
  changes.length > 0 && [h("h3", {}, `${t("Changes")} (${changes.length})`), changesTable(changes)],
  unchanged > 0 && note(t("Results already as in the file: {0}", unchanged)),
];

/** @param {Api["Problem"]} problem @param {ControlLink} controlLink */
export const refusalView = ({ problems, more_problems, warnings, detail, read }, controlLink) => [
  problems ? notesSection(t("Problems"), problems, more_problems ?? 0, read, controlLink) : h("p", {}, detail),
  notesSection(t("Warnings"), warnings ?? [], 0, read, controlLink),
  skippedRows(read),
];
