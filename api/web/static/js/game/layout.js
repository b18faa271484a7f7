// How much of a game's sheet the screen has room for. Widths are in rem, so that large text counts as less room.

/** @import { GameModel } from "./model.js" */
import { hasLeft, isMe, isMyTurn, seatsTakingPart } from "./seats.js";

export const roomForTwoSections = matchMedia("(min-width: 19rem)");
const tablet = matchMedia("(min-width: 40rem)");
const desktop = matchMedia("(min-width: 60rem)");

/** @param {() => void} onChange @param {AbortSignal} signal */
export function watchLayout(onChange, signal) {
  for (const query of [roomForTwoSections, tablet, desktop]) query.addEventListener("change", onChange, { signal });
}

/** @param {Api["Game"]} game */
function columnsThatFit(game) {
  if (desktop.matches) return 8;
  // Once the dice are gone, the sheet may be long.
  return tablet.matches || (!game.turn && roomForTwoSections.matches) ? 4 : 2;
}

/**
 * Every seat if they all fit, or else one. A sheet of one or two columns has its sections side by side.
 * @param {GameModel} model
 */
export function sheetLayout({ game, viewedSeat }) {
  const all = seatsTakingPart(game);
  const columnsPerSeat = all[0].columns.length;
  const oneAtATime = all.length * columnsPerSeat > columnsThatFit(game);
  const mine = all.find((seat) => isMe(seat) && !hasLeft(seat))?.seat;
  const shown = viewedSeat ?? (isMyTurn(game) ? game.turn?.seat : mine) ?? game.turn?.seat ?? all[0].seat;
  const seats = oneAtATime ? [game.seats[shown]] : all;
  return { seats, oneAtATime, sideBySide: roomForTwoSections.matches && seats.length * columnsPerSeat <= 2 };
}
