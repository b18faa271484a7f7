// The part of a review that is about winning: how the chances changed, and the choices that were made for them or against them.

import { diceInText } from "../game/dice.js";
import { decisionLine, describeMove, formatChance } from "../game/moves.js";
import { hasLeft, nameOf } from "../game/seats.js";
import { leavingText } from "../game/status.js";
import { chanceChart } from "../lib/charts.js";
import { card, h, list, note } from "../lib/dom.js";
import { collapsible } from "../lib/forms.js";
import { formatSigned, t } from "../lib/i18n.js";
import { detailColumn, numberColumn, plainColumn, table, wrappingColumn } from "../lib/table.js";

/** @typedef {NonNullable<Api["ReviewChances"]>} Chances */

/** @param {Api["Game"]} game @param {Chances} chances */
function titleOf(game, { target }) {
  if (target) return t("Chance of beating the record ({0})", target - 1);
  return game.series ? t("Chance of winning the series") : t("Chance of winning");
}

/** @param {Api["Game"]} game @param {Api["SeatReview"][]} seats @param {NonNullable<Api["TurningPoint"]>} point */
function turningPointText(game, seats, { seat, turn, throw: throwNumber, kind, chance_before, chance }) {
  const { decisions } = seats.find((review) => review.seat === seat) ?? seats[0];
  const decision = decisions.find((other) => other.turn === turn && other.throw === throwNumber) ?? decisions[0];
  const { dice, chosen, best, best_to_win, auto, chance_exact: exact } = decision;
  const [before, after] = [formatChance(chance_before, exact, chance), formatChance(chance, exact, chance_before)];
  const where = h("p", {}, t("{0}, turn {1}, throw {2}", nameOf(game, seat), turn, throwNumber), " ", diceInText(dice));
  if (kind === "throw")
    return [
      h("p", {}, h("strong", {}, t("The turning point was a throw."))),
      where,
      h("p", {}, t("Their chance was {0} just before that throw, and {1} just after.", before, after)),
    ];
  const heading = auto ? t("The turning point was a choice that the server made.") : t("The turning point was a choice.");
  return [
    h("p", {}, h("strong", {}, heading)),
    where,
    h(
      "p",
      {},
      t("Played:"),
      " ",
      describeMove(game, dice, chosen),
      " · ",
      t("Best:"),
      " ",
      describeMove(game, dice, best_to_win ?? best),
    ),
    h("p", {}, t("Their chance was {0} just before that choice, and {1} just after.", before, after)),
  ];
}

/**
 * One row for each round of turns, and one for the end.
 * @param {Api["Game"]} game
 * @param {number[]} seats
 * @param {Api["Moment"][]} timeline
 */
function figures(game, seats, timeline) {
  const rows = timeline
    .filter(({ turn }, i) => turn !== timeline[i - 1]?.turn)
    .map(({ turn, chances, chance_exact }) => [turn ?? t("End"), ...seats.map((i) => formatChance(chances[i], chance_exact))]);
  const [turnColumn, seatColumn] = seats.length > 2 ? [wrappingColumn, detailColumn] : [plainColumn, numberColumn]; // to fit a phone
  const headings = [turnColumn(t("Before turn")), ...seats.map((seat) => seatColumn(nameOf(game, seat)))];
  return collapsible(t("The chances"), table(t("The chances"), headings, rows));
}

/** @param {Api["Game"]} game @param {Api["Review"]} review */
export function chancesCard(game, { seats: reviews, chances }) {
  if (!chances) return game.ranked && game.series?.status === "active" && note(t("Chances are shown once the series is over."));
  const { timeline, turning_point: point } = chances;
  if (timeline.length < 2) return null;
  const seats = reviews.map(({ seat }) => seat);
  const title = titleOf(game, chances);
  return card(
    title,
    chanceChart(
      title,
      Object.fromEntries(seats.map((seat) => [`seat-${seat}`, timeline.map((moment) => moment.chances[seat])])),
      timeline.map(({ turn }) => turn),
      timeline.findIndex(({ seat, turn }) => seat === point?.seat && turn === point.turn),
    ),
    h(
      "p",
      { class: "legend" },
      seats.map((seat) => h("span", { class: `seat-${seat}` }, nameOf(game, seat))),
    ),
    seats.map((i) => game.seats[i]).map((seat) => hasLeft(seat) && h("p", {}, leavingText(game, seat))),
    point && turningPointText(game, reviews, point),
    figures(game, seats, timeline),
    note(chances.target ? t("≈ marks an estimate.") : t("≈ marks an estimate. A tie for first place is shared.")),
  );
}

/**
 * A decision, with the chance after the move that was played and after another.
 * @param {Api["Game"]} game
 * @param {Api["Decision"]} decision
 * @param {string} label
 * @param {Api["ValuedMove"] | undefined} other
 */
function comparison(game, decision, label, other) {
  const { dice, chosen, error, good_gamble, chance_exact } = decision;
  /** @type {(label: string, move?: Api["ValuedMove"], beside?: Api["ValuedMove"]) => HTMLElement} */
  const withChance = (label, move, beside) => {
    const chance = formatChance(move?.chance, chance_exact, beside?.chance);
    return h("small", {}, label, " ", describeMove(game, dice, move), " · ", h("strong", {}, chance));
  };
  return [
    decisionLine(decision, good_gamble && formatSigned(-error, error < 0.1 ? 3 : 1)),
    withChance(t("Played:"), chosen, other),
    withChance(label, other, chosen),
  ];
}

/** @param {Api["Decision"]} decision */
const chanceMissed = ({ best_to_win, chosen }) => (best_to_win?.chance ?? 0) - (chosen?.chance ?? 1);

/** @param {Api["Game"]} game @param {Api["Review"]} review @param {Api["SeatReview"]} seat */
export function gambleCards(game, { chances }, { decisions }) {
  const gambles = decisions.filter(({ good_gamble }) => good_gamble);
  const missed = decisions
    .filter((decision) => !decision.auto && !decision.good_gamble && chanceMissed(decision) > 0)
    .sort((a, b) => chanceMissed(b) - chanceMissed(a));
  const better = chances?.target ? t("Best for the record:") : t("Best for the win:");
  return [
    gambles.length > 0 &&
      card(
        t("Good gambles"),
        list(gambles.map((decision) => comparison(game, decision, t("Best for points:"), decision.best))),
        note(t("A good gamble gives up points for a better chance. It is no error, and does not lower the grade.")),
      ),
    missed.length > 0 &&
      card(t("Chances missed"), list(missed.map((decision) => comparison(game, decision, better, decision.best_to_win)))),
  ];
}
