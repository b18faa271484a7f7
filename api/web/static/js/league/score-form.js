// The form in which an organiser types a table's scores.

/** @import { Watched } from "../lib/parts.js" */
/** @import { Save, Values } from "../lib/edit-form.js" */
/** @import { ApiError } from "../lib/http.js" */
/** @import { RoundContext } from "./table-card.js" */
import { call } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { EditForm } from "../lib/edit-form.js";
import { input } from "../lib/forms.js";
import { hasErrorCode } from "../lib/http.js";
import { formatList, t } from "../lib/i18n.js";
import { memberLink, resultText } from "./common.js";
import { reasonField, roundDraft } from "./round-drafts.js";
import { tableParams } from "./table-card.js";

/**
 * A result as the organiser types it: a total, a series' three games with spaces between, or x for a no-show.
 * @param {Api["MemberResult"]} result
 */
function formatResult(result) {
  if (!result) return "";
  if (result.status === "no_show") return "x";
  return result.games.length
    ? result.games
        .map((points) => points ?? "")
        .join(" ")
        .trim()
    : String(result.score);
}

/** @param {Api["LeagueSeat"]} seat @param {string} text @returns {Api["TypedResult"]} */
function parseResult({ member_id, result }, text) {
  const numbers = text.split(/[ +]+/).filter(Boolean).map(Number);
  if (text.toLowerCase() === "x") return { member_id, status: "no_show" };
  const status = result?.status === "no_show" || !numbers.length ? undefined : result?.status;
  return numbers.length > 1 ? { member_id, status, games: numbers } : { member_id, status, score: numbers[0] };
}

/**
 * Asks about scores that are possible, but more likely mistyped.
 * @param {Api["Season"]} season
 * @param {Api["LeagueTable"]} table
 * @param {Api["LeagueSeat"][]} seats
 * @param {Api["TypedResult"][]} results in the same order
 */
async function confirmUnlikelyScores({ likely_scores, likely_game_scores }, { table }, seats, results) {
  const doubts = results.flatMap(({ status = "played", score, games }, i) => {
    const { min, max } = games ? likely_game_scores : likely_scores;
    const unlikely = (games ?? [score]).filter((points) => typeof points === "number" && (points < min || points > max));
    if (status !== "played" || !unlikely.length) return [];
    return h("p", {}, t("{0}: {1}, where {2} to {3} is usual.", seats[i].name, formatList(unlikely.map(String)), min, max));
  });
  if (doubts.length) await ask(t("Is this right at table {0}?", table), t("Save anyway"), { content: doubts });
}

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
  const typed = table.seats.filter((seat) => seat.member_id in changes);
  const changed = typed.filter((seat) => values[seat.member_id].trim() !== formatResult(seat.result));
  if (!typed.length && reason) throw new Error(t("A reason goes with a correction: change a score too."));
  if (!changed.length) return;
  refuseUnseenChanges(changed, seen);
  const results = changed.map((seat) => parseResult(seat, values[seat.member_id].trim()));
  await confirmUnlikelyScores(context.season, table, changed, results);
  if (table.game_id && !table.complete) {
    await ask(t("Table {0} has a game under way.", table.table), t("Save anyway"), {
      content: h(
        "p",
        {},
        t("Typed scores count in its place. A sheet that someone is keeping is cancelled once every score is typed."),
      ),
    });
  }
  try {
    const route = "PATCH /v1/seasons/{id}/rounds/{round}/tables/{table}/results";
    context.round.set(await call(route, tableParams(context, table), { results, reason }));
  } catch (error) {
    if (!hasErrorCode(error, "impossible_points")) throw error;
    // The error's field holds the index of the rejected result.
    const { field, detail } = /** @type {ApiError} */ (error).problem;
    const invalidSeat = changed[Number(field?.match(/\d+/))];
    throw invalidSeat ? new Error(`${t("{0} cannot have that score.", invalidSeat.name)} ${detail}`) : error;
  }
}

/** @param {Api["LeagueTable"]} table @returns {Record<string, string>} */
const storedValues = (table) => ({
  ...Object.fromEntries(table.seats.map((seat) => [seat.member_id, formatResult(seat.result)])),
  [reasonField(table)]: "",
});

/** @param {RoundContext} context @param {Watched<Api["LeagueTable"]>} table */
export function scoreForm(context, table) {
  const { season, league, round } = context;
  const rows = table.value.seats.map(({ member_id, name, result }) => {
    const attributes = {
      pattern: "[xX]|[\\d +]*",
      title: t("A score, or x for a no-show"),
      autocomplete: "off",
      "aria-label": name,
    };
    const stored = h("small", {});
    const who = h("span", {}, memberLink(season, league, member_id, name), stored);
    who.querySelector("a")?.setAttribute("tabindex", "-1"); // Tab goes from score to score
    return {
      member_id,
      stored,
      element: h("div", {}, who, h("input", { name: member_id, value: formatResult(result), ...attributes })),
    };
  });
  const reason = input(t("Reason, for a correction"), reasonField(table.value), { maxlength: 500 });
  /** @type {Save} */
  const save = (values, changes) => saveScores(context, table, values, changes).then(() => storedValues(table.value));
  const scores = new EditForm(
    { draft: roundDraft(season.id, round.value.number, "scores"), save },
    h(
      "div",
      { class: "scores" },
      rows.map(({ element }) => element),
    ),
    reason,
  );
  table.watch((value) => scores.showSaved(storedValues(value)));
  scores.unsaved.watch((names) => {
    const corrected = names.filter((name) => scores.saved[name]);
    for (const { member_id, stored } of rows)
      stored.textContent = corrected.includes(member_id) ? t("Saved: {0}", scores.saved[member_id]) : "";
    reason.hidden = !table.value.seats.some(({ result }) => result) && !names.includes(reasonField(table.value));
  });
  return scores;
}
