// Player search, and the lists of followed and blocked players.

import { call, ensureSignedIn, fetchAllPages } from "../lib/api.js";
import { card, h, link, list, replace } from "../lib/dom.js";
import { form, input } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { signedInPlayer } from "../lib/storage.js";

/** @param {Api["Player"][]} players */
const playerList = (players) =>
  list(
    players.map((p) => link(`/players/${p.id}`, [h("strong", {}, p.name), h("small", {}, p.username)], "line")),
    t("Nobody."),
  );

/** @type {Page} */
export default async function playersScreen() {
  const found = h("div", { role: "status" });
  const search = async (/** @type {Record<string, string>} */ { q }) => {
    await ensureSignedIn();
    replace(found, playerList((await call("GET /v1/players", { q })).items));
  };
  const [following, blocked] = signedInPlayer()
    ? await Promise.all([fetchAllPages("GET /v1/me/following", {}), fetchAllPages("GET /v1/me/blocked", {})])
    : [[], []];
  return [
    h("h1", {}, t("Players")),
    h(
      "div",
      { class: "columns" },
      card(
        t("Find players"),
        form(t("Search"), search, input(t("Name"), "q", { type: "search", required: true, maxlength: 64 })),
        found,
      ),
      h(
        "div",
        { class: "stack" },
        card(t("Players I follow"), playerList(following)),
        blocked.length > 0 && card(t("Blocked"), playerList(blocked)),
      ),
    ),
  ];
}
