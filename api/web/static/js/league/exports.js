// A season's standings and results as files.

import { download } from "../lib/api.js";
import { card, h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { language, t } from "../lib/i18n.js";

/** @param {Api["Season"]} season @param {() => number | undefined} afterRound */
export function exportCard({ id, name, has_playoff }, afterRound) {
  /** @type {Api["CsvDelimiter"]} */
  const delimiter = language === "fr" ? "semicolon" : "comma";
  const fileLanguage = language === "fr" ? "fr" : "en";
  /** @param {"xlsx" | "csv"} format */
  const buttons = (format) => {
    const params = /** @type {const} */ ({ id, format, delimiter, language: fileLanguage });
    /** @param {string} title @param {(file: string) => unknown} save */
    const fileButton = (title, save) => button(`${title} .${format}`, () => save(`${name} - ${title}.${format}`));
    return h(
      "div",
      { class: "row minor" },
      fileButton(t("Standings"), (file) =>
        download("GET /v1/seasons/{id}/standings", { ...params, after_round: afterRound() }, file),
      ),
      fileButton(t("Results"), (file) => download("GET /v1/seasons/{id}/results", params, file)),
      has_playoff &&
        fileButton(t("Playoff"), (file) => download("GET /v1/seasons/{id}/results", { ...params, stage: "playoff" }, file)),
    );
  };
  return card(t("Export"), buttons("xlsx"), buttons("csv"));
}
