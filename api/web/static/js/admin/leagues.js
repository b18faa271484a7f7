// Finding leagues, renaming them and giving them organisers.

import { call } from "../lib/api.js";
import { h, joinWithDots, link, list, note, row } from "../lib/dom.js";
import { input } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { adminAction, playerLink, searchSection } from "./common.js";

/** @param {Api["ModeratedLeague"]} league @param {() => Promise<void>} reload */
function leagueItem({ id, name, visibility, members, organisers }, reload) {
  const isPublic = visibility === "public";
  const edit = (/** @type {Api["ModeratedLeagueChanges"]} */ changes) =>
    call("PATCH /v1/admin/leagues/{id}", { id }, changes).then(reload);
  const appoint = (/** @type {Record<string, string>} */ { username, reason }) =>
    call("PUT /v1/admin/leagues/{id}/organisers/{player}", { id, player: username.trim() }, { reason }).then(reload);
  const nameField = () => input(t("Name"), "name", { value: name, required: true, maxlength: 64 });
  const usernameField = () => input(t("Username"), "username", { required: true, autocapitalize: "none" });
  return h(
    "div",
    { class: "stack minor" },
    h("strong", {}, isPublic ? link(`/leagues/${id}`, name) : name),
    note(joinWithDots([isPublic ? t("Public league") : t("Private league"), t("Members: {0}", members)])),
    row(
      t("Organisers:"),
      organisers.length ? organisers.map((player) => playerLink(player.id, player.name)) : ` ${t("Nobody.")}`,
    ),
    row(
      adminAction(t("Appoint an organiser"), t("Who is to organise {0}?", name), appoint, usernameField),
      adminAction(t("Rename"), t("Rename {0}?", name), (values) => edit({ name: values.name, reason: values.reason }), nameField),
      isPublic &&
        adminAction(t("Make private"), t("Only its members will see {0}.", name), ({ reason }) =>
          edit({ visibility: "private", reason }),
        ),
    ),
  );
}

export const leaguesSection = () =>
  searchSection(
    (q, cursor) => call("GET /v1/admin/leagues", { q, cursor }),
    (leagues, reload) =>
      list(
        leagues.map((league) => leagueItem(league, reload)),
        t("No league matches."),
      ),
  );
