// The waiting room of a game that has not started.

/** @import { GameModel } from "./model.js" */
import { call } from "../lib/api.js";
import { countdown } from "../lib/countdown.js";
import { card, h, list, note, row, warning } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { ensureNamed, ensureSignedIn } from "../lib/guests.js";
import { t } from "../lib/i18n.js";
import { redirect } from "../lib/screen.js";
import { shareLink } from "../lib/share.js";
import { cancelGame } from "./actions.js";
import { isCreator, markedName, mySeat, seatStates } from "./seats.js";
import { settingsText, statusText } from "./status.js";

const quickTurnSeconds = 300;

/** @param {Api["Settings"] & {seats: Api["Occupant"][]}} game */
export const seatList = (game) => [
  list(
    game.seats.map(({ seat, state }) =>
      h("span", { class: "line" }, h("span", {}, markedName(game, seat)), h("small", {}, seatStates[state])),
    ),
  ),
  note(settingsText(game)),
];

/** @param {GameModel} model */
export function waitingRoom(model) {
  const { game } = model;
  const seat = mySeat(game);
  const taken = game.seats.filter(({ state }) => state === "playing").length;
  const hasOpenSeat = game.seats.some(({ state }) => state === "open");
  const join = async () => {
    await (game.league ? ensureSignedIn() : ensureNamed());
    await model.sendMove((id) => call("POST /v1/games/{id}/join", id, {}));
  };
  const decline = async () => {
    await call("POST /v1/games/{id}/decline", { id: game.id });
    redirect("/"); // Back would lead to a game that is no longer theirs to see
  };
  return card(
    statusText(game),
    seatList(game),
    game.turn_seconds !== null &&
      game.turn_seconds <= quickTurnSeconds &&
      seat?.state === "playing" &&
      warning(t("Stay on this screen: the clock starts as soon as the seats are filled.")),
    game.join_code && hasOpenSeat && shareLink(t("Invite with this link"), `/join/${game.join_code}`),
    row(
      (seat ? seat.state !== "playing" : hasOpenSeat) && button(t("Join"), join, { class: "primary" }),
      seat && !isCreator(game) && button(t("Decline"), decline),
      isCreator(game) &&
        taken > 1 &&
        button(t("Start with those here"), () => model.sendMove((id) => call("POST /v1/games/{id}/start", id))),
      isCreator(game) && button(t("Cancel the game"), () => cancelGame(model)),
    ),
    game.expires_at && note(countdown(game.expires_at)),
  );
}
