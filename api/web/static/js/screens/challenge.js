// One challenge and its standings. An invitation link has the join code in place of the id.

import { leagueText, timeLeft } from "../game/seats.js";
import { call, ensureSignedIn } from "../lib/api.js";
import { card, h, link, navigate, note, refresh, row, table } from "../lib/dom.js";
import { button, confirmButton, shareLink } from "../lib/forms.js";
import { formatDate, t } from "../lib/i18n.js";
import { gameTitle } from "../lib/rulesets.js";
import { signedInPlayer } from "../lib/storage.js";

/** @type {Page} */
export default async function challengeScreen({ parts: [key], query }) {
  const challenge = query.has("code")
    ? await call("GET /v1/challenge-invites/{join_code}", { join_code: key })
    : await call("GET /v1/challenges/{id}", { id: key });
  const { id } = challenge;
  const isCreator = challenge.creator_id === signedInPlayer()?.id;
  const page =
    (!query.has("code") || challenge.my_game_id || isCreator) &&
    (await call("GET /v1/challenges/{id}/entries", { id, limit: 100, cursor: query.get("cursor") ?? "" }));
  const enter = async () => {
    await ensureSignedIn();
    const game = await call("POST /v1/challenges/{id}/entries", { id }, { join_code: challenge.join_code ?? undefined });
    navigate(`/games/${game.id}`);
  };
  const close = () => call("POST /v1/challenges/{id}/close", { id }).then(refresh);
  return [
    h("h1", {}, challenge.name ?? (challenge.kind === "daily" ? t("Daily challenge") : t("Challenge"))),
    challenge.league && note(leagueText(challenge.league)),
    note(gameTitle(challenge), " · ", challenge.closed ? formatDate(challenge.opens_at) : timeLeft(challenge.closes_at)),
    challenge.closed && h("p", {}, t("This challenge has closed.")),
    row(
      challenge.my_game_id
        ? link(`/games/${challenge.my_game_id}`, t("My game"), "button primary")
        : !challenge.closed && button(t("Play my one attempt"), enter, { class: "primary" }),
      !page &&
        challenge.closed &&
        !signedInPlayer() &&
        link(`/account?next=${encodeURIComponent(location.hash.slice(1))}`, t("Sign in"), "button"),
      isCreator &&
        challenge.kind === "private" &&
        !challenge.closed &&
        confirmButton(t("Close now"), t("Unfinished games will be played out by the server."), close),
    ),
    challenge.join_code && !challenge.closed && shareLink(t("Invite with this link"), `/challenges/${challenge.join_code}?code`),
    page &&
      card(
        t("Standings"),
        page.items.length
          ? table(
              t("Standings"),
              [t("Rank"), t("Player"), `#${t("Total")}`],
              page.items.map((e) => [
                e.rank,
                [e.name, !e.complete && ` (${t("unfinished")})`],
                e.game_id ? link(`/games/${e.game_id}`, e.total) : e.total,
              ]),
            )
          : note(t("Nobody has finished yet.")),
        row(page.next_cursor && link(`/challenges/${id}?cursor=${page.next_cursor}`, t("Next page"), "button")),
      ),
  ];
}
