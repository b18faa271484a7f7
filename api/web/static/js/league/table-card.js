// One table of a round: who sits there, their results, and what can be done with it.

/** @import { Watched } from "../lib/parts.js" */
/** @import { RoundContext } from "./round-context.js" */
import { call } from "../lib/api.js";
import { ask, confirmButton } from "../lib/dialog.js";
import { h, joinWithDots, link, list, note } from "../lib/dom.js";
import { button, input } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { part } from "../lib/parts.js";
import { navigate } from "../lib/screen.js";
import { canEdit, isHeld, isOrganiser, memberLink, resultText } from "./common.js";
import { staleTotals } from "./report.js";
import { tableParams } from "./round-context.js";
import { tableStates } from "./rounds.js";

/** @param {RoundContext} context @param {Api["LeagueTable"]} table */
const isMyTable = ({ league }, { seats }) => seats.some((seat) => seat.member_id === league.my_member_id);

/** @param {RoundContext} context @param {string} label */
const isForThirdPlace = ({ playoff, round }, label) =>
  playoff?.rounds
    .find((stage) => stage.round === round.value.number)
    ?.matches.some(({ table, third_place }) => third_place && table === label);

/** @param {RoundContext} context */
const resultsAreHidden = ({ league, round }) => isHeld(round.value) && !isOrganiser(league);

/** @param {RoundContext} context @param {Api["LeagueTable"]} table */
function startButtons(context, table) {
  const mayStart = context.season.status === "active" && (isOrganiser(context.league) || isMyTable(context, table));
  if (table.begun || table.voided || !mayStart) return null;
  const start = async (/** @type {Api["DiceMode"]} */ dice) => {
    const round = await call("POST /v1/seasons/{id}/rounds/{round}/tables/{table}/game", tableParams(context, table), { dice });
    navigate(`/games/${round.tables.find((other) => other.table === table.table)?.game_id}`);
  };
  const online = t(
    "Everyone at table {0} will play on their own device, with the server’s dice. The clock starts at once.",
    table.table,
  );
  const onPaper = t(
    "You will keep the score for everyone at table {0}, with real dice. The finished sheet becomes their result.",
    table.table,
  );
  return [
    confirmButton(t("Play online"), online, () => start("server"), ""),
    confirmButton(t("Keep score here"), onPaper, () => start("real"), ""),
  ];
}

/** @param {RoundContext} context @param {Api["LeagueTable"]} table */
function voidButtons(context, table) {
  /** @param {string} label @param {string} question @param {Omit<Api["Voiding"], "reason">} change */
  const voidButton = (label, question, change) => {
    const submit = async (/** @type {Record<string, string>} */ { reason }) => {
      await context.round.refresh();
      if (!context.round.value.tables.some(({ revision }) => revision === table.revision)) throw staleTotals();
      const route = "PUT /v1/seasons/{id}/rounds/{round}/tables/{table}/void";
      context.round.set(await call(route, tableParams(context, table), { ...change, reason }));
    };
    const open = () =>
      ask(question, label, { content: input(t("Reason"), "reason", { required: true, maxlength: 500 }), submit });
    return button(label, open, { "data-revision": table.revision }); // so that new totals redraw the button
  };
  const replaying = t("The results of table {0} will go to the log, and its match will be played again.", table.table);
  const leadsOn = context.playoff && context.round.value.playoff_round !== context.playoff.rounds.length && table.complete;
  const voiding = leadsOn
    ? t(
        "Table {0} will not count. The matches that follow from it will be removed, and any void results will stay only in the log.",
        table.table,
      )
    : t("Table {0} will not count.", table.table);
  return [
    table.voided
      ? voidButton(t("Restore the table"), t("Table {0} will count again.", table.table), { voided: false })
      : voidButton(t("Void the table"), voiding, { voided: true }),
    context.round.value.stage === "playoff" &&
      table.begun &&
      voidButton(t("Replay the match"), replaying, { voided: true, replay: true }),
  ];
}

/** @param {RoundContext} context @param {Api["LeagueTable"]} table */
function tieNotes({ playoff }, { state, seats }) {
  if (!playoff || state !== "done") return null;
  const bySeed = playoff.seeds.flatMap((seed) =>
    seats.filter(({ member_id, result }) => member_id === seed.member_id && result?.status === "played"),
  );
  return bySeed.map((seat, i) => {
    const level = bySeed.slice(i + 1).find(({ result }) => result?.score === seat.result?.score);
    return level && note(t("A tie goes to the higher seed, so {0} is ahead of {1}.", seat.name, level.name));
  });
}

/** @param {RoundContext} context @param {Api["LeagueTable"]} table */
const tableActions = (context, table) => [
  tieNotes(context, table),
  table.empty_seats > 0 && note(t("A seat that a merge left empty counts as a no-show.")),
  h(
    "div",
    { class: "row minor" },
    table.game_id &&
      (!resultsAreHidden(context) || isMyTable(context, table)) &&
      link(`/games/${table.game_id}`, t("See the game"), "button"),
    table.challenge_id && link(`/challenges/${table.challenge_id}`, t("Challenge"), "button"),
    startButtons(context, table),
    canEdit(context) && voidButtons(context, table),
  ),
];

/** @param {RoundContext} context @param {Api["LeagueTable"]} table */
function resultList(context, { seats }) {
  const line = (/** @type {Api["LeagueSeat"]} */ { member_id, name, result }) =>
    h(
      "span",
      { class: "line" },
      memberLink(context.season, context.league, member_id, name),
      resultsAreHidden(context) ? h("small", {}, t("hidden")) : h("strong", {}, resultText(result)),
    );
  return list(seats.map(line));
}

/**
 * A report lists the players, and so does the form for one.
 * @param {Api["LeagueTable"]} table
 */
const showsOwnScores = ({ report, can_report, voided }) => !voided && Boolean(report || can_report);

/**
 * @param {RoundContext} context
 * @param {Watched<Api["LeagueTable"]>} table
 * @param {object} content
 * @param {HTMLElement} [content.scores] an organiser's form, in place of the results
 * @param {Child} [content.report] what the players have reported, or can
 */
export function tableCard(context, table, { scores, report }) {
  const isMine = isMyTable(context, table.value);
  const heading = (/** @type {Api["LeagueTable"]} */ { table: label, state }) => [
    isMine ? t("You sit at table {0}", label) : t("Table {0}", label),
    " ",
    h("small", {}, joinWithDots([isForThirdPlace(context, label) && t("Third place"), tableStates[state]])),
  ];
  return h(
    "section",
    { class: isMine ? "card mine" : "card" },
    part(table, heading, h("h2", {})),
    report,
    scores ?? part(table, (value) => !showsOwnScores(value) && resultList(context, value)),
    part(table, (value) => tableActions(context, value)),
  );
}
