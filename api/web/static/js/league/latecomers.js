// Giving a member who joined late the matches that others had as byes.

/** @import { Live } from "../lib/live.js" */
import { call } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { toast } from "../lib/feedback.js";
import { button, checkbox, select } from "../lib/forms.js";
import { formatList, t } from "../lib/i18n.js";
import { tableOf } from "./common.js";

/** @param {Api["Round"]} round */
export const hasRegularBye = ({ stage, byes }) => stage === "regular" && byes.length > 0;

/**
 * Nothing, unless a member has no place in a round that has a bye.
 * @param {Api["Season"]} season
 * @param {Api["Round"][]} rounds
 * @param {Api["Member"][]} members
 * @param {Live<any>} source
 */
export function latecomerButton({ id }, rounds, members, source) {
  const withByes = rounds.filter(hasRegularBye);
  const choices = members
    .filter(
      (member) => !member.withdrawn && withByes.some((round) => !round.byes.includes(member.id) && !tableOf(round, member.id)),
    )
    .map((member) => [member.id, member.name]);
  const submit = async (/** @type {Record<string, string>} */ { member_id, past }) => {
    const { items } = await call("POST /v1/seasons/{id}/latecomers", { id }, { member_id, past_rounds: Boolean(past) });
    toast(t("Rounds in which they now play: {0}.", formatList(items.map(({ number }) => String(number)))));
    await source.refresh();
  };
  const open = () =>
    ask(t("In each round where they have no place, they will play whoever has the bye."), t("Seat them"), {
      content: [select(t("Member"), "member_id", choices), checkbox(t("Also in complete rounds, as matches to make up"), "past")],
      submit,
    });
  return choices.length > 0 && button(t("Pair a latecomer with whoever sits out…"), open, { "data-members": choices.join() });
}
