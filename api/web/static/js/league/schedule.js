// Scheduling rounds, to be seated on the night.

/** @import { Values } from "../lib/edit-form.js" */
import { call } from "../lib/api.js";
import { h, note } from "../lib/dom.js";
import { EditForm } from "../lib/edit-form.js";
import { input } from "../lib/forms.js";
import { formatDate, formatList, t } from "../lib/i18n.js";
import { part } from "../lib/parts.js";
import { redirect } from "../lib/screen.js";
import { loadRounds, loadSeasonAsOrganiser, localDate } from "./common.js";
import { whenFields, whenValues } from "./when-fields.js";

const weekMs = 7 * 86_400_000;
const mostWeeks = 53;

/** @param {Values} values */
function weeklyDates({ date, weeks }) {
  const first = Date.parse(date); // midnight in UTC, where no clock changes
  const length = Number.isNaN(first) ? 0 : Math.min(Number(weeks), mostWeeks);
  return Array.from({ length }, (_, week) => new Date(first + week * weekMs).toISOString().slice(0, 10));
}

/** @param {string[]} dates */
const datesText = (dates) => [
  formatList(dates.map(formatDate)),
  " ",
  dates[0] < localDate() && h("strong", {}, t("The first date is in the past.")),
];

/** @param {string} id @param {Values} values */
async function schedule(id, values) {
  const { start_time, time_zone, venue } = values;
  const time = start_time ? { start_time, time_zone } : {};
  await call("POST /v1/seasons/{id}/schedule", { id }, { dates: weeklyDates(values), ...time, venue: venue || undefined });
  redirect(`/seasons/${id}`);
}

/** @type {Page} */
export default async function scheduleScreen({ params: [id] }) {
  const [{ breadcrumbs }, rounds] = await Promise.all([loadSeasonAsOrganiser(id), loadRounds(id)]);
  const { start_time, venue } = rounds.findLast((round) => round.starts_at || round.venue) ?? {};
  const preview = note();
  const editor = new EditForm(
    { draft: `season ${id} schedule`, label: t("Schedule"), save: (values) => schedule(id, values) },
    whenFields(whenValues({ start_time, venue }), { required: true, max: "2999-12-31" }),
    input(t("Weeks in a row"), "weeks", { type: "number", value: 1, min: 1, max: mostWeeks, required: true }),
    preview,
  );
  part(editor.unsaved, () => datesText(weeklyDates(editor.values())), preview);
  return [
    breadcrumbs,
    h("h1", {}, t("Schedule rounds")),
    h(
      "div",
      { class: "card narrow" },
      note(t("Members can say whether they will come. You seat each round on its night.")),
      editor.element,
    ),
  ];
}
