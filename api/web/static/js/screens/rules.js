// The rules, and blank scoresheets.

import { download } from "../lib/api.js";
import { card, columns, h, list, note } from "../lib/dom.js";
import { fields, form, input, select } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { defaultPaperSize, matchField, rulesets, rulesFields } from "../lib/rulesets.js";

/** @param {string} term @param {string} meaning */
const entry = (term, meaning) => [h("strong", {}, term), h("small", {}, meaning)];

/** @param {Api["Ruleset"]} ruleset */
const rulesCard = ({ name, description, boxes, bonus, opening }) =>
  card(
    name,
    note(
      description,
      " ",
      opening.starts === "lowest" ? t("The lowest opening throw starts.") : t("The highest opening throw starts."),
    ),
    list([
      ...boxes.map((box) => entry(box.label, box.description)),
      ...(bonus
        ? [entry(t("Bonus"), t("{0} points when the six upper boxes add up to {1} or more.", bonus.points, bonus.threshold))]
        : []),
    ]),
  );

/** @param {Record<string, string>} values */
function print({ ruleset, variant, match, size, names }) {
  const name = names.split(",").map((text) => text.trim());
  return download(
    "GET /v1/rulesets/{id}/scoresheet",
    { id: ruleset, variant, name, match: match === "series" ? match : "game", paper: size === "letter" ? size : "a4" },
    `${ruleset}-${variant}.pdf`,
  );
}

/** @type {Page} */
export default async function rules() {
  return [
    h("h1", {}, t("Rules")),
    h(
      "p",
      {},
      t(
        "Throw five dice up to three times, holding any of them in between. Then write the dice in one open box, for whatever they score there, even zero. When every box is filled, the highest total wins.",
      ),
    ),
    columns(
      rulesets.map(rulesCard),
      card(
        t("Variants"),
        list([
          ...rulesets[0].variants.map((v) => entry(v.name, v.description)),
          entry("La Gaspésienne", t("Three games, whose totals are added. The leader starts games two and three.")),
        ]),
      ),
      card(
        t("Print a scoresheet"),
        form(
          t("Download the PDF"),
          print,
          fields(
            rulesFields(),
            matchField(),
            select(
              t("Paper"),
              "size",
              [
                ["a4", "A4"],
                ["letter", t("Letter")],
              ],
              defaultPaperSize,
            ),
          ),
          input(t("Names, separated by commas (optional)"), "names"),
        ),
      ),
    ),
  ];
}
