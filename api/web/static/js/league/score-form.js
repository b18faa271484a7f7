// The form in which a table's totals are typed, by an organiser or by whoever reports them.

/** @import { Save, Values } from "../lib/edit-form.js" */
/** @import { ApiError } from "../lib/http.js" */
import { ask } from "../lib/dialog.js";
import { h, note } from "../lib/dom.js";
import { readDraft } from "../lib/drafts.js";
import { EditForm } from "../lib/edit-form.js";
import { hasErrorCode } from "../lib/http.js";
import { formatList, t } from "../lib/i18n.js";
import { isWalkover } from "./common.js";
import { roundDraft } from "./round-drafts.js";

/** @typedef {{likely_scores: Api["ScoreRange"], likely_game_scores: Api["ScoreRange"]}} LikelyScores */

/**
 * A result as it is typed: a total, a series' three games with spaces between, x for a no-show, or w for a walkover.
 * @param {Api["MemberResult"]} result
 */
export function formatResult(result) {
  if (!result) return "";
  if (result.status === "no_show") return "x";
  if (isWalkover(result)) return "w";
  return result.games.length
    ? result.games
        .map((points) => points ?? "")
        .join(" ")
        .trim()
    : String(result.score);
}

/** @param {Api["LeagueSeat"][]} seats @returns {Values} */
export const scoreValues = (seats) => Object.fromEntries(seats.map((seat) => [seat.member_id, formatResult(seat.result)]));

/** @param {Values} draft @param {Api["LeagueSeat"][]} seats */
export const draftDiffers = (draft, seats) =>
  seats.some(({ member_id, result }) => member_id in draft && draft[member_id] !== formatResult(result));

/** @param {string} seasonId @param {Api["Round"]} round */
export function hasUnsavedScores(seasonId, { number, tables }) {
  const draft = readDraft(roundDraft(seasonId, number, "scores"));
  return tables.some(({ seats }) => draftDiffers(draft, seats));
}

/** @param {Api["LeagueSeat"]} seat @param {string} text @returns {Api["TypedResult"]} */
function parseResult({ member_id, result }, text) {
  const numbers = text.split(/[ +]+/).filter(Boolean).map(Number);
  if (text.toLowerCase() === "x") return { member_id, status: "no_show" };
  if (text.toLowerCase() === "w") return { member_id, status: "unfinished" };
  const keepsStatus = numbers.length > 0 && result?.status !== "no_show" && !isWalkover(result);
  const status = keepsStatus ? result?.status : undefined;
  return numbers.length > 1 ? { member_id, status, games: numbers } : { member_id, status, score: numbers[0] };
}

/** @param {Api["LeagueSeat"][]} seats @param {Values} values */
function refuseOpposedWalkover(seats, values) {
  const typed = (/** @type {Api["LeagueSeat"]} */ seat) => values[seat.member_id].trim().toLowerCase();
  const stayed = seats.filter((seat) => !["", "x"].includes(typed(seat)) && seat.result?.status !== "left");
  const winner = stayed.find((seat) => typed(seat) === "w");
  if (winner && stayed.length > 1) throw new Error(t("{0} cannot have a walkover, since someone else came.", winner.name));
}

/**
 * Asks about scores that are possible, but more likely mistyped.
 * @param {LikelyScores} likely
 * @param {string} table
 * @param {Api["LeagueSeat"][]} seats
 * @param {Api["TypedResult"][]} results in the same order
 */
async function confirmUnlikelyScores({ likely_scores, likely_game_scores }, table, seats, results) {
  const doubts = results.flatMap(({ status = "played", score, games }, i) => {
    const { min, max } = games ? likely_game_scores : likely_scores;
    const unlikely = (games ?? [score]).filter((points) => typeof points === "number" && (points < min || points > max));
    if (status !== "played" || !unlikely.length) return [];
    return h("p", {}, t("{0}: {1}, where {2} to {3} is usual.", seats[i].name, formatList(unlikely.map(String)), min, max));
  });
  if (doubts.length) await ask(t("Is this right at table {0}?", table), t("Save anyway"), { content: doubts });
}

/**
 * Reads what is typed for some seats, asks about unusual totals, and sends them.
 * @template T
 * @param {{likely: LikelyScores, table: string, seats: Api["LeagueSeat"][], values: Values}} typed
 * @param {(results: Api["TypedResult"][]) => Promise<T>} send
 */
export async function sendScores({ likely, table, seats, values }, send) {
  const results = seats.map((seat) => parseResult(seat, values[seat.member_id].trim()));
  await confirmUnlikelyScores(likely, table, seats, results);
  try {
    return await send(results);
  } catch (error) {
    if (!hasErrorCode(error, "impossible_points")) throw error;
    // The error's field holds the index of the rejected result.
    const { field, detail } = /** @type {ApiError} */ (error).problem;
    const invalidSeat = seats[Number(field?.match(/\d+/))];
    throw invalidSeat ? new Error(`${t("{0} cannot have that score.", invalidSeat.name)} ${detail}`) : error;
  }
}

/** @param {Api["MatchKind"]} match */
export const typingHelp = (match) =>
  note(
    t("Type x for a no-show, and w for someone who wins without playing."),
    " ",
    match === "series" && t("Type a series as its total, or as three games with spaces between."),
  );

/**
 * @param {Api["LeagueSeat"][]} seats
 * @param {object} options
 * @param {string} options.draft
 * @param {Save} options.save
 * @param {string} [options.label]
 * @param {(seat: Api["LeagueSeat"]) => Child} [options.caption] what stands beside a seat's field
 * @param {Attributes} [options.attributes] of each field
 * @param {Child[]} more
 */
export function scoreForm(seats, { caption = ({ name }) => name, attributes, save, ...options }, ...more) {
  const rows = seats.map((seat) =>
    h(
      "div",
      {},
      h("span", {}, caption(seat)),
      h("input", {
        name: seat.member_id,
        value: formatResult(seat.result),
        pattern: "[xXwW]|[\\d +]*",
        title: t("A score, x for a no-show, or w for a walkover"),
        autocomplete: "off",
        "aria-label": seat.name,
        ...attributes,
      }),
    ),
  );
  /** @type {Save} */
  const checkAndSave = async (values, changes) => {
    refuseOpposedWalkover(seats, values);
    return save(values, changes);
  };
  return new EditForm({ ...options, save: checkAndSave }, h("div", { class: "scores" }, rows), more);
}
