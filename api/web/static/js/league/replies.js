// Who is coming to a round that is not seated yet.

/** @import { RoundContext } from "./round-context.js" */
import { card, h, link, list, row } from "../lib/dom.js";
import { formatList, t } from "../lib/i18n.js";
import { canEdit } from "./common.js";
import { myReply, replyButtons } from "./my-nights.js";
import { roundParams } from "./round-context.js";

/** @param {Api["Round"]} round @param {string} memberId */
const replyOf = ({ coming, not_coming }, memberId) =>
  coming.includes(memberId) ? true : not_coming.includes(memberId) ? false : null;

/** @type {[boolean | null, string][]} */
const groups = [
  [true, t("Coming")],
  [false, t("Not coming")],
  [null, t("No reply")],
];

/** @type {[boolean | null, string][]} */
const organisersChoices = [
  [true, t("Yes")],
  [false, t("No")],
  [null, "?"],
];

/** @param {RoundContext} context @param {Api["Member"][]} roster */
export function replies(context, roster) {
  const { season, league, round } = context;
  const members = roster.filter(({ withdrawn }) => !withdrawn);
  const me = season.status === "active" && members.find(({ id }) => id === league.my_member_id);
  const paramsOf = (/** @type {string} */ member_id) => ({ ...roundParams(context), member_id });
  const onSaved = (/** @type {Api["Round"]} */ value) => round.set(value);
  const byReply = groups.map(([reply, label]) => {
    const names = members.filter(({ id }) => replyOf(round.value, id) === reply).map(({ name }) => name);
    return { count: t("{0}: {1}", label, names.length), names };
  });
  const answerFor = (/** @type {Api["Member"]} */ { id, name }) =>
    h(
      "div",
      { class: "line", role: "group", "aria-label": name },
      name,
      h("div", { class: "row minor replies" }, replyButtons(paramsOf(id), replyOf(round.value, id), organisersChoices, onSaved)),
    );
  const { number } = round.value;
  return [
    canEdit(context) && row(link(`/seasons/${season.id}/rounds/${number}/draw`, t("Seat round {0}", number), "button primary")),
    me &&
      h(
        "section",
        { class: "card mine" },
        h("h2", {}, t("Will you come?")),
        myReply(paramsOf(me.id), replyOf(round.value, me.id), onSaved),
      ),
    card(
      t("Replies"),
      canEdit(context)
        ? [h("p", {}, byReply.map(({ count }) => count).join(" · ")), list(members.map(answerFor))]
        : list(byReply.map(({ count, names }) => [h("strong", {}, count), h("small", {}, formatList(names))])),
    ),
  ];
}
