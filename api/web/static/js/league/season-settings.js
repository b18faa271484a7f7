// How a season is scored.

/** @import { Values } from "../lib/edit-form.js" */
import { call } from "../lib/api.js";
import { card, columns, h } from "../lib/dom.js";
import { EditForm } from "../lib/edit-form.js";
import { toast } from "../lib/feedback.js";
import { fields, input, select, showField } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/screen.js";
import { loadSeasonAsOrganiser } from "./common.js";
import { tieBreaks } from "./standings.js";

const methods = [
  ["share", t("6 × the share of opponents beaten")],
  ["places", t("Points by place")],
  ["score", t("The score itself")],
];
const noShowRules = [
  ["loss", t("Loses")],
  ["ignore", t("Is ignored")],
];
const tieBreakFields = Object.keys(tieBreaks).map((_, i) => `tie ${i + 1}`);

/** @param {string} text such as "3 1,5 0" */
const parsePoints = (text) =>
  text
    .split(/,? +/)
    .filter(Boolean)
    .map((points) => Number(points.replace(",", ".")));

/** @param {string} id @param {Values} values @param {Partial<Values>} changes */
async function saveScoring(id, values, changes) {
  const isChanged = (/** @type {string[]} */ ...names) => names.some((name) => name in changes);
  const chosenTieBreaks = [...new Set(tieBreakFields.map((name) => values[name]))].filter(Boolean);
  const scoring = /** @type {Api["ScoringChoices"]} */ ({
    method: changes.method,
    place_points: values.method === "places" && isChanged("method", "places") ? parsePoints(values.places) : undefined,
    best_rounds: isChanged("best") ? Number(values.best) : undefined,
    no_shows: changes.no_shows,
    tie_breaks: isChanged(...tieBreakFields) ? chosenTieBreaks : undefined,
  });
  await call("PATCH /v1/seasons/{id}", { id }, { name: changes.name, scoring });
  toast(t("Saved."));
  navigate(`/seasons/${id}`);
}

/** @type {Page} */
export default async function scoringScreen({ parts: [id] }) {
  const { season, breadcrumbs } = await loadSeasonAsOrganiser(id);
  const { scoring } = season;
  const places = input(t("Points by place, with spaces: 5 3 2 1"), "places", {
    value: scoring.place_points.join(" "),
    pattern: "(\\d+([.,]\\d+)?(,? +|$))*",
  });
  const tieBreakChoices = [["", "–"], ...Object.entries(tieBreaks)];
  const editor = new EditForm(
    { draft: `season ${id} scoring`, save: (values, changes) => saveScoring(id, values, changes) },
    columns(
      card(
        t("Points"),
        input(t("Season"), "name", { value: season.name, required: true, maxlength: 64 }),
        select(t("A match gives"), "method", methods, scoring.method),
        places,
        input(t("Count only each member’s best rounds (0 for all)"), "best", {
          type: "number",
          min: 0,
          value: scoring.best_rounds,
        }),
        select(t("A no-show"), "no_shows", noShowRules, scoring.no_shows),
      ),
      card(
        t("Tie-breaks, in order"),
        fields(tieBreakFields.map((name, i) => select(i + 1, name, tieBreakChoices, scoring.tie_breaks[i]))),
      ),
    ),
  );
  editor.unsaved.watch(() => showField(places, editor.values().method === "places"));
  return [breadcrumbs, h("h1", {}, t("Scoring")), editor.element];
}
