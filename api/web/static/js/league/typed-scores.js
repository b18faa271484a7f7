// An organiser types or corrects a table's scores.

/** @import { Save, Values } from "../lib/edit-form.js" */
/** @import { Watched } from "../lib/parts.js" */
/** @import { RoundContext } from "./round-context.js" */
import { call } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h, joinWithDots } from "../lib/dom.js";
import { input } from "../lib/forms.js";
import { hasErrorCode } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { memberLink, resultText } from "./common.js";
import { askOverReport, reportedSeats } from "./report.js";
import { likelyScores, refuseIfReseated, tableParams } from "./round-context.js";
import { reasonField, roundDraft } from "./round-drafts.js";
import { formatResult, scoreForm, scoreValues, sendScores } from "./score-form.js";

/**
 * @typedef {object} Typing
 * @property {Api["LeagueTable"]} seen the table as it was when the typing began
 * @property {Values} values
 * @property {Partial<Values>} changes
 */

/** Says that someone else has saved a score. Once that is said, saving again may replace it. */
class Overtaken extends Error {}

/** @param {Api["LeagueTable"]} table as it is now @param {Typing} typing */
function refuseUnseenChanges(table, { seen, changes }) {
  const before = scoreValues(seen.seats);
  const changed = table.seats.filter(
    ({ member_id, result }) => ![before[member_id], changes[member_id]].includes(formatResult(result)),
  );
  const seat = changed.find(({ member_id }) => member_id in changes) ?? changed[0];
  if (seat)
    throw new Overtaken(t("Someone has just saved {0} for {1}. Check it, and save again.", resultText(seat.result), seat.name));
}

/** @param {Api["LeagueTable"]} table */
const askOverGame = ({ table }) =>
  ask(t("Table {0} has a game under way.", table), t("Save anyway"), {
    content: h(
      "p",
      {},
      t("Typed scores count in its place. A sheet that someone is keeping is cancelled once every score is typed."),
    ),
  });

/**
 * Sends what differs from the table as it is now.
 * @param {RoundContext} context
 * @param {Api["LeagueTable"]} table
 * @param {Typing} typing
 */
async function sendChanges(context, table, typing) {
  const { seen, values, changes } = typing;
  const reported = reportedSeats(table);
  const isNewReport = table.report?.id !== seen.report?.id && table.report?.status !== "counted";
  if (isNewReport && reported.some(({ member_id, result }) => formatResult(result) !== values[member_id].trim()))
    await askOverReport(table);
  // Saving closes a report, so a seat that is left empty takes the total that stood beside it.
  const kept = scoreValues(reported.filter(({ member_id, result }) => result && !values[member_id]));
  const wanted = /** @type {Values} */ ({ ...kept, ...changes });
  const changed = table.seats.filter(
    ({ member_id, result }) => member_id in wanted && wanted[member_id].trim() !== formatResult(result),
  );
  if (!changed.length) return;
  refuseUnseenChanges(table, typing);
  await sendScores({ likely: likelyScores(context), table: table.table, seats: changed, values: wanted }, async (results) => {
    if (table.game_id && !table.complete) await askOverGame(table);
    const route = "PATCH /v1/seasons/{id}/rounds/{round}/tables/{table}/results";
    const body = { results, reason: values[reasonField(table)], revision: table.revision ?? undefined };
    context.round.set(await call(route, tableParams(context, table), body));
  });
}

/**
 * Looks at the table again if it has changed while the request was on its way, which may be for long without a network.
 * @param {RoundContext} context
 * @param {Watched<Api["LeagueTable"]>} watched
 * @param {Typing} typing
 * @returns {Promise<void>}
 */
async function saveScores(context, watched, typing) {
  const table = watched.value;
  try {
    await sendChanges(context, table, typing);
  } catch (error) {
    if (!hasErrorCode(error, "stale_version")) throw error;
    await context.round.refresh();
    refuseIfReseated(context, table);
    if (watched.value.revision === table.revision) throw error;
    await saveScores(context, watched, typing);
  }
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
  let seen = table.value;
  /** @type {Save} */
  const save = async (values, changes) => {
    const isTyped = seen.seats.some((seat) => seat.member_id in changes);
    if (!isTyped && values[reasonField(seen)]) throw new Error(t("A reason goes with a correction: change a score too."));
    try {
      if (isTyped) await saveScores(context, table, { seen, values, changes });
    } catch (error) {
      if (error instanceof Overtaken) seen = table.value;
      throw error;
    }
    seen = table.value;
    return storedValues(seen);
  };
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
  // A change that comes during the typing may well be off the screen, so it does not count as seen.
  const noteSeen = () => {
    if (!scores.unsaved.value.length) seen = table.value;
  };
  table.watch(noteSeen);
  scores.unsaved.watch(noteSeen);
  table.watch(showHints);
  scores.unsaved.watch(showHints);
  return scores;
}
