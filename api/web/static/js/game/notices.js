// What has happened to the players of a game in progress: missed turns, departures and vacations.

/** @import { GameModel } from "./model.js" */
import { h, note, warning } from "../lib/dom.js";
import { formatDate, t } from "../lib/i18n.js";
import { describeEntry, entriesOf } from "./history.js";
import { hasLeft, isMe, nameOf, playsFor } from "./seats.js";
import { leavingText, missesToForfeit } from "./status.js";

/** @param {GameModel} model @param {Api["Seat"]} seat */
function missedTurnNotice({ game, events }, seat) {
  const entry = entriesOf(events).findLast((other) => other.seat === seat.seat);
  const lastChance = seat.misses === missesToForfeit - 1;
  return warning(
    entry?.auto
      ? `${describeEntry(game, entry)}.`
      : t("Time ran out for {0}, and the server played the turn.", nameOf(game, seat.seat)),
    " ",
    h(
      "strong",
      {},
      lastChance ? t("One more missed turn forfeits the game.") : t("Two more missed turns in a row forfeit the game."),
    ),
  );
}

/** @param {GameModel} model */
export function seatNotices(model) {
  const { game } = model;
  return game.seats.map((seat) => [
    game.turn && seat.state === "playing" && seat.misses > 0 && playsFor(game, seat) && missedTurnNotice(model, seat),
    game.turn && hasLeft(seat) && h("p", { class: isMe(seat) ? "warning" : "note" }, leavingText(game, seat)),
    seat.vacation_until && note(t("{0} is on vacation until {1}.", nameOf(game, seat.seat), formatDate(seat.vacation_until))),
  ]);
}
