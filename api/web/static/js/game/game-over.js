// The card shown when a game has finished or was cancelled.

/** @import { GameModel } from "./model.js" */
import { call } from "../lib/api.js";
import { card, h, link, list, navigate, note, row } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { checkDice } from "./fairness.js";
import { endText, isCreator, mySeat, nameOf, statusText } from "./seats.js";
import { takeBackButton } from "./controls.js";

/** @param {(Api["Occupant"] & {place: number | null, total: number})[]} seats */
const placesList = (seats) =>
  list(
    seats
      .filter(({ place }) => place)
      .sort((a, b) => Number(a.place) - Number(b.place))
      .map((seat) => h("span", { class: "line" }, `${seat.place}. ${nameOf(seat)}`, h("strong", {}, seat.total))),
  );

/** @param {GameModel} model */
export function gameOverCard(model) {
  const { game } = model;
  const { series } = game;
  const ending = endText(game);
  const best = mySeat(game)?.personal_best;
  const verdict = h("p", { role: "status" });
  const rematch = async () => {
    const { id } = await call("POST /v1/games/{id}/rematch", { id: game.id });
    navigate(`/games/${id}`);
  };
  const showVerdict = async () => {
    verdict.textContent = await checkDice(game.id);
  };
  const rematchLabel = game.rematch_id ? t("Go to the rematch") : game.seats.length > 1 ? t("Rematch") : t("Play again");
  let next;
  if (game.next_game_id) next = link(`/games/${game.next_game_id}`, t("Next game"), "button primary");
  else if (game.challenge_id) next = link(`/challenges/${game.challenge_id}`, t("See the table"), "button primary");
  else if (game.season_id) next = link(`/seasons/${game.season_id}`, t("Standings"), "button primary");
  else if (mySeat(game) || isCreator(game)) next = button(rematchLabel, rematch, { class: "primary" });
  return card(
    statusText(game),
    ending && note(ending),
    best &&
      h(
        "p",
        { class: "personal-best" },
        best.previous ? t("A personal best! It was {0}.", best.previous) : t("Your first score is on record."),
      ),
    game.seats.length > 1 && placesList(game.seats),
    series?.status === "finished" &&
      !game.next_game_id && [
        h("h3", {}, "La Gaspésienne"),
        placesList(game.seats.map((seat, i) => ({ ...seat, place: series.places[i], total: series.totals[i] }))),
      ],
    row(
      next,
      game.fairness && game.status === "finished" && link(`/games/${game.id}/review`, t("Review"), "button"),
      game.fairness?.secret &&
        game.starter !== null &&
        (game.opening.length > 0 || game.status === "finished") &&
        button(t("Check the dice"), showVerdict),
      takeBackButton(model),
    ),
    verdict,
    game.fairness && !game.fairness.secret && note(t("The dice can be checked once the challenge has closed.")),
  );
}
