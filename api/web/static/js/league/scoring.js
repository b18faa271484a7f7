// How a season is scored.

import { call } from "../lib/api.js";
import { card, h, navigate } from "../lib/dom.js";
import { fields, form, input, select, valueOf } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { loadSeason } from "./common.js";
import { tieBreaks } from "./standings.js";

/** @type {Page} */
export default async function scoringScreen({ parts: [id] }) {
  const { season, breadcrumbs } = await loadSeason(id);
  const { scoring } = season;
  const places = input(t("Points by place, with spaces: 5 3 2 1"), "places", {
    value: scoring.place_points.join(" "),
    pattern: "(\\d+([.,]\\d+)?(,? +|$))*",
  });
  places.hidden = scoring.method !== "places";
  /** @param {Record<string, string>} values @param {FormData} formData */
  async function save(values, formData) {
    await call(
      "PATCH /v1/seasons/{id}",
      { id },
      {
        name: values.name,
        scoring: {
          method: /** @type {Api["ScoringMethod"]} */ (values.method),
          place_points: values.places
            .split(/,? +/)
            .filter(Boolean)
            .map((points) => Number(points.replace(",", "."))),
          best_rounds: Number(values.best),
          no_shows: values.no_shows === "ignore" ? "ignore" : "loss",
          tie_breaks: /** @type {Api["TieBreak"][]} */ ([...new Set(formData.getAll("tie"))].filter(Boolean)),
        },
      },
    );
    navigate(`/seasons/${id}`);
  }
  return [
    breadcrumbs,
    h("h1", {}, t("Scoring")),
    form(
      t("Save"),
      save,
      h(
        "div",
        { class: "columns" },
        card(
          t("Points"),
          input(t("Season"), "name", { value: season.name, required: true, maxlength: 64 }),
          select(
            t("A match gives"),
            "method",
            [
              ["share", t("6 × the share of opponents beaten")],
              ["places", t("Points by place")],
              ["score", t("The score itself")],
            ],
            scoring.method,
            { onchange: (event) => (places.hidden = valueOf(event) !== "places") },
          ),
          places,
          input(t("Count only each member’s best rounds (0 for all)"), "best", {
            type: "number",
            min: 0,
            value: scoring.best_rounds,
          }),
          select(
            t("A no-show"),
            "no_shows",
            [
              ["loss", t("Loses")],
              ["ignore", t("Is ignored")],
            ],
            scoring.no_shows,
          ),
        ),
        card(
          t("Tie-breaks, in order"),
          fields(
            Object.keys(tieBreaks).map((_, i) =>
              select(i + 1, "tie", [["", "–"], ...Object.entries(tieBreaks)], scoring.tie_breaks[i]),
            ),
          ),
        ),
      ),
    ),
  ];
}
