// One challenge and its table. A friend's link has the join code in place of the id.

import { timeLeft } from "../game/seats.js";
import { call, ensureSignedIn } from "../lib/api.js";
import { card, go, h, link, note, refresh, row, table } from "../lib/dom.js";
import { button, carefulButton, shareLink } from "../lib/forms.js";
import { day, t } from "../lib/i18n.js";
import { title } from "../lib/rulesets.js";
import { player } from "../lib/storage.js";

/** @type {Page} */
export default async function challenge({ parts: [key], query }) {
  const c = query.has("code")
    ? await call("GET /v1/challenge-invites/{join_code}", { join_code: key })
    : await call("GET /v1/challenges/{id}", { id: key });
  const { id } = c;
  const mine = c.creator_id === player()?.id;
  const page =
    (!query.has("code") || c.my_game_id || mine) &&
    (await call("GET /v1/challenges/{id}/entries", { id, limit: 100, cursor: query.get("cursor") ?? "" }));
  const enter = async () => {
    await ensureSignedIn();
    go(`/games/${(await call("POST /v1/challenges/{id}/entries", { id }, { join_code: c.join_code ?? undefined })).id}`);
  };
  const close = () => call("POST /v1/challenges/{id}/close", { id }).then(refresh);
  return [
    h("h1", {}, c.name ?? (c.kind === "daily" ? t("Daily challenge") : t("Challenge"))),
    note(title(c), " · ", c.closed ? day(c.opens_at) : timeLeft(c.closes_at)),
    row(
      c.my_game_id
        ? link(`/games/${c.my_game_id}`, t("My game"), "button primary")
        : !c.closed && button(t("Play my one attempt"), enter, { class: "primary" }),
      mine &&
        c.kind === "private" &&
        !c.closed &&
        carefulButton(t("Close now"), t("Unfinished games will be played out by the server."), close),
    ),
    c.join_code && !c.closed && shareLink(t("Invite with this link"), `/challenges/${c.join_code}?code`),
    page &&
      card(
        t("Standings"),
        page.items.length
          ? table(
              t("Standings"),
              [t("Rank"), t("Player"), `#${t("Total")}`],
              page.items.map((e) => [
                e.rank,
                [e.name, !e.complete && ` (${t("resigned")})`],
                e.game_id ? link(`/games/${e.game_id}`, e.total) : e.total,
              ]),
            )
          : note(t("Nobody has finished yet.")),
        row(page.next_cursor && link(`/challenges/${id}?cursor=${page.next_cursor}`, t("Next page"), "button")),
      ),
  ];
}
