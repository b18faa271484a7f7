// Importing a season's results.

import { call } from "../lib/api.js";
import { h, navigate, note } from "../lib/dom.js";
import { checkbox, input, select } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { loadSeason } from "./common.js";
import { upload } from "./upload.js";

/** @type {Page} */
export default async function importResults({ parts: [id] }) {
  const { breadcrumbs } = await loadSeason(id);
  /** @type {Parameters<typeof upload>[0]} */
  const send = (file, { add, overwrite, order, round, sheet, reason }, dry_run) =>
    call(
      "POST /v1/seasons/{id}/imports",
      {
        id,
        dry_run,
        sheet,
        reason,
        add_members: Boolean(add),
        overwrite: Boolean(overwrite),
        round: Number(round) || undefined,
        date_order: order === "dmy" || order === "mdy" ? order : undefined,
      },
      file,
    );
  return [
    breadcrumbs,
    h("h1", {}, t("Import results")),
    h(
      "div",
      { class: "card" },
      note(t("Either the columns round, table, player and score, or names down the side and rounds across.")),
      upload(send, () => navigate(`/seasons/${id}`), checkbox(t("Add names that the league does not have"), "add", true), [
        select(t("03/04/2026 means"), "order", [
          ["", t("Let the file’s other dates tell")],
          ["dmy", t("3 April")],
          ["mdy", t("March 4")],
        ]),
        input(t("Round, if the file does not say"), "round", { type: "number", min: 1 }),
        input(t("Reason, for a correction"), "reason", { maxlength: 500 }),
        checkbox(t("Overwrite results that were corrected here or came from a game"), "overwrite"),
      ]),
    ),
  ];
}
