// How a season is scored, who enters its results, and its house rules.

/** @import { Values } from "../lib/edit-form.js" */
import { call } from "../lib/api.js";
import { card, columns, h, note, stack } from "../lib/dom.js";
import { EditForm } from "../lib/edit-form.js";
import { toast } from "../lib/feedback.js";
import { checkbox, fields, input, select, showField } from "../lib/forms.js";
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
const rankings = [
  ["total", t("Total points")],
  ["average", t("Average points for a round")],
];
const reportingRules = [
  ["off", t("No, only organisers")],
  ["confirmed", t("Yes, and another confirms")],
  ["trusted", t("Yes, and they count at once")],
];
const tieBreakFields = Object.keys(tieBreaks).map((_, i) => `tie ${i + 1}`);

/** @param {string} text such as "3 1,5 0" */
const parsePoints = (text) =>
  text
    .split(/,? +/)
    .filter(Boolean)
    .map((points) => Number(points.replace(",", ".")));

/** @param {string} id @param {Values} values @param {Partial<Values>} changes */
async function saveSettings(id, values, changes) {
  const isChanged = (/** @type {string[]} */ ...names) => names.some((name) => name in changes);
  const chosenTieBreaks = [...new Set(tieBreakFields.map((name) => values[name]))].filter(Boolean);
  const scoring = /** @type {Api["ScoringChoices"]} */ ({
    method: changes.method,
    place_points: values.method === "places" && isChanged("method", "places") ? parsePoints(values.places) : undefined,
    best_rounds: isChanged("best") ? Number(values.best) : undefined,
    no_shows: changes.no_shows,
    tie_breaks: isChanged(...tieBreakFields) ? chosenTieBreaks : undefined,
    bye_points: isChanged("bye") ? Number(values.bye) : undefined,
    rank_by: changes.rank_by,
    min_rounds: isChanged("min_rounds") ? Number(values.min_rounds) : undefined,
  });
  /** @type {Api["SeriesStarter"]} */
  const starter = values.previous ? "previous_game" : "running_total";
  const house_rules = {
    zero_only_when_forced: isChanged("strict") ? Boolean(values.strict) : undefined,
    series_starter: isChanged("previous") ? starter : undefined,
  };
  const self_reporting = /** @type {Api["SelfReporting"] | undefined} */ (changes.self_reporting);
  await call("PATCH /v1/seasons/{id}", { id }, { name: changes.name, scoring, self_reporting, house_rules });
  toast(t("Saved."));
  navigate(`/seasons/${id}`);
}

/** @param {Api["Season"]} season */
const seasonCard = ({ name, self_reporting }) =>
  card(
    t("Season"),
    input(t("Name"), "name", { value: name, required: true, maxlength: 64 }),
    select(t("Players report their table’s totals"), "self_reporting", reportingRules, self_reporting),
    note(t("If they do, printed sheets carry a QR code that leads to the table.")),
  );

/** @param {Api["HouseRules"]} rules */
const houseRulesCard = ({ zero_only_when_forced, series_starter }) =>
  card(
    t("House rules"),
    checkbox(t("A zero only when no box would score"), "strict", zero_only_when_forced),
    checkbox(t("In a series, the winner of the last game starts"), "previous", series_starter === "previous_game"),
  );

/** @type {Page} */
export default async function seasonSettingsScreen({ params: [id] }) {
  const { season, breadcrumbs } = await loadSeasonAsOrganiser(id);
  const { scoring } = season;
  const places = input(t("Points by place, with spaces: 5 3 2 1"), "places", {
    value: scoring.place_points.join(" "),
    pattern: "(\\d+([.,]\\d+)?(,? +|$))*",
  });
  const minRounds = input(t("Rounds needed to qualify"), "min_rounds", { type: "number", min: 0, value: scoring.min_rounds });
  const tieBreakChoices = [["", "–"], ...Object.entries(tieBreaks)];
  const editor = new EditForm(
    { draft: `season ${id} scoring`, save: (values, changes) => saveSettings(id, values, changes) },
    columns(
      stack(
        seasonCard(season),
        card(
          t("Points"),
          select(t("A match gives"), "method", methods, scoring.method),
          places,
          input(t("Count only each member’s best rounds (0 for all)"), "best", {
            type: "number",
            min: 0,
            value: scoring.best_rounds,
          }),
          select(t("A no-show"), "no_shows", noShowRules, scoring.no_shows),
          input(t("Points for a bye"), "bye", { type: "number", min: 0, step: "any", value: scoring.bye_points }),
          select(t("Ranked by"), "rank_by", rankings, scoring.rank_by),
          minRounds,
        ),
      ),
      stack(
        card(
          t("Tie-breaks, in order"),
          fields(tieBreakFields.map((name, i) => select(i + 1, name, tieBreakChoices, scoring.tie_breaks[i]))),
          note(t("Buchholz adds up the points of a member’s opponents, and suits Swiss rounds.")),
        ),
        houseRulesCard(season.house_rules),
      ),
    ),
  );
  editor.unsaved.watch(() => {
    showField(places, editor.values().method === "places");
    showField(minRounds, editor.values().rank_by === "average");
  });
  return [breadcrumbs, h("h1", {}, t("Season settings")), editor.element];
}
