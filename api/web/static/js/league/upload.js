// Importing a spreadsheet: a dry run after each choice, and then the same file and choices for real.

import { h, replace, row, unfold } from "../lib/dom.js";
import { errorMessage, toast } from "../lib/feedback.js";
import { button, collapsible, form, input, select, valuesOf } from "../lib/forms.js";
import { ApiError } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { isAbort } from "../lib/screen.js";
import { columnChooser } from "./import_columns.js";
import { refusalView, reportView } from "./import_report.js";

/** @typedef {{dry_run: boolean, sheet?: string, charset?: string, columns?: string, header_row?: number}} Reading */

/** How long typing must pause before the preview follows it, in milliseconds. */
const typingPause = 400;

const encodings = [
  ["", t("Automatic")],
  ["utf-8", "UTF-8"],
  ["windows-1252", t("Windows, Western Europe")],
  ["macintosh", t("Mac Roman")],
  ["windows-1250", t("Windows, Central Europe")],
  ["windows-1251", t("Windows, Cyrillic")],
  ["iso-8859-15", "ISO 8859-15"],
  ["utf-16le", "UTF-16"],
];

/**
 * A control is named after the query parameter that it sets, so that a message about the parameter can lead to it.
 * @param {object} parts
 * @param {(file: Blob, reading: Reading, values: Record<string, string>) => Promise<Api["ImportReport"]>} parts.send
 * @param {() => void} parts.onImported
 * @param {boolean} [parts.namesOnly]
 * @param {Child} [parts.options]
 * @param {Child} [parts.rareOptions]
 */
export function upload({ send, onImported, namesOnly = false, options, rareOptions }) {
  const outcome = h("div", { class: "stack" });
  /** The verdict stands by the file's field, since on a phone the outcome is far below it. */
  const status = h("p", { role: "status" });
  const columns = columnChooser(namesOnly, preview);
  const sheetField = select(t("Sheet"), "sheet", []);
  const encodingField = select(t("Encoding"), "charset", encodings);
  const element = form(
    t("Preview"),
    preview,
    input(t("CSV or .xlsx file"), "file", { type: "file", required: true, accept: ".csv,.tsv,.txt,.xlsx,.xls,.ods" }),
    status,
    options,
    sheetField,
    encodingField,
    collapsible(
      t("More options"),
      rareOptions,
      input(t("Row of the headings (0 for none)"), "header_row", { type: "number", min: 0 }),
    ),
  );
  const control = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (element.elements.namedItem(name));
  sheetField.hidden = encodingField.hidden = true;
  /** Counts the previews, so that the answer to an earlier one is dropped. */
  let latest = 0;
  let typing = 0;
  let fileName = "";

  /** @type {import("./import_report.js").ControlLink} */
  function controlLink(parameter) {
    if (parameter === "columns") return button(t("Choose the columns’ roles"), columns.focus, { class: "inline" });
    const target = control(parameter);
    const reach = () => {
      unfold(target);
      target.focus();
    };
    const label = target?.closest("label");
    return label && button(t("See “{0}”", (label.querySelector("span") ?? label).textContent), reach, { class: "inline" });
  }

  /** @param {Api["FileReading"] | undefined} read @param {Api["RowNote"][]} [problems] */
  function showReading(read, problems) {
    const sheets = read?.sheets ?? [];
    const chosenSheet = control("sheet").value;
    replace(control("sheet"), [
      h("option", { value: "" }, t("Automatic")),
      sheets.map((name) => h("option", { value: name, selected: name === chosenSheet }, name)),
    ]);
    sheetField.hidden = sheets.length < 2;
    encodingField.hidden = !read?.encoding;
    const automatic = /** @type {HTMLOptionElement} */ (encodingField.querySelector("option"));
    automatic.textContent = control("charset").value ? t("Automatic") : `${t("Automatic")} (${read?.encoding})`;
    columns.show(
      read,
      (problems ?? []).some(({ parameter }) => parameter === "columns"),
    );
  }

  /** Until the next answer, what is on show no longer holds, and cannot be imported. */
  function outdate() {
    clearTimeout(typing);
    outcome.inert = true;
    return ++latest;
  }

  /** @param {string} verdict @param {boolean} [isProblem] */
  function say(verdict, isProblem = false) {
    status.textContent = verdict;
    status.classList.toggle("problem", isProblem);
  }

  /** @param {Child} content */
  function showOutcome(content) {
    replace(outcome, content);
    outcome.inert = false;
  }

  async function preview() {
    const turn = outdate();
    const chosen = control("file").files?.[0];
    if (!chosen) showReading(undefined);
    if (!chosen || !element.reportValidity()) {
      say("");
      return showOutcome(null);
    }
    say(t("Reading the file…"));
    const choices = valuesOf(element);
    const { sheet, charset, header_row } = choices;
    const reading = { sheet, charset, columns: columns.value(), header_row: header_row ? Number(header_row) : undefined };
    try {
      // Copy the bytes, so that the import matches the preview even if the file changes on disk in between.
      const bytes = await chosen
        .arrayBuffer()
        .catch(() => Promise.reject(new Error(t("The file has changed: choose it again."))));
      const file = new Blob([bytes]);
      const report = await send(file, { ...reading, dry_run: true }, choices);
      if (turn === latest)
        showReport(report, () => send(file, { ...reading, dry_run: false }, { ...choices, reason: valuesOf(element).reason }));
    } catch (error) {
      if (turn === latest && !isAbort(error)) showError(error);
    }
  }

  /** @param {Api["ImportReport"]} report @param {() => Promise<unknown>} sendForReal */
  function showReport(report, sendForReal) {
    const commit = async () => {
      element.inert = columns.element.inert = true;
      await sendForReal().finally(() => (element.inert = columns.element.inert = false));
      toast(t("Imported."));
      control("file").value = "";
      preview();
      onImported();
    };
    const changes = report.members_added.length + report.changes.filter(({ effect }) => effect !== "kept").length;
    const warnings = report.warnings.length + report.more_warnings;
    showReading(report.read);
    showOutcome([reportView(report, controlLink), changes > 0 && row(button(t("Import"), commit, { class: "primary" }))]);
    const verdict = changes > 0 ? t("Nothing is imported yet: check the preview below.") : t("This file would change nothing.");
    say(warnings > 0 ? `${verdict} ${t("Warnings: {0}.", warnings)}` : verdict);
  }

  /** @param {unknown} error */
  function showError(error) {
    if (error instanceof ApiError && (error.problem.read || error.problem.code === "body_too_large")) {
      showReading(error.problem.read, error.problem.problems);
      showOutcome(refusalView(error.problem, controlLink));
      say(t("The file cannot be imported. Nothing was changed."), true);
    } else {
      showOutcome(null);
      say(errorMessage(error), true);
    }
  }

  /** What was said about one file does not hold for another. It does for the same one, mended and chosen again. */
  function noteFile() {
    const name = control("file").files?.[0]?.name ?? "";
    if (fileName && name !== fileName) {
      for (const setting of ["sheet", "charset", "header_row", "round", "date_order"]) {
        if (control(setting)) control(setting).value = "";
      }
    }
    columns.forget();
    fileName = name;
  }

  element.addEventListener("input", ({ target }) => {
    const { name, type } = /** @type {HTMLInputElement} */ (target);
    if (name === "reason") return; // it does not change the effect
    if (name === "file") noteFile();
    if (name === "sheet") columns.forget();
    outdate();
    typing = setTimeout(preview, type === "number" ? typingPause : 0);
  });
  control("file").addEventListener("cancel", () => fileName && preview()); // as when the same file is chosen again
  return [element, columns.element, outcome];
}
