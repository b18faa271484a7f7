// One round and its tables, the member's own first.

/** @import { EditForm } from "../lib/edit-form.js" */
/** @import { RoundContext } from "./round-context.js" */
import { download } from "../lib/api.js";
import { card, columns, h, link, note, row } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { formatList, formatNumber, t } from "../lib/i18n.js";
import { keyedList, part, Watched } from "../lib/parts.js";
import { defaultPaperSize } from "../lib/rulesets.js";
import { canEdit, loadMembers, tableKey, tableOf, tablePath } from "./common.js";
import { openTables } from "./open-tables.js";
import { replies } from "./replies.js";
import { reportPart, targetInRound } from "./report.js";
import { reseatedNotice } from "./reseated.js";
import { loadRound, roundHeading, roundParams } from "./round-context.js";
import { roundTools } from "./round-tools.js";
import { isScheduled } from "./rounds.js";
import { typingHelp } from "./score-form.js";
import { tableCard } from "./table-card.js";
import { typedScoresForm } from "./typed-scores.js";

/** @param {RoundContext} context @param {Api["Member"][]} members */
function whoSitsOut({ season, league, round: { value: round } }, members) {
  const byes = members.filter(({ id }) => round.byes.includes(id)).map(({ name }) => name);
  const me = members.find(({ id }) => id === league.my_member_id);
  const sitsOut = me && round.byes.includes(me.id);
  const isLeftOut =
    me && !me.withdrawn && !sitsOut && !tableOf(round, me.id) && round.stage === "regular" && !round.closed && !round.complete;
  const byePoints = round.stage === "regular" ? season.scoring.bye_points : 0;
  return [
    sitsOut && h("p", { class: "card mine" }, t("You sit this round out.")),
    isLeftOut &&
      h("p", {}, t("You have no seat in this round. If you cannot come, an organiser can seat you at an online table.")),
    byes.length > 0 &&
      note(
        t("Sitting out: {0}", formatList(byes)),
        byePoints > 0 && ` · ${t("{0}: {1}", t("Points for a bye"), formatNumber(byePoints, 2))}`,
      ),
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
 * The tables with their score forms, under a list of the open ones and above a bar that counts the unsaved ones.
 * @param {RoundContext} context
 */
function editableTables(context) {
  const { round } = context;
  /** @type {Map<string, EditForm>} */
  const forms = new Map();
  const unsavedForms = () =>
    round.value.tables.flatMap((table) => forms.get(tableKey(table)) ?? []).filter((form) => form.unsaved.value.length);
  const unsavedCount = new Watched(0);
  const recount = () => unsavedCount.set(unsavedForms().length);
  const cards = tableCards(context, (table) => {
    const scores = typedScoresForm(context, table);
    forms.set(tableKey(table.value), scores);
    scores.unsaved.watch(recount);
    return tableCard(context, table, { scores: scores.element });
  });
  const reseated = h("small", { hidden: true }, t("The seating has changed: check who has which score."));
  round.watch(({ tables }) => {
    const current = new Set(tables.map(tableKey));
    for (const [key, form] of forms) {
      if (current.has(key)) continue;
      if (form.unsaved.value.length) reseated.hidden = false; // what was typed has followed its players
      forms.delete(key);
    }
    recount();
  });
  const saveAll = async () => {
    for (const scores of unsavedForms()) {
      if (scores.element.isConnected) await scores.element.send();
      if (scores.unsaved.value.length) return scores.element.scrollIntoView({ block: "center" }); // refused, or declined
    }
  };
  const countText = part(unsavedCount, (count) => t("Tables not saved: {0}", count), h("strong", {}));
  const bar = h(
    "div",
    { class: "unsaved-bar" },
    h("div", { role: "status" }, countText, " ", reseated),
    button(t("Save all"), saveAll, { class: "primary" }),
  );
  unsavedCount.watch((count) => {
    bar.hidden = count === 0;
    if (bar.hidden) reseated.hidden = true;
  });
  /** @param {Api["LeagueTable"]} table @param {string} label */
  const toForm = ({ table: wanted }, label) =>
    button(label, () => {
      const table = round.value.tables.find((other) => other.table === wanted);
      const element = table && forms.get(tableKey(table))?.element;
      element?.querySelector("input")?.focus({ preventScroll: true });
      element?.scrollIntoView({ block: "center" });
    });
  const open = part(round, (value) => {
    const tables = openTables(value, { target: (table) => targetInRound(context, table), toForm });
    return [tables && card(t("Open tables"), tables), !isScheduled(value) && typingHelp(value.match)];
  });
  return [open, cards, bar];
}

/** @param {RoundContext} context @param {Watched<Api["LeagueTable"]>} table */
function playersCard(context, table) {
  const path = tablePath(context.season.id, context.round.value.number, table.value.table);
  const toForm = part(table, (value) => [
    value.can_report && !value.report && h("p", {}, formatList(value.seats.map(({ name }) => name))),
    value.can_report &&
      row(value.report ? link(path, t("Change the totals")) : link(path, t("Report the totals"), "button primary")),
  ]);
  return tableCard(context, table, { report: [reportPart(context, table), toForm] });
}

/** @param {RoundContext} context */
function printing(context) {
  const { season, round } = context;
  if (round.value.tables.every(({ challenge_id }) => challenge_id)) return null;
  const params = { ...roundParams(context), paper: defaultPaperSize };
  const print = () => download("GET /v1/seasons/{id}/rounds/{round}/scoresheets", params, "scoresheets.pdf");
  return [
    row(
      button(t("Print the scoresheets"), print),
      context.playoff && link(`/seasons/${season.id}/playoff`, t("Bracket"), "button"),
    ),
    season.self_reporting === "off" &&
      !round.value.complete &&
      note(
        t("The sheets have no QR code, since players do not report their totals in this season."),
        canEdit(context) && [" ", link(`/seasons/${season.id}/settings`, t("Season settings"))],
      ),
  ];
}

/** @type {Page} */
export default async function roundScreen({ params: [id, number] }) {
  const context = await loadRound(id, number);
  const { round } = context;
  const members = await loadMembers(context.league.id);
  round.follow({ seconds: 15 });
  const print = part(round, () => printing(context));
  return [
    context.breadcrumbs,
    part(round, () => roundHeading(context)),
    reseatedNotice(context),
    part(round, (value) => (isScheduled(value) ? replies(context, members) : whoSitsOut(context, members))),
    canEdit(context)
      ? [print, editableTables(context), roundTools(context, members)]
      : [tableCards(context, (table) => playersCard(context, table)), print],
  ];
}
