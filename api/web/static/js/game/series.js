// The games of a La Gaspésienne, each with a way to reach it.

import { h, link } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { numberColumn, table, wrappingColumn } from "../lib/table.js";
import { nameOf, seatsTakingPart, seriesTotal } from "./seats.js";

/** @param {Api["Game"]} game */
export function seriesTable(game) {
  const { series } = game;
  if (!series || series.game_ids.length < 2) return null;
  const gameHeadings = series.game_ids.map((id, i) => {
    const label = t("Game {0}", i + 1);
    return numberColumn(id === game.id ? label : link(`/games/${id}`, label));
  });
  const score = (/** @type {Api["Seat"]} */ seat, /** @type {number} */ i) =>
    series.game_ids[i] === game.id ? seat.total : (series.scores[seat.seat][i] ?? "…");
  const rows = seatsTakingPart(game).map((seat) => [
    nameOf(game, seat.seat),
    ...series.game_ids.map((_, i) => score(seat, i)),
    h("strong", {}, seriesTotal(game, seat)),
  ]);
  return table("La Gaspésienne", [wrappingColumn(t("Player")), ...gameHeadings, numberColumn(t("Series"))], rows);
}
