// A member's next table, and the next round to which they can reply.

/** @import { Live } from "../lib/live.js" */
import { leagueText, line } from "../game/lines.js";
import { call } from "../lib/api.js";
import { h, joinWithDots, stack } from "../lib/dom.js";
import { readDraft } from "../lib/drafts.js";
import { button } from "../lib/forms.js";
import { formatDate, formatList, t } from "../lib/i18n.js";
import { tablePath, whenText } from "./common.js";
import { roundDraft } from "./round-drafts.js";

/** @typedef {{id: string, round: number, member_id: string}} ReplyParams */

/** @param {Api["LeagueContext"]} league */
export const seasonText = (league) => league && leagueText({ ...league, name: `${league.name} · ${league.season_name}` });

/** @param {Api["MyTable"]} table */
function reportState({ season_id, league, state, can_confirm }) {
  const typed = readDraft(roundDraft(season_id, league?.round ?? 0, "report"));
  if (Object.keys(typed).length) return h("span", { class: "state unsaved" }, t("Totals not sent"));
  if (can_confirm) return h("span", { class: "state unsaved" }, t("Confirm the totals"));
  return state === "waiting" ? t("To be confirmed") : state === "disputed" && t("Disputed");
}

/** @param {Api["MyTable"]} table */
export function tableLine(table) {
  const { season_id, league, opponents, venue } = table;
  return line(
    tablePath(season_id, league?.round, league?.table),
    t("You sit at table {0}", league?.table ?? ""),
    [
      seasonText(league),
      opponents.length > 0 && t("With {0}", formatList(opponents.map(({ name }) => name))),
      joinWithDots([whenText(table), venue]),
    ],
    reportState(table),
    null,
  );
}

/** @param {Api["MyBye"]} bye */
export const byeLine = ({ season_id, league, date }) =>
  line(
    `/seasons/${season_id}/rounds/${league?.round}`,
    t("You sit out round {0}.", league?.round ?? ""),
    [seasonText(league), date && formatDate(date)],
    null,
    null,
  );

/**
 * One button for each reply, of which the present one is pressed.
 * @param {ReplyParams} params
 * @param {boolean | null} reply
 * @param {[boolean | null, string][]} choices null takes the reply back
 * @param {(round: Api["Round"]) => unknown} onSaved
 */
export function replyButtons(params, reply, choices, onSaved) {
  const send = (/** @type {boolean | null} */ coming) =>
    coming === null
      ? call("DELETE /v1/seasons/{id}/rounds/{round}/replies/{member_id}", params)
      : call("PUT /v1/seasons/{id}/rounds/{round}/replies/{member_id}", params, { coming });
  return choices.map(([coming, label]) =>
    button(label, () => send(coming).then(onSaved), {
      id: ["reply", ...Object.values(params), choices.length, String(coming)].join("-"),
      "aria-pressed": String(coming === reply),
    }),
  );
}

/** @param {ReplyParams} params @param {boolean | null} reply @param {(round: Api["Round"]) => unknown} onSaved */
export function myReply(params, reply, onSaved) {
  /** @type {[boolean, string][]} */
  const choices = [
    [true, t("I will come")],
    [false, t("I cannot come")],
  ];
  return h("div", { class: "row replies" }, replyButtons(params, reply, choices, onSaved));
}

/** @param {Api["MyScheduledRound"]} scheduled @param {Live<any>} source */
export function scheduledLine(scheduled, source) {
  const { season_id: id, league, member_id, venue, coming } = scheduled;
  const round = league?.round ?? 0;
  return stack(
    line(`/seasons/${id}/rounds/${round}`, whenText(scheduled) ?? "", [seasonText(league), venue], null, null),
    myReply({ id, round, member_id }, coming, () => source.refresh()),
  );
}
