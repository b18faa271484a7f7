// The players and their totals. Where the sheet shows one player at a time, a tap chooses which.

/** @import { GameModel } from "./model.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { sheetLayout } from "./layout.js";
import { isMe, markedName, seatsTakingPart, seatStates, seriesTotal, youMark } from "./seats.js";

/** @param {GameModel} model */
export function scoreboard(model) {
  const { game } = model;
  if (game.starter === null || game.seats.length === 1) return null;
  const { seats: shown, oneAtATime } = sheetLayout(model);
  const crowded = seatsTakingPart(game).length > 2;
  const showsSeries = game.turn && Number(game.series?.game_number) > 1;
  return seatsTakingPart(game).map((seat) => {
    const detail = seatStates[seat.state] ?? (showsSeries && `${t("Series")} ${seriesTotal(game, seat)}`);
    const content = [
      h("span", { class: "who" }, crowded && isMe(seat) ? youMark() : markedName(game, seat.seat)),
      " ",
      h("span", { class: "score" }, h("strong", {}, seat.total), " ", detail && h("small", {}, detail)),
    ];
    const attributes = { class: `player seat-${seat.seat}`, "aria-current": game.turn?.seat === seat.seat && "true" };
    if (!oneAtATime) return h("div", attributes, content);
    const onclick = () => model.view(seat.seat);
    return h(
      "button",
      { ...attributes, id: `view-${seat.seat}`, "aria-pressed": String(shown.includes(seat)), onclick },
      content,
    );
  });
}
