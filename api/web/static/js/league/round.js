// One round and its tables, the member's own first.

/** @import { EditForm } from "../lib/edit-form.js" */
/** @import { RoundContext } from "./table-card.js" */
import { call, download } from "../lib/api.js";
import { columns, h, note, row, warning } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { formatDate, formatDateTime, formatList, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { keyedList, part, Watched } from "../lib/parts.js";
import { defaultPaperSize } from "../lib/rulesets.js";
import { isHeld, loadMembers, loadSeason, tableKey, tableOf } from "./common.js";
import { roundTools } from "./round-tools.js";
import { scoreForm } from "./score-form.js";
import { tableCard } from "./table-card.js";

/** @param {RoundContext} context @param {Api["Member"][]} members */
function summary({ league, round: { value: round } }, members) {
  const byes = members.filter(({ id }) => round.byes.includes(id)).map(({ name }) => name);
  const me = members.find(({ id }) => id === league.my_member_id);
  const sitsOut = me && round.byes.includes(me.id);
  const isLeftOut = me && !me.withdrawn && !sitsOut && !tableOf(round, me.id) && !round.closed && !round.complete;
  return [
    h("h1", {}, t("Round {0}", round.number), " ", h("small", {}, round.date && formatDate(round.date))),
    round.closes_at && note(t("Until {0}", formatDateTime(round.closes_at))),
    isHeld(round) &&
      warning(h("strong", {}, t("Results held back")), " · ", t("Only organisers see the results until the round is complete.")),
    sitsOut && h("p", {}, t("You sit this round out.")),
    isLeftOut &&
      h("p", {}, t("You have no seat in this round. If you cannot come, an organiser can seat you at an online table.")),
    byes.length > 0 && note(t("Sitting out: {0}", formatList(byes))),
  ];
}

/** @param {RoundContext} context @param {(table: Watched<Api["LeagueTable"]>) => HTMLElement} build */
function tableCards({ league, round }, build) {
  const mineFirst = (/** @type {Api["Round"]} */ value) => {
    const mine = tableOf(value, league.my_member_id);
    return mine ? [mine, ...value.tables.filter((table) => table !== mine)] : value.tables;
  };
  return keyedList(round, { items: mineFirst, key: tableKey, build }, columns());
}

/**
 * The tables with their score forms, and a bar that counts the unsaved ones.
 * @param {RoundContext} context
 */
function editableTables(context) {
  const { round, season } = context;
  /** @type {Map<string, EditForm>} */
  const forms = new Map();
  const unsavedForms = () =>
    round.value.tables.flatMap((table) => forms.get(tableKey(table)) ?? []).filter((form) => form.unsaved.value.length);
  const unsavedCount = new Watched(0);
  const recount = () => unsavedCount.set(unsavedForms().length);
  const cards = tableCards(context, (table) => {
    const scores = scoreForm(context, table);
    forms.set(tableKey(table.value), scores);
    scores.unsaved.watch(recount);
    return tableCard(context, table, scores.element);
  });
  round.watch(recount);
  const saveAll = async () => {
    for (const scores of unsavedForms()) {
      if (scores.element.isConnected) await scores.element.send();
      if (scores.unsaved.value.length) return scores.element.scrollIntoView({ block: "center" }); // refused, or declined
    }
  };
  const countText = part(unsavedCount, (count) => t("Tables not saved: {0}", count), h("strong", { role: "status" }));
  const bar = h("div", { class: "unsaved-bar" }, countText, button(t("Save all"), saveAll, { class: "primary" }));
  unsavedCount.watch((count) => (bar.hidden = count === 0));
  const seriesHelp = season.match === "series" && t("Type a series as its total, or as three games with spaces between.");
  return [note(t("Type x for a no-show."), " ", seriesHelp), cards, bar];
}

/** @type {Page} */
export default async function roundScreen({ parts: [id, number] }) {
  const params = { id, round: Number(number) };
  const [{ season, league, breadcrumbs, organiser }, round] = await Promise.all([
    loadSeason(id),
    Live.load(() => call("GET /v1/seasons/{id}/rounds/{round}", params)),
  ]);
  const members = await loadMembers(league.id);
  const context = { season, league, round };
  const print = () =>
    download("GET /v1/seasons/{id}/rounds/{round}/scoresheets", { ...params, paper: defaultPaperSize }, "scoresheets.pdf");
  round.follow({ seconds: 15 });
  return [
    breadcrumbs,
    part(round, () => summary(context, members)),
    !round.value.tables.every(({ challenge_id }) => challenge_id) && row(button(t("Print the scoresheets"), print)),
    organiser
      ? [editableTables(context), roundTools(context, members)]
      : tableCards(context, (table) => tableCard(context, table)),
  ];
}
