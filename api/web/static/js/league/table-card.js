// One table of a round: who sits there, their results, and what can be done with it.

/** @import { Live } from "../lib/live.js" */
/** @import { Watched } from "../lib/parts.js" */
import { call } from "../lib/api.js";
import { ask, confirmButton } from "../lib/dialog.js";
import { h, link, list, note } from "../lib/dom.js";
import { button, input } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { part } from "../lib/parts.js";
import { navigate } from "../lib/screen.js";
import { isHeld, isOrganiser, memberLink, resultText } from "./common.js";

/** @typedef {{season: Api["Season"], league: Api["League"], round: Live<Api["Round"]>}} RoundContext */

/** @param {RoundContext} context */
export const roundParams = ({ season, round }) => ({ id: season.id, round: round.value.number });

/** @param {RoundContext} context @param {Api["LeagueTable"]} table */
export const tableParams = (context, table) => ({ ...roundParams(context), table: table.table });

/** @param {RoundContext} context @param {Api["LeagueTable"]} table */
const isMyTable = ({ league }, { seats }) => seats.some((seat) => seat.member_id === league.my_member_id);

/** @param {RoundContext} context */
const resultsAreHidden = ({ league, round }) => isHeld(round.value) && !isOrganiser(league);

/** @param {RoundContext} context @param {Api["LeagueTable"]} table */
function startButtons(context, table) {
  const hasBegun = table.complete || table.game_id || table.challenge_id || table.seats.some(({ result }) => result);
  if (hasBegun || table.voided || !(isOrganiser(context.league) || isMyTable(context, table))) return null;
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
function voidButton(context, table) {
  const label = table.voided ? t("Restore the table") : t("Void the table");
  const question = table.voided ? t("Table {0} will count again.", table.table) : t("Table {0} will not count.", table.table);
  const submit = async (/** @type {Record<string, string>} */ { reason }) => {
    const change = { voided: !table.voided, reason };
    context.round.set(await call("PUT /v1/seasons/{id}/rounds/{round}/tables/{table}/void", tableParams(context, table), change));
  };
  return button(label, () =>
    ask(question, label, { content: input(t("Reason"), "reason", { required: true, maxlength: 500 }), submit }),
  );
}

/** @param {RoundContext} context @param {Api["LeagueTable"]} table */
const tableActions = (context, table) => [
  table.empty_seats > 0 && note(t("A seat that a merge left empty counts as a no-show.")),
  h(
    "div",
    { class: "row minor" },
    table.game_id &&
      (!resultsAreHidden(context) || isMyTable(context, table)) &&
      link(`/games/${table.game_id}`, t("See the game"), "button"),
    table.challenge_id && link(`/challenges/${table.challenge_id}`, t("Challenge"), "button"),
    startButtons(context, table),
    isOrganiser(context.league) && voidButton(context, table),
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
 * @param {RoundContext} context
 * @param {Watched<Api["LeagueTable"]>} table
 * @param {HTMLElement} [scores] an organiser's form, in place of the results
 */
export function tableCard(context, table, scores) {
  const isMine = isMyTable(context, table.value);
  const heading = (/** @type {Api["LeagueTable"]} */ { table: label, voided, complete }) => [
    isMine ? t("You sit at table {0}", label) : t("Table {0}", label),
    " ",
    h("small", {}, voided ? t("void") : complete && t("Complete")),
  ];
  return h(
    "section",
    { class: isMine ? "card mine" : "card" },
    part(table, heading, h("h2", {})),
    scores ?? part(table, (value) => resultList(context, value)),
    part(table, (value) => tableActions(context, value)),
  );
}
