// The card shown when a game has finished or was cancelled. In a series, it leads with the series.

/** @import { GameModel } from "./model.js" */
import { call } from "../lib/api.js";
import { countdown } from "../lib/countdown.js";
import { h, link, list, note, row } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/screen.js";
import { checkDice } from "./fairness.js";
import { hasLeft, isCreator, isMyTurn, markedName, mySeat, namesOf, seatsTakingPart, seatStates, seriesTotal } from "./seats.js";
import { dueAt, endText, gameWinners, isMyWin, leavingText, statusText } from "./status.js";

/**
 * The series' standing if there is one, or else the game's.
 * @param {Api["Game"]} game
 */
function podium(game) {
  const { series } = game;
  const placed = seatsTakingPart(game)
    .map((seat) => ({
      seat,
      place: series ? series.places[seat.seat] : seat.place,
      total: series ? seriesTotal(game, seat) : seat.total,
    }))
    .sort((a, b) => Number(a.place) - Number(b.place) || b.total - a.total);
  const lines = placed.map(({ seat, place, total }) =>
    h(
      "span",
      { class: "line" },
      place && h("span", { class: `medal place-${place}` }, place),
      h("span", { class: "who" }, markedName(game, seat.seat), hasLeft(seat) && h("small", {}, seatStates[seat.state])),
      h("strong", {}, total),
    ),
  );
  return list(lines);
}

/**
 * Why the game ended, and why a higher score may have lost.
 * @param {Api["Game"]} game
 */
function explanation(game) {
  const leavers = game.status === "finished" ? game.seats.filter(hasLeft) : [];
  const earlierLeavers = leavers.filter(({ seat }) => !game.end?.seats.includes(seat) || game.end.reason === "closed");
  const sentences = [
    ...earlierLeavers.map((seat) => leavingText(game, seat)),
    endText(game),
    leavers.length > 0 && game.seats.length > 1 && t("Whoever leaves is placed last, whatever their score."),
  ].filter(Boolean);
  return sentences.length > 0 && h("p", {}, sentences.join(" "));
}

/** @param {Api["Game"]} game */
function thisGameInSeries(game) {
  if (!game.series || game.end?.reason !== "completed") return null;
  const winners = gameWinners(game);
  const values = [game.series.game_number, namesOf(game, winners), game.seats[winners[0]].total];
  return note(
    game.seats.length > 1 ? t("Game {0} went to {1}, with {2}.", ...values) : t("{0}: {1}", t("Game {0}", values[0]), values[2]),
  );
}

/** @param {Api["Game"]} next */
function nextGameNotice(next) {
  const due = dueAt(next);
  const number = next.series?.game_number ?? 0;
  return h(
    "p",
    { class: due && isMyTurn(next) ? "warning" : "note" },
    due ? t("Game {0} has begun, and its clock is running.", number) : t("Game {0} has begun.", number),
    " ",
    h("strong", {}, statusText(next), due && [" · ", countdown(due)]),
  );
}

/** @param {GameModel} model */
function nextStep({ game, nextGame }) {
  const rematch = async () => {
    const { id } = await call("POST /v1/games/{id}/rematch", { id: game.id });
    navigate(`/games/${id}`);
  };
  if (game.next_game_id) return link(`/games/${nextGame?.id ?? game.next_game_id}`, t("Next game"), "button primary");
  if (game.challenge_id) return link(`/challenges/${game.challenge_id}`, t("See the table"), "button primary");
  if (game.season_id) return link(`/seasons/${game.season_id}`, t("Standings"), "button primary");
  const label = game.rematch_id ? t("Go to the rematch") : game.seats.length > 1 ? t("Rematch") : t("Play again");
  return (mySeat(game) || isCreator(game)) && button(label, rematch, { class: "primary" });
}

/** @param {Api["Game"]} game */
function personalBest(game) {
  const best = mySeat(game)?.personal_best;
  if (!best) return null;
  if (best.previous === null) return note(t("Your first score is on record."));
  return h("p", { class: "personal-best" }, t("A personal best! It was {0}.", best.previous));
}

/** @param {GameModel} model */
export function gameOverCard(model) {
  const { game, nextGame, events } = model;
  const finished = game.status === "finished";
  const mayCheck = game.fairness?.secret && events.some(({ type }) => type === "rolled");
  const showVerdict = async () => {
    model.verdict = await checkDice(game.id);
    model.notify();
  };
  return h(
    "section",
    { class: isMyWin(game) ? "card result won" : "card result" },
    h("h2", {}, statusText(game)),
    personalBest(game),
    finished && game.seats.length > 1 && podium(game),
    thisGameInSeries(game),
    explanation(game),
    nextGame?.turn && nextGameNotice(nextGame),
    row(
      nextStep(model),
      game.fairness && finished && link(`/games/${game.id}/review`, t("Review"), "button"),
      mayCheck && button(t("Check the dice"), showVerdict, { id: "check" }),
    ),
    model.verdict && h("p", {}, model.verdict),
    game.fairness && !game.fairness.secret && note(t("The dice can be checked once the challenge has closed.")),
  );
}
