// The waiting room of a game that has not started.

/** @import { GameModel } from "./model.js" */
import { call, ensureSignedIn } from "../lib/api.js";
import { card, h, list, note, row } from "../lib/dom.js";
import { button, shareLink } from "../lib/forms.js";
import { formatDuration, t } from "../lib/i18n.js";
import { isCreator, mySeat, nameOf, seatStates, statusText, timeLeft } from "./seats.js";

/** @param {Api["Settings"] & {seats: Api["Occupant"][]}} game */
export const seatList = (game) => [
  list(game.seats.map((seat) => h("span", { class: "line" }, nameOf(seat), h("small", {}, seatStates[seat.state])))),
  note(
    [
      game.ranked ? t("Ranked") : t("Unranked"),
      game.turn_seconds ? t("{0} for a turn", formatDuration(game.turn_seconds)) : t("No deadline"),
    ].join(" · "),
  ),
];

/** @param {GameModel} model */
export function waitingRoom(model) {
  const { game } = model;
  const seat = mySeat(game);
  const taken = game.seats.filter(({ state }) => state === "playing").length;
  const hasOpenSeat = game.seats.some(({ state }) => state === "open");
  const join = async () => {
    await ensureSignedIn();
    await model.sendMove((id) => call("POST /v1/games/{id}/join", id, {}));
  };
  const decline = async () => {
    await call("POST /v1/games/{id}/decline", { id: game.id });
    location.replace("#/"); // Back would lead to a game that is no longer theirs to see
  };
  return card(
    statusText(game),
    seatList(game),
    game.join_code && hasOpenSeat && shareLink(t("Invite with this link"), `/join/${game.join_code}`),
    row(
      (seat ? seat.state !== "playing" : hasOpenSeat) && button(t("Join"), join, { class: "primary" }),
      seat && !isCreator(game) && button(t("Decline"), decline),
      isCreator(game) &&
        taken > 1 &&
        button(t("Start with those here"), () => model.sendMove((id) => call("POST /v1/games/{id}/start", id))),
      isCreator(game) && button(t("Cancel the game"), () => model.sendMove((id) => call("POST /v1/games/{id}/cancel", id))),
    ),
    game.expires_at && note(timeLeft(game.expires_at)),
  );
}
