// Actions outside a turn: choose who starts, read the rules, print, resign and cancel a league's sheet.

/** @import { GameModel } from "./model.js" */
import { call, download } from "../lib/api.js";
import { link, row } from "../lib/dom.js";
import { button, confirmButton, select, valueOf } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { defaultPaperSize } from "../lib/rulesets.js";
import { isCreator, mySeat, nameOf, playsFor } from "./seats.js";

/** @param {GameModel} model */
const cancelSheetButton = (model) =>
  model.mayCancelSheet &&
  confirmButton(t("Cancel the sheet"), t("Its entries will not count, and the table can start again."), () =>
    model.sendMove((id) => call("POST /v1/games/{id}/cancel", id)),
  );

/** @param {GameModel} model */
export function otherActions(model) {
  const { game } = model;
  const current = game.turn && game.seats[game.turn.seat];
  const resigningSeat = current && playsFor(game, current) ? current : mySeat(game);
  const sheetIsEmpty = game.seats.every((seat) => seat.columns.every(({ boxes }) => !Object.keys(boxes).length));
  // The server decides; this only chooses between offering to cancel and to resign.
  const untouchedSolo =
    game.seats.length === 1 &&
    isCreator(game) &&
    playsFor(game, game.seats[0]) &&
    !game.challenge_id &&
    !game.season_id &&
    (game.series?.game_number ?? 1) === 1 &&
    sheetIsEmpty &&
    game.turn?.dice.length === 0;
  const setStarter = (/** @type {Event} */ event) =>
    model.sendMove((id, version) => call("POST /v1/games/{id}/starter", id, { version, seat: Number(valueOf(event)) }));
  const print = () =>
    game.series_id
      ? download("GET /v1/series/{id}/scoresheet", { id: game.series_id, paper: defaultPaperSize }, "scoresheet.pdf")
      : download("GET /v1/games/{id}/scoresheet", { id: game.id, paper: defaultPaperSize }, "scoresheet.pdf");
  return [
    current &&
      game.dice === "real" &&
      isCreator(game) &&
      sheetIsEmpty &&
      select(
        t("Who starts"),
        "starter",
        game.seats.map((seat) => [seat.seat, nameOf(seat)]),
        game.starter,
        { id: "starter", onchange: setStarter },
      ),
    row(
      link("/rules", t("Rules"), "button"),
      button(t("Print"), print),
      untouchedSolo && button(t("Cancel the game"), () => model.sendMove((id) => call("POST /v1/games/{id}/cancel", id))),
      current &&
        !untouchedSolo &&
        resigningSeat?.state === "playing" &&
        confirmButton(
          t("Resign"),
          resigningSeat === mySeat(game)
            ? t("You will leave the game for good.")
            : t("{0} will leave the game for good.", nameOf(resigningSeat)),
          () => model.sendMove((id) => call("POST /v1/games/{id}/resign", id, { seat: resigningSeat.seat })),
        ),
      current && cancelSheetButton(model),
    ),
  ];
}
