// An organiser types or corrects a table's scores.

/** @import { Save, Values } from "../lib/edit-form.js" */
/** @import { Watched } from "../lib/parts.js" */
/** @import { RoundContext } from "./round-context.js" */
import { call } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h, joinWithDots } from "../lib/dom.js";
import { input } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { memberLink, resultText } from "./common.js";
import { reportedSeats } from "./report.js";
import { likelyScores, tableParams } from "./round-context.js";
import { reasonField, roundDraft } from "./round-drafts.js";
import { formatResult, scoreForm, scoreValues, sendScores } from "./score-form.js";

/**
 * Refuses to replace a score that someone else has saved since the form last showed it.
 * @param {Api["LeagueSeat"][]} seats as they are now, whose scores would change
 * @param {Api["LeagueTable"]} seen
 */
function refuseUnseenChanges(seats, seen) {
  const overtaken = seats.find(({ member_id, result }) => formatResult(result) !== storedValues(seen)[member_id]);
  if (overtaken)
    throw new Error(
      t("Someone has just saved {0} for {1}. Check it, and save again.", resultText(overtaken.result), overtaken.name),
    );
}

/** @param {RoundContext} context @param {Watched<Api["LeagueTable"]>} watched @param {Values} values @param {Partial<Values>} changes */
async function saveScores(context, watched, values, changes) {
  const seen = watched.value;
  await context.round.refresh();
  const table = watched.value;
  const reason = values[reasonField(table)];
  const isTyped = table.seats.some((seat) => seat.member_id in changes);
  if (!isTyped && reason) throw new Error(t("A reason goes with a correction: change a score too."));
  if (!isTyped) return;
  // Saving closes a report, so a seat that is left empty takes the total that stood beside it.
  const kept = scoreValues(reportedSeats(seen).filter(({ member_id, result }) => result && !values[member_id]));
  const wanted = /** @type {Values} */ ({ ...kept, ...changes });
  const changed = table.seats.filter(
    ({ member_id, result }) => member_id in wanted && wanted[member_id].trim() !== formatResult(result),
  );
  if (!changed.length) return;
  refuseUnseenChanges(changed, seen);
  await sendScores({ likely: likelyScores(context), table: table.table, seats: changed, values: wanted }, async (results) => {
    if (table.game_id && !table.complete) {
      await ask(t("Table {0} has a game under way.", table.table), t("Save anyway"), {
        content: h(
          "p",
          {},
          t("Typed scores count in its place. A sheet that someone is keeping is cancelled once every score is typed."),
        ),
      });
    }
    const route = "PATCH /v1/seasons/{id}/rounds/{round}/tables/{table}/results";
    context.round.set(await call(route, tableParams(context, table), { results, reason }));
  });
}

/** @param {Api["LeagueTable"]} table @returns {Values} */
const storedValues = (table) => ({ ...scoreValues(table.seats), [reasonField(table)]: "" });

/** @param {Api["LeagueTable"]} table @param {string} memberId */
function reportedText({ report, complete }, memberId) {
  const reported = !complete && report?.results.find((seat) => seat.member_id === memberId);
  return reported && t("Reported: {0}", resultText(reported.result));
}

/** @param {RoundContext} context @param {Watched<Api["LeagueTable"]>} table */
export function typedScoresForm(context, table) {
  const { season, league, round } = context;
  const hints = new Map(table.value.seats.map(({ member_id }) => [member_id, h("small", {})]));
  const caption = (/** @type {Api["LeagueSeat"]} */ { member_id, name }) => {
    const who = memberLink(season, league, member_id, name);
    who.tabIndex = -1; // Tab goes from score to score
    return [who, hints.get(member_id)];
  };
  const reason = input(t("Reason, for a correction"), reasonField(table.value), { maxlength: 500 });
  /** @type {Save} */
  const save = (values, changes) => saveScores(context, table, values, changes).then(() => storedValues(table.value));
  const scores = scoreForm(
    table.value.seats,
    { draft: roundDraft(season.id, round.value.number, "scores"), save, caption },
    reason,
  );
  const showHints = () => {
    const names = scores.unsaved.value;
    for (const [id, hint] of hints) {
      const isCorrected = names.includes(id) && scores.saved[id];
      hint.textContent = joinWithDots([isCorrected && t("Saved: {0}", scores.saved[id]), reportedText(table.value, id)]);
    }
    reason.hidden = !table.value.seats.some(({ result }) => result) && !names.includes(reasonField(table.value));
  };
  table.watch((value) => scores.showSaved(storedValues(value)));
  table.watch(showHints);
  scores.unsaved.watch(showHints);
  return scores;
}
