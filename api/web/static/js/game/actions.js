// Actions outside a turn: choose who starts, take an entry back, print, resign and cancel.

/** @import { GameModel } from "./model.js" */
import { call, download } from "../lib/api.js";
import { ask, confirmButton } from "../lib/dialog.js";
import { h, link, note, row } from "../lib/dom.js";
import { button, runWhileBusy, select } from "../lib/forms.js";
import { t, timeZone } from "../lib/i18n.js";
import { defaultPaperSize } from "../lib/rulesets.js";
import { describeEntry, entriesOf } from "./history.js";
import { sheetLayout } from "./layout.js";
import { hasLeft, isBlank, isCreator, isMe, isMyTurn, keepsScore, mySeat, nameOf, playsFor } from "./seats.js";
import { settingsText } from "./status.js";

/** @param {GameModel} model */
export const cancelGame = (model) => model.sendMove((id) => call("POST /v1/games/{id}/cancel", id));

/** @param {GameModel} model */
function starterField(model) {
  const { game } = model;
  if (!game.turn || !keepsScore(game) || game.seats.length === 1 || !game.seats.every(isBlank)) return null;
  const choose = async (/** @type {Event} */ event) => {
    const field = /** @type {HTMLSelectElement} */ (event.target);
    const seat = Number(field.value);
    await runWhileBusy(field, () => model.sendMove((id, version) => call("POST /v1/games/{id}/starter", id, { version, seat })));
    field.value = String(model.game.starter);
  };
  const names = game.seats.filter(({ state }) => state === "playing").map(({ seat }) => [seat, nameOf(game, seat)]);
  return select(t("Who starts"), "starter", names, game.starter, { id: "starter", onchange: choose });
}

/**
 * The turn cannot go back to a player who has left, or in a game that ended because they left.
 * @param {GameModel} model
 */
function mayTakeBack({ game, events }) {
  if (!keepsScore(game) || game.seats.every(isBlank) || game.next_game_id) return false;
  const seat = entriesOf(events).at(-1)?.seat;
  return (!game.end || game.end.reason === "completed") && (seat === undefined || !hasLeft(game.seats[seat]));
}

/** @param {GameModel} model */
function takeBackButton(model) {
  if (!mayTakeBack(model)) return null;
  const takeBack = async () => {
    await model.refresh(); // the question must name the entry that will go
    const { game, events } = model;
    const last = entriesOf(events).at(-1);
    await ask(t("Erase the last entry?"), t("Take back"), { content: last && h("p", {}, describeEntry(game, last)) });
    await model.sendMove((id) => call("POST /v1/games/{id}/corrections", id, { version: game.version, take_back: true }));
  };
  return button(t("Take back"), takeBack);
}

/** @param {Api["Game"]} game */
function print({ id, series_id, ruleset, created_at }) {
  // Swedish writes the local time as 2027-01-31 19:05, which sorts well.
  const began = new Date(created_at).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
  const name = `${ruleset}-${began.replace(/\D/g, "-")}.pdf`;
  const options = { paper: defaultPaperSize, time_zone: timeZone };
  return series_id
    ? download("GET /v1/series/{id}/scoresheet", { id: series_id, ...options }, name)
    : download("GET /v1/games/{id}/scoresheet", { id, ...options }, name);
}

/**
 * The server decides; this only chooses between offering to cancel and to resign.
 * @param {Api["Game"]} game
 */
const isUntouchedSolo = (game) =>
  game.seats.length === 1 &&
  isCreator(game) &&
  playsFor(game, game.seats[0]) &&
  !game.challenge_id &&
  !game.season_id &&
  (game.series?.game_number ?? 1) === 1 &&
  isBlank(game.seats[0]) &&
  game.turn?.dice.length === 0;

/**
 * A scorekeeper may resign any seat, so for them it is the one whose sheet is on screen.
 * @param {GameModel} model
 * @param {NonNullable<Api["Turn"]>} turn
 */
function seatToResign(model, turn) {
  const { game } = model;
  const { seats, oneAtATime } = sheetLayout(model);
  if (keepsScore(game) && oneAtATime) return seats[0];
  return isMyTurn(game) ? game.seats[turn.seat] : mySeat(game);
}

/** @param {GameModel} model */
function leaveButton(model) {
  const { game } = model;
  if (!game.turn) return null;
  if (isUntouchedSolo(game)) return button(t("Cancel the game"), () => cancelGame(model));
  const seat = seatToResign(model, game.turn);
  if (seat?.state !== "playing") return null;
  const resign = () => model.sendMove((id) => call("POST /v1/games/{id}/resign", id, { seat: seat.seat }));
  const name = nameOf(game, seat.seat);
  const consequences = [
    isMe(seat) ? t("You will leave the game for good.") : t("{0} will leave the game for good.", name),
    game.series && t("That goes for the whole series."),
    game.challenge_id && t("This was your only attempt."),
  ];
  return confirmButton(isMe(seat) ? t("Resign") : t("Resign for {0}", name), consequences.filter(Boolean).join(" "), resign);
}

/** @param {GameModel} model */
function cancelSheetButton(model) {
  const { game } = model;
  const cancel = () => cancelGame(model);
  if (!game.turn || isUntouchedSolo(game)) return null;
  if (model.mayCancelSheet)
    return confirmButton(t("Cancel the sheet"), t("Its entries will not count, and the table can start again."), cancel);
  const consequences = [t("The game will end for good, with no winner."), game.series && t("That goes for the whole series.")];
  return keepsScore(game) && confirmButton(t("Cancel the game"), consequences.filter(Boolean).join(" "), cancel);
}

/**
 * A profile is where to follow, block or report someone.
 * @param {Api["Game"]} game
 */
function profileLinks(game) {
  const others = game.seats.filter((seat) => seat.player_id && !isMe(seat));
  return (
    others.length > 0 &&
    row(others.map(({ player_id, seat }) => link(`/players/${player_id}`, t("About {0}", nameOf(game, seat)))))
  );
}

/** @param {GameModel} model */
export function otherActions(model) {
  const { game } = model;
  return [
    starterField(model),
    keepsScore(game) && game.status === "finished" && note(t("Tap a number on the sheet to correct it.")),
    row(
      takeBackButton(model),
      link("/rules", t("Rules"), "button"),
      button(t("Print"), () => print(game)),
      leaveButton(model),
      cancelSheetButton(model),
    ),
    note(settingsText(game)),
    profileLinks(game),
  ];
}
