// One challenge and its standings. An invitation link has the join code in place of the id.

import { challengeTime, leagueText } from "../game/lines.js";
import { call } from "../lib/api.js";
import { confirmButton } from "../lib/dialog.js";
import { card, h, link, note, row } from "../lib/dom.js";
import { pageLink } from "../lib/filters.js";
import { button } from "../lib/forms.js";
import { ensureNamed, ensureSignedIn, signInOffer } from "../lib/guests.js";
import { t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { gameTitle } from "../lib/rulesets.js";
import { navigate } from "../lib/screen.js";
import { signedInPlayer } from "../lib/session.js";
import { shareLink } from "../lib/share.js";
import { numberColumn, plainColumn, table, wrappingColumn } from "../lib/table.js";

/** @param {Api["Challenge"]} challenge */
const isMine = (challenge) => challenge.creator_id === signedInPlayer()?.id;

/** @param {string} key @param {URLSearchParams} query */
async function loadChallenge(key, query) {
  const challenge = query.has("code")
    ? await call("GET /v1/challenge-invites/{join_code}", { join_code: key })
    : await call("GET /v1/challenges/{id}", { id: key });
  const maySeeEntries = !query.has("code") || challenge.my_game_id || isMine(challenge);
  const params = { id: challenge.id, limit: 100, cursor: query.get("cursor") ?? "" };
  return { challenge, entries: maySeeEntries ? await call("GET /v1/challenges/{id}/entries", params) : null };
}

/** @param {Api["Challenge"]} challenge */
async function enter({ id, join_code, kind }) {
  await (kind === "league" ? ensureSignedIn() : ensureNamed()); // a league has its own names
  const game = await call("POST /v1/challenges/{id}/entries", { id }, { join_code: join_code ?? undefined });
  navigate(`/games/${game.id}`);
}

/** @param {ResponseBody<"GET /v1/challenges/{id}/entries">} entries */
function standingsCard({ items, next_cursor }) {
  const rows = items.map(({ rank, name, complete, game_id, total }) => [
    rank,
    [name, !complete && ` (${t("unfinished")})`],
    game_id ? link(`/games/${game_id}`, total) : total,
  ]);
  const headings = [plainColumn(t("Rank")), wrappingColumn(t("Player")), numberColumn(t("Total"))];
  return card(
    t("Standings"),
    rows.length ? table(t("Standings"), headings, rows) : note(t("Nobody has finished yet.")),
    row(pageLink(next_cursor, t("Next page"))),
  );
}

/** @param {Api["Challenge"]} challenge @param {() => unknown} onClosed */
function actions(challenge, onClosed) {
  const { id, my_game_id, closed, join_code } = challenge;
  const close = () => call("POST /v1/challenges/{id}/close", { id }).then(onClosed);
  const mayClose = isMine(challenge) && challenge.kind === "private" && !closed;
  return [
    closed && h("p", {}, t("This challenge has closed.")),
    !my_game_id && signInOffer(),
    row(
      my_game_id && link(`/games/${my_game_id}`, t("My game"), "button primary"),
      !my_game_id && !closed && button(t("Play my one attempt"), () => enter(challenge), { class: "primary" }),
      mayClose && confirmButton(t("Close now"), t("Unfinished games will be played out by the server."), close),
    ),
    join_code && !closed && shareLink(t("Invite with this link"), `/challenges/${join_code}?code`),
  ];
}

/** @type {Page} */
export default async function challengeScreen({ params: [key], query }) {
  const live = await Live.load(() => loadChallenge(key, query));
  live.follow({ seconds: 30 });
  return part(live, ({ challenge, entries }) => [
    h("h1", {}, challenge.name ?? (challenge.kind === "daily" ? t("Daily challenge") : t("Challenge"))),
    challenge.league && note(leagueText(challenge.league)),
    note(gameTitle(challenge), " · ", challengeTime(challenge)),
    actions(challenge, () => live.refresh()),
    entries && standingsCard(entries),
  ]);
}
