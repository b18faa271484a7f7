// One table of a round: its results, and the organiser's form for them.

/** @import { ApiError } from "../lib/api.js" */
import { call, hasErrorCode } from "../lib/api.js";
import { card, h, link, list, navigate, note, row } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { button, collapsible, form, input, valueOf } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { resultText } from "./common.js";

/** @typedef {{season: Api["Season"], round: number, organiser: boolean, hidden: boolean, myMemberId: string | undefined}} Context */

/**
 * Scores that are typed but not yet saved. They are kept here because reseating rebuilds the screen.
 * @type {Map<string, string>}
 */
const drafts = new Map();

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
 * One table's card. Saving replaces only this card, so that scores being typed at other tables are not lost.
 * @param {Context} context
 * @param {Api["LeagueTable"]} table
 * @returns {HTMLElement}
 */
export function tableCard(context, table) {
  const { season, round, organiser, hidden, myMemberId } = context;
  const pathParams = { id: season.id, round, table: table.table };
  const thisTableIn = (/** @type {Api["Round"]} */ { tables }) => tables.find((other) => other.table === table.table) ?? table;
  const redraw = (/** @type {Api["Round"]} */ changed) => {
    const fresh = tableCard(context, thisTableIn(changed));
    element.replaceWith(fresh);
    fresh.tabIndex = -1;
    fresh.focus({ preventScroll: true });
    toast(t("Saved."));
  };
  const draftKey = (/** @type {Api["LeagueSeat"]} */ seat) => `${season.id} ${round} ${seat.member_id}`;
  /** @param {Record<string, string>} values */
  const save = async (values) => {
    const changed = table.seats.filter((s) => values[s.member_id].trim() !== formatResult(s.result));
    const results = changed.map((s) => parseResult(s, values[s.member_id].trim()));
    try {
      const saved = await call("PATCH /v1/seasons/{id}/rounds/{round}/tables/{table}/results", pathParams, {
        results,
        reason: values.reason,
      });
      for (const seat of table.seats) drafts.delete(draftKey(seat));
      redraw(saved);
    } catch (error) {
      if (!hasErrorCode(error, "impossible_points")) throw error;
      // The error's field holds the index of the rejected result.
      const { field, detail } = /** @type {ApiError} */ (error).problem;
      const invalidSeat = changed[Number(field?.match(/\d+/))];
      throw invalidSeat ? new Error(`${t("{0} cannot have that score.", invalidSeat.name)} ${detail}`) : error;
    }
  };
  const setVoid = (/** @type {Record<string, string>} */ { reason }) =>
    call("PUT /v1/seasons/{id}/rounds/{round}/tables/{table}/void", pathParams, { voided: !table.voided, reason }).then(redraw);
  const start = async (/** @type {Api["DiceMode"]} */ dice) => {
    const changed = await call("POST /v1/seasons/{id}/rounds/{round}/tables/{table}/game", pathParams, { dice });
    navigate(`/games/${thisTableIn(changed).game_id}`);
  };
  const anyResult = table.seats.some(({ result }) => result);
  const seatedHere = table.seats.some((s) => s.member_id === myMemberId);
  const canStart = (organiser || seatedHere) && !anyResult && !table.game_id && !table.challenge_id && !table.voided;
  const startButtons =
    canStart &&
    row(
      button(t("Play online"), () => start("server")),
      button(t("Keep score here"), () => start("real")),
    );
  const voidLabel = table.voided ? t("Restore the table") : t("Void the table");
  const element = card(
    [t("Table {0}", table.table), " ", h("small", {}, table.voided ? t("void") : table.complete && t("Complete"))],
    organiser
      ? form(
          t("Save"),
          save,
          h(
            "div",
            { class: "scores" },
            table.seats.map((s) =>
              input(s.name, s.member_id, {
                value: drafts.get(draftKey(s)) ?? formatResult(s.result),
                oninput: (event) => drafts.set(draftKey(s), valueOf(event)),
                pattern: "[xX]|[\\d +]*",
                autocomplete: "off",
              }),
            ),
          ),
          anyResult && input(t("Reason, for a correction"), "reason", { maxlength: 500 }),
        )
      : list(table.seats.map((s) => h("span", { class: "line" }, s.name, h("strong", {}, resultText(s.result))))),
    table.empty_seats > 0 && note(t("A seat that a merge left empty counts as a no-show.")),
    table.game_id && (!hidden || seatedHere) && row(link(`/games/${table.game_id}`, t("See the game"))),
    table.challenge_id && row(link(`/challenges/${table.challenge_id}`, t("Challenge"), "button")),
    organiser
      ? collapsible(
          t("More options"),
          startButtons,
          form(voidLabel, setVoid, input(t("Reason"), "reason", { required: true, maxlength: 500 })),
        )
      : startButtons,
  );
  return element;
}
