// The player's worst recent positions, to try again.

import { placeLabel } from "../game/boxes.js";
import { dieButtons } from "../game/dice-buttons.js";
import { describeMove, leastError } from "../game/moves.js";
import { call } from "../lib/api.js";
import { h, joinWithDots, link, note, row } from "../lib/dom.js";
import { announce } from "../lib/feedback.js";
import { button } from "../lib/forms.js";
import { formatDate, formatNumber, t } from "../lib/i18n.js";
import { part, Watched } from "../lib/parts.js";
import { gameTitle } from "../lib/rulesets.js";
import { replaceQuery } from "../lib/screen.js";
import { signedInPlayer } from "../lib/session.js";
import { puzzleSheet } from "./puzzle-sheet.js";

/**
 * @typedef {object} Attempt
 * @property {number} index of the puzzle
 * @property {number[]} held positions
 * @property {Api["ValuedMove"]} [picked] a box, not yet confirmed
 * @property {Api["ValuedMove"]} [tried]
 * @property {boolean} [revealed] whether the answer was asked for
 */

/** @param {Api["Puzzle"]} puzzle */
const sheetsOf = ({ ruleset, columns }) => ({ ruleset, seats: [{ columns }] });

/** @param {Api["Puzzle"]} puzzle @param {Api["ValuedMove"]} move */
const errorOf = ({ moves }, move) => moves[0].expected_total - move.expected_total;

/**
 * Equal holds are listed once, so one is known by its faces.
 * @param {Api["Puzzle"]} puzzle
 * @param {number[]} held
 */
function moveHolding({ dice, moves }, held) {
  const faces = (/** @type {number[]} */ positions) => String(positions.map((position) => dice[position]).sort());
  return moves.find(({ hold }) => hold && faces(hold) === faces(held));
}

/** @param {Api["Puzzle"]} puzzle @param {Attempt} attempt */
const isSolved = (puzzle, { tried, revealed }) => Boolean(revealed || (tried && errorOf(puzzle, tried) < leastError));

/** @param {Api["Puzzle"]} puzzle @param {Attempt} attempt */
function verdict(puzzle, attempt) {
  if (attempt.revealed) return t("This is the best move.");
  if (attempt.tried === puzzle.moves[0]) return t("Right! That is the best move.");
  if (isSolved(puzzle, attempt)) return t("Right! That is as good as the best move.");
  if (attempt.tried)
    return t("Not the best. Points lost on average: {0}. Try another.", formatNumber(errorOf(puzzle, attempt.tried)));
  if (!puzzle.rolls_left) return t("No throws left. Which box is best for points?");
  return t("Throws left: {0}. What is the best move for points?", puzzle.rolls_left);
}

/** @param {Api["Puzzle"]} puzzle */
function solution(puzzle) {
  const describe = (/** @type {Api["ValuedMove"]} */ move) => describeMove(sheetsOf(puzzle), puzzle.dice, move);
  return h(
    "p",
    { class: "prompt" },
    [t("Best move:"), " ", describe(puzzle.moves[0]), h("br", {})],
    [t("In the game:"), " ", describe(puzzle.chosen), " ", t("(points lost: {0})", formatNumber(puzzle.error))],
  );
}

/** @param {Api["Puzzle"]} puzzle @param {Watched<Attempt>} state */
function answerButtons(puzzle, state) {
  const { index, held, picked } = state.value;
  const [best] = puzzle.moves;
  const move = picked ?? moveHolding(puzzle, held);
  const label = picked ? t("Write {0} in {1}", picked.points ?? 0, placeLabel(sheetsOf(puzzle), picked)) : t("Throw again");
  const answer = () => state.set({ ...state.value, tried: state.value.picked ?? moveHolding(puzzle, state.value.held) });
  const reveal = () => state.set({ index, held: best.hold ?? [], picked: best.box ? best : undefined, revealed: true });
  return [move && button(label, answer, { id: "answer", class: "primary" }), button(t("Show me"), reveal, { id: "reveal" })];
}

/** @param {Api["Puzzle"][]} puzzles @param {Watched<Attempt>} state */
function controls(puzzles, state) {
  const { index, held } = state.value;
  const [puzzle, isLast] = [puzzles[index], index === puzzles.length - 1];
  const solved = isSolved(puzzle, state.value);
  const toggle = (/** @type {number} */ position) => {
    const { index, held } = state.value;
    state.set({ index, held: held.includes(position) ? held.filter((other) => other !== position) : [...held, position] });
  };
  const next = () => {
    state.set({ index: isLast ? 0 : index + 1, held: [] });
    replaceQuery(new URLSearchParams({ number: String(state.value.index + 1) }));
  };
  return [
    h("p", { class: "status" }, h("span", {}, verdict(puzzle, state.value))),
    dieButtons(puzzle.dice, held, puzzle.rolls_left > 0 && !solved ? toggle : null),
    solved && solution(puzzle),
    row(
      solved
        ? button(isLast ? t("Start again") : t("Next puzzle"), next, { id: "next", class: "primary" })
        : answerButtons(puzzle, state),
    ),
  ];
}

/** @type {Page} */
export default async function puzzlesScreen({ query }) {
  const puzzles = signedInPlayer() ? (await call("GET /v1/me/puzzles", {})).items : [];
  if (!puzzles.length)
    return [
      h("h1", {}, t("Puzzles")),
      note(t("No puzzles yet. They come from your own mistakes in games that you have finished with the dice on screen.")),
      row(link("/new", t("New game"), "button primary")),
    ];
  const wanted = Number(query.get("number")) - 1;
  const state = new Watched(/** @type {Attempt} */ ({ index: wanted in puzzles ? wanted : 0, held: [] }));
  state.watch((attempt) => announce(verdict(puzzles[attempt.index], attempt)));
  const context = (/** @type {Attempt} */ { index }) =>
    joinWithDots([t("{0} of {1}", index + 1, puzzles.length), gameTitle(puzzles[index]), t("Turn {0}", puzzles[index].turn)]);
  /** @param {Attempt} attempt */
  const sheet = (attempt) => {
    const { index, picked } = attempt;
    const pick = (/** @type {Api["ValuedMove"]} */ move) =>
      state.set({ index, held: [], picked: move === state.value.picked ? undefined : move });
    return puzzleSheet(puzzles[index], picked, isSolved(puzzles[index], attempt) ? null : pick);
  };
  const source = (/** @type {Attempt} */ { index }) => [
    puzzles[index].columns.length > 1 && note(t("In this variant the figures are approximate.")),
    row(link(`/games/${puzzles[index].game_id}/review`, t("Review of the game of {0}", formatDate(puzzles[index].finished_at)))),
  ];
  return h(
    "div",
    { class: "game" },
    h("div", { class: "title" }, h("h1", {}, t("Puzzles")), part(state, context, h("p", { class: "note" }))),
    part(state, () => controls(puzzles, state), h("section", { class: "controls", "aria-label": t("Dice") })),
    part(state, sheet, h("section", { class: "sheet", "aria-label": t("Scoresheet") })),
    part(state, source, h("div", { class: "extras stack" })),
  );
}
