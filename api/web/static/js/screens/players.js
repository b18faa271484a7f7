// Player search, and the lists of followed, following and blocked players.

import { call, fetchAllPages } from "../lib/api.js";
import { card, columns, h, link, list, replace, stack } from "../lib/dom.js";
import { form, input } from "../lib/forms.js";
import { growingList } from "../lib/growing-list.js";
import { ensureSignedIn } from "../lib/guests.js";
import { t } from "../lib/i18n.js";
import { replaceQuery } from "../lib/screen.js";
import { signedInPlayer } from "../lib/session.js";

/** @param {Api["Player"][]} players */
const playerList = (players) =>
  list(
    players.map((p) => link(`/players/${p.id}`, [h("strong", {}, p.name), h("small", {}, p.username)], "line")),
    t("Nobody."),
  );

/** @param {string} q */
const findPlayers = (q) => growingList((cursor) => call("GET /v1/players", { q, cursor }), playerList);

async function myLists() {
  const [following, followers, blocked] = await Promise.all([
    fetchAllPages("GET /v1/me/following", {}),
    growingList((cursor) => call("GET /v1/me/followers", { cursor }), playerList),
    fetchAllPages("GET /v1/me/blocked", {}),
  ]);
  return [
    card(t("Players I follow"), playerList(following)),
    card(t("Players who follow me"), followers),
    blocked.length > 0 && card(t("Blocked"), playerList(blocked)),
  ];
}

/** @type {Page} */
export default async function playersScreen({ query }) {
  const found = h("div", { role: "status" });
  const search = async (/** @type {Record<string, string>} */ { q }) => {
    await ensureSignedIn();
    replace(found, await findPlayers(q));
    replaceQuery(new URLSearchParams({ q }));
  };
  const typed = query.get("q");
  if (typed && signedInPlayer()) replace(found, await findPlayers(typed));
  return [
    h("h1", {}, t("Players")),
    columns(
      card(
        t("Find players"),
        form(t("Search"), search, input(t("Name"), "q", { value: typed, type: "search", required: true, maxlength: 64 })),
        found,
      ),
      stack(signedInPlayer() ? await myLists() : card(t("Players I follow"), playerList([]))),
    ),
  ];
}
