// One league: its seasons and its settings.

import { call, fetchAllPages } from "../lib/api.js";
import { card, h, link, list, navigate, refresh, row } from "../lib/dom.js";
import { button, checkbox, collapsible, fields, form, input, shareLink } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { gameTitle, matchField, rulesFields } from "../lib/rulesets.js";
import { isOrganiser } from "./common.js";

/** @param {Api["League"]} league */
async function organisers({ id, organiser_ids }) {
  const players = await Promise.all(
    organiser_ids.map((player) => call("GET /v1/players/{id}", { id: player }).catch(() => null)),
  );
  const add = async (/** @type {Record<string, string>} */ { username }) => {
    const candidates = await fetchAllPages("GET /v1/players", { q: username });
    const found = candidates.find((p) => p.username?.toLowerCase() === username.trim().toLowerCase());
    if (!found) throw new Error(t("There is no such player."));
    await call("PUT /v1/leagues/{id}/organisers/{player_id}", { id, player_id: found.id }).then(refresh);
  };
  const remove = (/** @type {string} */ player_id) =>
    call("DELETE /v1/leagues/{id}/organisers/{player_id}", { id, player_id }).then(refresh);
  return collapsible(
    t("Organisers"),
    list(
      players.map(
        (p) => p && h("span", { class: "line" }, p.name, players.length > 1 && button(t("Remove"), () => remove(p.id))),
      ),
    ),
    form(t("Add"), add, input(t("Username"), "username", { required: true })),
  );
}

/** @type {Page} */
export default async function leagueScreen({ parts: [id] }) {
  const [league, seasons] = await Promise.all([
    call("GET /v1/leagues/{id}", { id }),
    fetchAllPages("GET /v1/leagues/{id}/seasons", { id }),
  ]);
  const addSeason = async (/** @type {Record<string, string>} */ { name, ruleset, variant, match }) => {
    const settings = { name, ruleset, variant };
    const season = await call(
      "POST /v1/leagues/{id}/seasons",
      { id },
      { ...settings, match: match === "series" ? match : "game" },
    );
    navigate(`/seasons/${season.id}`);
  };
  const save = (/** @type {Record<string, string>} */ { name, open, code }) =>
    call("PATCH /v1/leagues/{id}", { id }, { name, visibility: open ? "public" : "private", new_join_code: Boolean(code) }).then(
      refresh,
    );
  return [
    h("h1", {}, league.name),
    row(link(`/leagues/${id}/roster`, t("Members"), "button")),
    h(
      "div",
      { class: "columns" },
      card(
        t("Seasons"),
        list(
          seasons.map((s) => link(`/seasons/${s.id}`, [h("strong", {}, s.name), h("small", {}, gameTitle(s))], "line")),
          t("Nothing yet."),
        ),
      ),
      isOrganiser(league) && [
        card(
          t("New season"),
          form(
            t("Create"),
            addSeason,
            input(t("Name"), "name", { required: true, maxlength: 64 }),
            fields(rulesFields(league.ruleset, league.variant), matchField()),
          ),
        ),
        card(
          t("Settings"),
          shareLink(t("Anyone may join with this link"), `/league-invites/${league.join_code}`),
          collapsible(
            t("Name and visibility"),
            form(
              t("Save"),
              save,
              input(t("Name"), "name", { value: league.name, required: true, maxlength: 64 }),
              checkbox(t("Anyone with the link may see the standings"), "open", league.visibility === "public"),
              checkbox(t("Replace the link for joining"), "code"),
            ),
          ),
          await organisers(league),
        ),
      ],
    ),
  ];
}
