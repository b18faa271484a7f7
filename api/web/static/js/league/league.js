// One league: its seasons and its settings.

import { reportAbuse } from "../lib/abuse.js";
import { call, fetchAllPages } from "../lib/api.js";
import { confirmButton } from "../lib/dialog.js";
import { card, columns, h, joinWithDots, link, list, row } from "../lib/dom.js";
import { EditForm } from "../lib/edit-form.js";
import { button, checkbox, collapsible, fields, form, input, select, showField, targetValue } from "../lib/forms.js";
import { registerNudge } from "../lib/guests.js";
import { t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { matchField, matchTitle, rulesFields } from "../lib/rulesets.js";
import { navigate, reopenScreen } from "../lib/screen.js";
import { shareLink } from "../lib/share.js";
import { isOrganiser } from "./common.js";
import { deleteLeague } from "./deletions.js";

/** @param {Live<Api["League"]>} league */
async function organisersEditor(league) {
  const { id } = league.value;
  const loadPlayer = (/** @type {string} */ player) => call("GET /v1/players/{id}", { id: player }).catch(() => null);
  const organisers = await Live.load(async () =>
    (await Promise.all(league.value.organiser_ids.map(loadPlayer))).filter((player) => player !== null),
  );
  const reload = () => league.refresh().then(() => (isOrganiser(league.value) ? organisers.refresh() : reopenScreen()));
  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  const add = async ({ username }, element) => {
    const candidates = await fetchAllPages("GET /v1/players", { q: username });
    const found = candidates.find((player) => player.username?.toLowerCase() === username.trim().toLowerCase());
    if (!found) throw new Error(t("No player has the username {0}.", username.trim()));
    await call("PUT /v1/leagues/{id}/organisers/{player_id}", { id, player_id: found.id });
    element.reset();
    await reload();
  };
  const removeButton = (/** @type {Api["Profile"]} */ { id: player_id, name }) =>
    confirmButton(t("Remove"), t("{0} will no longer be an organiser.", name), () =>
      call("DELETE /v1/leagues/{id}/organisers/{player_id}", { id, player_id }).then(reload),
    );
  return collapsible(
    t("Organisers"),
    part(organisers, (players) =>
      list(
        players.map((player) =>
          h("span", { class: "line", "data-player": player.id }, player.name, players.length > 1 && removeButton(player)),
        ),
      ),
    ),
    form(t("Add"), add, input(t("Username"), "username", { required: true, autocapitalize: "none" })),
  );
}

/** @param {Api["League"]} league */
const detailValues = ({ name, visibility }) => ({ name, open: visibility === "public" ? "on" : "" });

/** @param {Live<Api["League"]>} league */
async function settingsCard(league) {
  const { id, name, visibility } = league.value;
  const update = async (/** @type {RequestBody<"PATCH /v1/leagues/{id}">} */ changes) =>
    league.set(await call("PATCH /v1/leagues/{id}", { id }, changes));
  const details = new EditForm(
    {
      draft: `league ${id}`,
      async save(values, changes) {
        const chosen = values.open ? "public" : "private";
        await update({ name: changes.name, visibility: "open" in changes ? chosen : undefined });
        return detailValues(league.value);
      },
    },
    input(t("Name"), "name", { value: name, required: true, maxlength: 64 }),
    checkbox(t("Anyone with the link may see the standings"), "open", visibility === "public"),
  );
  league.watch((value) => details.showSaved(detailValues(value)));
  return card(
    t("Settings"),
    part(league, ({ join_code }) => shareLink(t("Anyone may join with this link"), `/league-invites/${join_code}`)),
    row(
      confirmButton(
        t("Replace the link for joining"),
        t("The present link will stop working."),
        () => update({ new_join_code: true }),
        "",
      ),
    ),
    collapsible(t("Name and visibility"), details.element),
    await organisersEditor(league),
    row(button(t("Delete the league"), () => deleteLeague(league.value), { class: "danger" })),
  );
}

/** @param {Api["League"]} league @param {Api["Season"][]} seasons the latest first */
function newSeasonCard({ id, ruleset, variant }, seasons) {
  const add = async (/** @type {Record<string, string>} */ { name, settings_from, ruleset, variant, match }) => {
    /** @type {Api["NewSeason"]} */
    const request = settings_from
      ? { name, settings_from }
      : { name, ruleset, variant, match: match === "series" ? match : "game" };
    const season = await call("POST /v1/leagues/{id}/seasons", { id }, request);
    navigate(`/seasons/${season.id}`);
  };
  const name = input(t("Name"), "name", { required: true, maxlength: 64 });
  const rules = fields(rulesFields(ruleset, variant), matchField());
  showField(rules, !seasons.length);
  const sources = [...seasons.map((season) => [season.id, t("As in {0}", season.name)]), ["", t("Start afresh")]];
  const onchange = (/** @type {Event} */ event) => showField(rules, !targetValue(event));
  const source = seasons.length > 0 && select(t("Game and settings"), "settings_from", sources, seasons[0].id, { onchange });
  return card(t("New season"), form(t("Create"), add, name, source, rules));
}

/** @type {Page} */
export default async function leagueScreen({ params: [id] }) {
  const [league, seasons] = await Promise.all([
    Live.load(() => call("GET /v1/leagues/{id}", { id })),
    fetchAllPages("GET /v1/leagues/{id}/seasons", { id }),
  ]);
  league.follow();
  const lines = seasons.map((season) =>
    link(
      `/seasons/${season.id}`,
      [
        h("strong", {}, season.name),
        h("small", {}, joinWithDots([matchTitle(season), season.status === "finished" && t("Season over")])),
      ],
      "line",
    ),
  );
  return [
    part(league, ({ name }) => name, h("h1", {})),
    row(link(`/leagues/${id}/roster`, t("Members"), "button"), link(`/leagues/${id}/history`, t("Hall of fame"), "button")),
    (isOrganiser(league.value) || league.value.my_member_id) && registerNudge(),
    columns(
      card(t("Seasons"), list(lines, t("Nothing yet."))),
      isOrganiser(league.value) && [newSeasonCard(league.value, seasons), await settingsCard(league)],
    ),
    !isOrganiser(league.value) &&
      h(
        "div",
        { class: "row minor" },
        button(t("Report this league"), () => reportAbuse("league", id, league.value.name)),
      ),
  ];
}
