// The form in which a table's totals are reported from a phone, by a player or with the sheet's code.

/** @import { EditForm, Save } from "../lib/edit-form.js" */
/** @import { Watched } from "../lib/parts.js" */
/** @import { LikelyScores } from "./score-form.js" */
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button, select } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { scoreForm, scoreValues, sendScores, typingHelp } from "./score-form.js";

/** @param {string} totals as someone else has reported them @param {Child} [more] */
export const askOverTotals = (totals, more) =>
  ask(t("Other totals have been reported. Replace them with yours?"), t("Replace"), { content: [h("p", {}, totals), more] });

/**
 * A phone's keypad for numbers has no x, nor the w of someone who is left alone.
 * @param {EditForm} scores
 * @param {Api["LeagueSeat"][]} seats
 */
const markNoShow = (scores, seats) =>
  ask(t("Who did not come?"), t("Continue"), {
    content: select(t("Name"), "member", [["", "–"], ...seats.map(({ member_id, name }) => [member_id, name])], "", {
      required: true,
    }),
    submit: ({ member }) => {
      const wasWrongName = scores.values()[member] === "w";
      if (wasWrongName) scores.fill(Object.fromEntries(seats.map(({ member_id }) => [member_id, ""])));
      scores.fill({ [member]: "x" });
      const values = scores.values();
      const [first, second] = seats.filter(({ member_id }) => values[member_id].toLowerCase() !== "x");
      if (first && !second && !values[first.member_id]) scores.fill({ [first.member_id]: "w" });
    },
  });

/**
 * The form is folded away once there is a report, which can still be changed.
 * @template T
 * @param {Watched<T>} source
 * @param {object} options
 * @param {(value: T) => {seats: Api["LeagueSeat"][], isReported: boolean, canReport: boolean}} options.read
 * @param {string} options.table its label
 * @param {Api["MatchKind"]} options.match
 * @param {LikelyScores} options.likely
 * @param {string} options.draft
 * @param {(results: Api["TypedResult"][]) => Promise<void>} options.send also updates the source
 */
export function reportForm(source, { read, table, match, likely, draft, send }) {
  const seats = () => read(source.value).seats;
  /** @type {Save} */
  const save = async (values) => {
    await sendScores({ likely, table, seats: seats(), values }, send);
    section.open = false;
    return scoreValues(seats());
  };
  const attributes = { required: true, inputmode: match === "game" && "numeric" };
  const noShow = button(t("Someone did not come…"), () => markNoShow(scores, seats()));
  /** @type {EditForm} */
  const scores = scoreForm(
    seats(),
    { draft, save, label: t("Report the totals"), attributes },
    typingHelp(match),
    h("div", { class: "row minor" }, noShow),
  );
  const summary = h("summary", {}, t("Change the totals"));
  const section = h("details", {}, summary, scores.element);
  source.watch((value) => {
    const { seats, isReported, canReport } = read(value);
    if (!scores.unsaved.value.length) scores.showSaved(scoreValues(seats)); // another's totals must not mix with those being typed
    section.hidden = !canReport;
    if (!isReported) section.open = true;
    else if (summary.hidden && !scores.unsaved.value.length) section.open = false;
    summary.hidden = !isReported;
  });
  scores.unsaved.watch((names) => names.length || scores.showSaved(scoreValues(seats())));
  return section;
}
