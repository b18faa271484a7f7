// Importing a spreadsheet: always a dry run first, and then the same file for real.

import { ApiError } from "../lib/api.js";
import { h, note, replace, row, table } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { button, collapsible, form, input } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { resultText } from "./common.js";

const maxRowsShown = 500;
const effects = { added: t("added"), corrected: t("corrected"), moved: t("moved"), removed: t("removed"), kept: t("kept") };

/** @param {string} title @param {string[]} headings @param {Child[][]} rows */
const section = (title, headings, rows) =>
  rows.length > 0 && [
    h("h3", {}, `${title} (${rows.length})`),
    table(title, headings, rows.slice(0, maxRowsShown)),
    rows.length > maxRowsShown && note(t("The first {0} are shown.", maxRowsShown)),
  ];

/** @param {string} title @param {Api["RowNote"][]} notes */
const rowNotes = (title, notes) =>
  section(
    title,
    [t("Row"), t("Cause")],
    notes.map(({ row, message }) => [row, h("span", { class: "wrap", lang: "en" }, message)]),
  );

/** @param {Api["ImportReport"]} report */
const preview = ({ members_added, changes, warnings, unchanged }) => [
  rowNotes(t("Warnings"), warnings),
  members_added.length > 0 && [
    h("h3", {}, `${t("New members")} (${members_added.length})`),
    h("p", {}, members_added.slice(0, maxRowsShown).join(", ")),
  ],
  section(
    t("Changes"),
    [t("Round"), t("Name"), `#${t("Was")}`, `#${t("Becomes")}`, t("Effect")],
    changes.map((c) => [c.round, c.name, resultText(c.old), resultText(c.new), effects[c.effect]]),
  ),
  unchanged > 0 && note(t("Results already as in the file: {0}", unchanged)),
];

/**
 * @param {(file: Blob, values: Record<string, string>, dryRun: boolean) => Promise<Api["ImportReport"]>} send
 * @param {() => void} onImported
 * @param {Child} [options]
 * @param {Child} [rareOptions]
 */
export function upload(send, onImported, options, rareOptions) {
  const outcome = h("div", { class: "stack", role: "status" });
  /** @param {Record<string, string>} values @param {FormData} formData */
  async function check(values, formData) {
    replace(outcome, null);
    // Copy the bytes, so that the import matches the preview even if the file changes on disk in between.
    const chosen = /** @type {File} */ (formData.get("file"));
    const bytes = await chosen.arrayBuffer().catch(() => {
      throw new Error(t("The file has changed: choose it again."));
    });
    const file = new Blob([bytes]);
    const commit = async () => {
      await send(file, values, false);
      toast(t("Imported."));
      onImported();
    };
    try {
      const report = await send(file, values, true);
      const changesSomething = report.changes.length + report.members_added.length > 0;
      replace(outcome, [
        preview(report),
        changesSomething ? row(button(t("Import"), commit, { class: "primary" })) : note(t("This file would change nothing.")),
      ]);
    } catch (error) {
      if (!(error instanceof ApiError && error.problem.problems)) throw error;
      replace(outcome, [
        h("p", { class: "problem" }, t("The file cannot be imported. Nothing was changed.")),
        rowNotes(t("Problems"), error.problem.problems),
      ]);
    }
  }
  const element = form(
    t("Preview"),
    check,
    input(t("CSV or .xlsx file"), "file", { type: "file", required: true, accept: ".csv,.tsv,.txt,.xlsx" }),
    options,
    collapsible(t("More options"), input(t("Sheet, if the workbook has several"), "sheet"), rareOptions),
  );
  element.addEventListener("input", () => replace(outcome, null));
  return [element, outcome];
}
