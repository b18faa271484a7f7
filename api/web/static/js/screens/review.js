// Luck and errors in a finished game.

import { diceInText } from "../game/dice.js";
import { mySeat, nameOf } from "../game/seats.js";
import { call } from "../lib/api.js";
import { barChart } from "../lib/charts.js";
import { card, h, link, list, note, row, table } from "../lib/dom.js";
import { collapsible, filters, select } from "../lib/forms.js";
import { formatNumber, formatSigned, t } from "../lib/i18n.js";
import { boxLabel } from "../lib/rulesets.js";
import { statList } from "./stats.js";

const grades = {
  perfect: t("Perfect play"),
  excellent: t("Excellent play"),
  good: t("Good play"),
  fair: t("Fair play"),
  poor: t("Much to gain"),
};

/** @param {Api["Game"]} game @param {number[]} dice @param {Api["ValuedMove"] | undefined} move */
function describeMove(game, dice, move) {
  if (!move?.hold) {
    const label = boxLabel(game.ruleset, move?.box);
    return t(
      "{0} in {1}",
      move?.points ?? 0,
      game.seats[0].columns.length > 1 ? t("{0}, column {1}", label, (move?.column ?? 0) + 1) : label,
    );
  }
  return move.hold.length ? [t("keep"), " ", diceInText(move.hold.map((position) => dice[position]))] : t("throw all five");
}

/** @type {Page} */
export default async function review({ parts: [id], query }) {
  const [game, { exact, seats }] = await Promise.all([
    call("GET /v1/games/{id}", { id }),
    call("GET /v1/games/{id}/review", { id }),
  ]);
  const seat = seats.find((s) => s.seat === Number(query.get("seat") ?? mySeat(game)?.seat)) ?? seats[0];
  /** @type {{luck: number, errors: number}[]} */
  const turns = [];
  for (const { turn, luck, error } of seat.decisions) {
    turns[turn - 1] ??= { luck: 0, errors: 0 };
    const sums = turns[turn - 1];
    sums.luck += luck;
    sums.errors -= error;
  }
  const mistakes = seat.decisions.filter(({ error }) => error >= 0.05).sort((a, b) => b.error - a.error);
  return [
    h("h1", {}, t("Review")),
    seats.length > 1 &&
      filters(
        `/games/${id}/review`,
        select(
          t("Player"),
          "seat",
          seats.map((s) => [s.seat, nameOf(game.seats[s.seat])]),
          seat.seat,
        ),
      ),
    h(
      "div",
      { class: "columns" },
      card(
        grades[seat.grade],
        statList(
          [t("Par"), formatNumber(seat.par)],
          [t("Luck"), formatSigned(seat.luck)],
          [t("Errors"), formatSigned(-seat.errors)],
          [t("Total"), seat.total],
        ),
        note(t("Par is what perfect play scores on average."), " ", !exact && t("In this variant the figures are approximate.")),
        turns.length > 0 && barChart(t("Luck and errors, turn by turn"), turns),
        h("p", { class: "legend" }, h("span", { class: "luck" }, t("Luck")), h("span", { class: "errors" }, t("Errors"))),
        collapsible(
          t("The figures"),
          table(
            t("The figures"),
            [t("Turn"), `#${t("Luck")}`, `#${t("Errors")}`],
            turns.map(({ luck, errors }, i) => [i + 1, formatSigned(luck), formatSigned(errors)]),
          ),
        ),
      ),
      card(
        t("Where points were lost"),
        list(
          mistakes.map((d) => [
            h(
              "span",
              { class: "line" },
              h("span", {}, t("Turn {0}, throw {1}", d.turn, d.throw), " ", diceInText(d.dice)),
              h("strong", {}, formatSigned(-d.error)),
            ),
            h(
              "small",
              {},
              t("Played:"),
              " ",
              describeMove(game, d.dice, d.chosen),
              " · ",
              t("Best:"),
              " ",
              describeMove(game, d.dice, d.best),
            ),
          ]),
          t("Nowhere."),
        ),
      ),
    ),
    row(link(`/games/${id}`, t("Back to the game"), "button")),
  ];
}
