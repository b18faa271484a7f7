// Luck and errors in a finished game.

import { decisionLine, describeMove, leastError } from "../game/moves.js";
import { mySeat, nameOf } from "../game/seats.js";
import { call } from "../lib/api.js";
import { barChart } from "../lib/charts.js";
import { card, columns, h, link, list, note, row, stack } from "../lib/dom.js";
import { filters } from "../lib/filters.js";
import { collapsible, select } from "../lib/forms.js";
import { formatList, formatNumber, formatSigned, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { currentQuery } from "../lib/screen.js";
import { numberColumn, plainColumn, table } from "../lib/table.js";
import { chancesCard, gambleCards } from "./review-chances.js";
import { statList } from "./stats.js";

const grades = {
  perfect: t("Perfect play"),
  excellent: t("Excellent play"),
  good: t("Good play"),
  fair: t("Passable play"),
  poor: t("Much to gain"),
  ungraded: t("Too few of the player’s own turns to grade"),
};

/**
 * The luck and the player's own errors in each turn, without good gambles.
 * @param {Api["Decision"][]} decisions
 */
function sumsByTurn(decisions) {
  /** @type {{luck: number, errors: number}[]} */
  const turns = [];
  for (const { turn, luck, error, auto, good_gamble } of decisions) {
    turns[turn - 1] ??= { luck: 0, errors: 0 };
    turns[turn - 1].luck += luck;
    if (!auto && !good_gamble) turns[turn - 1].errors -= error;
  }
  return turns;
}

/** @param {Api["SeatReview"]} seat @param {boolean} exact */
function summaryCard(seat, exact) {
  const turns = sumsByTurn(seat.decisions);
  const gambles = seat.decisions.filter(({ good_gamble }) => good_gamble);
  const gambled = gambles.reduce((sum, { error }) => sum + error, 0);
  const figures = turns.map(({ luck, errors }, i) => [i + 1, formatSigned(luck), formatSigned(errors)]);
  const headings = [plainColumn(t("Turn")), numberColumn(t("Luck")), numberColumn(t("Errors"))];
  return card(
    grades[seat.grade_to_win ?? seat.grade],
    statList(
      [t("Par"), formatNumber(seat.par)],
      [t("Luck"), formatSigned(seat.luck)],
      [t("Errors"), formatSigned(seat.auto_errors + gambled - seat.errors)],
      ...(gambles.length ? [[t("Good gambles"), formatSigned(-gambled)]] : []),
      ...(seat.decisions.some(({ auto }) => auto) ? [[t("Server’s moves"), formatSigned(-seat.auto_errors)]] : []),
      [t("Total"), seat.total],
    ),
    !seat.complete && note(t("The sheet was not finished, so these figures do not add up to the total.")),
    note(t("Par is what perfect play scores on average."), " ", !exact && t("In this variant the figures are approximate.")),
    turns.length > 0 && [
      barChart(t("Luck and errors, turn by turn"), turns),
      h("p", { class: "legend" }, h("span", { class: "luck" }, t("Luck")), h("span", { class: "errors" }, t("Errors"))),
      collapsible(t("The figures"), table(t("The figures"), headings, figures)),
    ],
  );
}

/** @param {Api["Game"]} game @param {Api["Decision"]} decision */
function mistakeLine(game, decision) {
  const { dice, error, chosen, best } = decision;
  return [
    decisionLine(decision, formatSigned(-error)),
    h("small", {}, t("Played:"), " ", describeMove(game, dice, chosen), " · ", t("Best:"), " ", describeMove(game, dice, best)),
  ];
}

/** @param {Api["Game"]} game @param {Api["SeatReview"]} seat */
function mistakeCards(game, { decisions }) {
  const mistakes = decisions
    .filter(({ error, auto, good_gamble }) => !auto && !good_gamble && error >= leastError)
    .sort((a, b) => b.error - a.error);
  const lines = mistakes.map((decision) => mistakeLine(game, decision));
  const autoTurns = [...new Set(decisions.filter(({ auto }) => auto).map(({ turn }) => String(turn)))];
  return [
    decisions.some(({ auto, chosen }) => chosen && !auto) && card(t("Where points were lost"), list(lines, t("Nowhere."))),
    autoTurns.length > 0 &&
      card(
        t("Server’s moves"),
        h("p", {}, t("Turns that the server played when time ran out: {0}.", formatList(autoTurns))),
        note(t("They do not count in the grade.")),
      ),
  ];
}

/** @type {Page} */
export default async function reviewScreen({ params: [id] }) {
  const [game, review] = await Promise.all([call("GET /v1/games/{id}", { id }), call("GET /v1/games/{id}/review", { id })]);
  const { exact, seats } = review;
  const chosen = await Live.load(async () => {
    const wanted = Number(currentQuery().get("seat") ?? mySeat(game)?.seat);
    return seats.find(({ seat }) => seat === wanted) ?? seats[0];
  });
  const names = seats.map(({ seat }) => [seat, nameOf(game, seat)]);
  return [
    h("h1", {}, t("Review")),
    chancesCard(game, review),
    seats.length > 1 && filters(chosen, select(t("Player"), "seat", names, chosen.value.seat)),
    part(chosen, (seat) => columns(summaryCard(seat, exact), stack(gambleCards(game, review, seat), mistakeCards(game, seat)))),
    row(link(`/games/${id}`, t("Back to the game"), "button"), mySeat(game) && link("/puzzles", t("My puzzles"), "button")),
  ];
}
