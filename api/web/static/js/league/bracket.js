// A playoff's bracket: its rounds side by side where there is room, and one under the other on a phone.

import { h, joinWithDots, link } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { resultText, tablePath } from "./common.js";
import { playoffRoundName } from "./rounds.js";

/**
 * @typedef {object} BracketOptions
 * @property {string} [seasonId] makes each match that is drawn a link to its table
 * @property {string | null} [me] the member to pick out
 * @property {Api["PlayoffRound"][]} [rounds] to show, if not all
 * @property {boolean} [starsTies] marks the winner of a tie for a footnote, in place of a sentence
 */

/** The big screen sets a longer name smaller, on two lines. */
const longName = 20;

/** @param {string} name */
export const nameCell = (name) => h("span", { class: name.length > longName ? "name long" : "name" }, name);

/** @param {Api["PlayoffSeat"]} seat */
const isAbsent = ({ result }) => result?.status === "no_show";

/** @param {Api["PlayoffSeat"]} seat @param {Api["PlayoffMatch"]} match */
const wonTie = (seat, { decided_by_seed, seats }) =>
  decided_by_seed &&
  seat.advances &&
  !isAbsent(seat) &&
  seats.some((other) => !other.advances && resultText(other.result) === resultText(seat.result));

/** @param {Api["PlayoffMatch"]} match */
export const hasTie = (match) => match.seats.some((seat) => wonTie(seat, match));

/** @param {Api["PlayoffMatch"]} match */
export const noShowAdvances = (match) => match.seats.some((seat) => seat.advances && isAbsent(seat));

/** @param {Api["PlayoffSeat"]} seat @param {Api["PlayoffMatch"]} match @param {BracketOptions} options */
function seatLine(seat, match, { me, starsTies }) {
  const { seed, member_id, name, result, advances } = seat;
  const { state } = match;
  const hasWon = advances && state === "decided" && !isAbsent(seat);
  const classes = ["entrant", hasWon && "won", !name && "unknown", member_id && member_id === me && "me"];
  return h(
    "span",
    { class: classes.filter(Boolean).join(" ") },
    h("span", { class: "seed" }, seed && [h("span", { class: "visually-hidden" }, t("Seed"), " "), seed]),
    nameCell(name ?? t("To be decided")),
    hasWon && h("span", { role: "img", "aria-label": t("wins") }, "✓", starsTies && wonTie(seat, match) && "*"),
    h("span", { class: "score" }, state === "bye" ? t("bye") : result && resultText(result)),
  );
}

/** @param {Api["PlayoffMatch"]} match @param {number | null} round @param {BracketOptions} options */
function matchBox(match, round, options) {
  const { table, third_place, state, disputed, seats } = match;
  const caption = joinWithDots([
    third_place && t("Third place"),
    state === "open" && t("Table {0}", table),
    state === "void" && t("Void"),
    disputed && t("Disputed"),
  ]);
  const content = [
    caption && h("small", {}, caption),
    h(
      "div",
      {},
      seats.map((seat) => seatLine(seat, match, options)),
    ),
    !options.starsTies && [
      hasTie(match) && h("small", {}, t("The tie went to the higher seed.")),
      noShowAdvances(match) && h("small", {}, t("Too few came, so seeds decide among the no-shows.")),
    ],
  ];
  const className = `match ${state}`;
  const box =
    options.seasonId && round && table
      ? link(tablePath(options.seasonId, round, table), content, className)
      : h("div", { class: className }, content);
  return h("li", { class: third_place && "third-place" }, box);
}

/** @param {Api["Playoff"]} playoff @param {BracketOptions} [options] */
export function bracket(playoff, options = {}) {
  const sections = (options.rounds ?? playoff.rounds).map((round) =>
    h(
      "section",
      {},
      h("h3", {}, playoffRoundName(playoff, playoff.rounds.indexOf(round) + 1)),
      h(
        "ul",
        {},
        round.matches.map((match) => matchBox(match, round.round, options)),
      ),
    ),
  );
  return h("div", { class: playoff.table_size === 2 ? "bracket pairs" : "bracket" }, sections);
}
