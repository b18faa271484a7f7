// Player search, and the lists of followed, following and blocked players.

import { call, fetchAllPages } from "../lib/api.js";
import { card, columns, h, link, list, replace, row, stack } from "../lib/dom.js";
import { button, form, input } from "../lib/forms.js";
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

/**
 * The first page of a list of players, with a button that adds the next.
 * @param {(cursor: string) => Promise<Api["PlayerList"]>} fetchPage
 */
async function growingList(fetchPage) {
  const element = h("div", {});
  /** @param {Api["Player"][]} shown @param {string} cursor */
  const addPage = async (shown, cursor) => {
    const { items, next_cursor } = await fetchPage(cursor);
    const players = [...shown, ...items];
    replace(element, [playerList(players), next_cursor && row(button(t("Show more"), () => addPage(players, next_cursor)))]);
  };
  await addPage([], "");
  return element;
}

/** @param {string} q */
const findPlayers = (q) => growingList((cursor) => call("GET /v1/players", { q, cursor }));

async function myLists() {
  const [following, followers, blocked] = await Promise.all([
    fetchAllPages("GET /v1/me/following", {}),
    growingList((cursor) => call("GET /v1/me/followers", { cursor })),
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
