// Who sits where, in words.

import { h, link } from "../lib/dom.js";
import { secondsUntil } from "../lib/api.js";
import { day, duration, t } from "../lib/i18n.js";
import { title } from "../lib/rulesets.js";
import { player } from "../lib/storage.js";

/** @type {Record<string, string>} */
export const botNames = { beginner: t("Beginner bot"), club: t("Club bot"), expert: t("Expert bot") };

/** @type {Record<string, string>} */
export const seatStates = {
  invited: t("invited"),
  declined: t("declined"),
  absent: t("absent"),
  resigned: t("resigned"),
  forfeited: t("forfeited"),
};

/** @param {Api["Occupant"]} seat */
export const nameOf = (seat) => botNames[seat.bot ?? ""] ?? seat.name ?? t("Open seat");

/** @param {Api["Game"]} game */
export const mySeat = (game) => game.seats.find((seat) => seat.player_id === player()?.id);

/** @param {Api["Game"]} game */
export const isCreator = (game) => game.creator_id === player()?.id;

/** Whether the reader moves for a seat. @param {Api["Game"]} game @param {Api["Seat"]} seat */
export const playsFor = (game, seat) => (game.dice === "real" || seat.kind === "name" ? isCreator(game) : seat === mySeat(game));

/** @param {Api["Game"]} game */
export const isMyTurn = (game) => game.turn !== null && playsFor(game, game.seats[game.turn.seat]);

/** @param {Api["Game"]} game */
export function status(game) {
  if (game.status === "waiting") return mySeat(game)?.state === "invited" ? t("You are invited") : t("Waiting for players");
  if (game.status === "cancelled") return t("Cancelled");
  if (game.turn) {
    const seat = game.seats[game.turn.seat];
    return seat === mySeat(game) ? t("Your turn") : t("{0} to play", nameOf(seat));
  }
  const winners = game.seats.filter((seat) => seat.place === 1);
  if (game.seats.length === 1) return winners[0].total === 1 ? t("1 point") : t("{0} points", winners[0].total);
  return winners.length > 1 ? t("{0} share first place", winners.map(nameOf).join(", ")) : t("{0} wins", nameOf(winners[0]));
}

/** @param {string} time */
export const timeLeft = (time) => t("{0} left", duration(secondsUntil(time)));

/** One line of a list of games. @param {Api["Game"]} game */
export function gameLine(game) {
  const due = game.turn?.deadline ?? game.expires_at;
  const who = game.seats
    .map((seat) => (game.status === "waiting" ? nameOf(seat) : `${nameOf(seat)}\u00a0${seat.total}`))
    .join(" · ");
  return link(
    `/games/${game.id}`,
    [
      h("span", {}, h("strong", {}, title(game)), h("small", {}, who)),
      h("span", { class: "aside" }, status(game), h("small", {}, due ? timeLeft(due) : day(game.ended_at ?? game.created_at))),
    ],
    "line",
  );
}
