// What has happened so far, and what else can be done with a game.

/** @import { GameModel } from "./model.js" */
import { call, download } from "../lib/api.js";
import { h, link, list, row } from "../lib/dom.js";
import { button, carefulButton, select, valueOf } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { boxLabel, paper } from "../lib/rulesets.js";
import { diceInText } from "./dice.js";
import { isCreator, mySeat, nameOf, playsFor } from "./seats.js";

/** @param {Api["Game"]} game @param {Api["Event"]} event */
export const told = (game, { seat = 0, points = 0, box }) =>
  t("{0} wrote {1} in {2}", nameOf(game.seats[seat]), points, boxLabel(game.ruleset, box));

/** The opening throw, and then the last round of turns. @param {GameModel} model */
export function latest({ game, events }) {
  const scored = events.filter(({ type }) => type === "scored").slice(-Math.max(1, game.seats.length - 1));
  if (game.seats.length === 1 || !game.turn) return null;
  const opening = game.turn.number === 1 &&
    game.opening.length > 0 &&
    game.starter !== null && [
      game.opening.map((round) =>
        h(
          "span",
          { class: "opening" },
          round.map(({ seat, dice }) => h("span", {}, nameOf(game.seats[seat]), " ", diceInText(dice))),
        ),
      ),
      h("strong", {}, t("{0} starts", nameOf(game.seats[game.starter]))),
    ];
  return list([
    ...(opening ? [opening] : []),
    ...scored.map((event) => h("span", { class: "line" }, told(game, event), event.dice && diceInText(event.dice))),
  ]);
}

/** @param {GameModel} model */
export function otherActions(model) {
  const { game } = model;
  const current = game.turn && game.seats[game.turn.seat];
  const leaver = current && playsFor(game, current) ? current : mySeat(game);
  const blank = game.seats.every((seat) => seat.columns.every(({ boxes }) => !Object.keys(boxes).length));
  const nameStarter = (/** @type {Event} */ event) =>
    model.act((id, version) => call("POST /v1/games/{id}/starter", id, { version, seat: Number(valueOf(event)) }));
  const print = () =>
    game.series_id
      ? download("GET /v1/series/{id}/scoresheet", { id: game.series_id, paper }, "scoresheet.pdf")
      : download("GET /v1/games/{id}/scoresheet", { id: game.id, paper }, "scoresheet.pdf");
  return [
    current &&
      game.dice === "real" &&
      isCreator(game) &&
      blank &&
      select(
        t("Who starts"),
        "starter",
        game.seats.map((seat) => [seat.seat, nameOf(seat)]),
        game.starter,
        { id: "starter", onchange: nameStarter },
      ),
    row(
      link("/rules", t("Rules"), "button"),
      button(t("Print"), print),
      current &&
        leaver?.state === "playing" &&
        carefulButton(t("Resign"), t("{0} will leave the game for good.", nameOf(leaver)), () =>
          model.act((id) => call("POST /v1/games/{id}/resign", id, { seat: leaver.seat })),
        ),
    ),
  ];
}
