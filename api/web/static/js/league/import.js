// Importing a season's results.

import { call } from "../lib/api.js";
import { card, h, note } from "../lib/dom.js";
import { checkbox, input, select } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/screen.js";
import { loadSeasonAsOrganiser } from "./common.js";
import { upload } from "./upload.js";

/** @type {Page} */
export default async function importResults({ params: [id] }) {
  const { breadcrumbs } = await loadSeasonAsOrganiser(id);
  /** @type {Parameters<typeof upload>[0]["send"]} */
  const send = (file, reading, { add_members, overwrite, date_order, round, reason }) =>
    call(
      "POST /v1/seasons/{id}/imports",
      {
        id,
        ...reading,
        reason,
        add_members: Boolean(add_members),
        overwrite: Boolean(overwrite),
        round: Number(round) || undefined,
        date_order: date_order === "dmy" || date_order === "mdy" ? date_order : undefined,
      },
      file,
    );
  return [
    breadcrumbs,
    h("h1", {}, t("Import results")),
    card(
      t("File"),
      note(t("Choose the file as you keep it. You will see how it is read, and can change that, before anything is imported.")),
      upload({
        send,
        onImported: () => navigate(`/seasons/${id}`),
        options: checkbox(t("Add names that the league does not have"), "add_members", true),
        rareOptions: [
          select(t("03/04/2026 means"), "date_order", [
            ["", t("Let the file’s other dates tell")],
            ["dmy", t("3 April")],
            ["mdy", t("March 4")],
          ]),
          input(t("Round, if the file does not say"), "round", { type: "number", min: 1, max: 10000 }),
          input(t("Reason, for a correction"), "reason", { maxlength: 500 }),
          checkbox(t("Overwrite results that were corrected here or came from a game"), "overwrite"),
        ],
      }),
    ),
  ];
}
