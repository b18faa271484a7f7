// All of a player's games.

import { gameLine } from "../game/seats.js";
import { call } from "../lib/api.js";
import { h, link, list, row } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @type {Page} */
export default async function games({ query }) {
  const { items, next_cursor } = await call("GET /v1/games", { cursor: query.get("cursor") ?? "" });
  return [
    h("h1", {}, t("All my games")),
    h("div", { class: "card" }, list(items.map(gameLine), t("Nothing yet."))),
    row(next_cursor && link(`/games?cursor=${next_cursor}`, t("Next page"), "button")),
  ];
}
