// Finding players, and all that an admin can do to one.

import { call } from "../lib/api.js";
import { h, joinWithDots, link, list, note, replace, row, stack } from "../lib/dom.js";
import { input } from "../lib/forms.js";
import { formatDate, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { reopenScreen } from "../lib/screen.js";
import { signedInPlayer } from "../lib/session.js";
import { adminAction, requireAdmin, searchSection, sectionLinks } from "./common.js";
import { passLink } from "./tools.js";

/** @param {Api["ModeratedPlayer"]} player */
const standing = ({ username, admin, banned, created_at }) =>
  joinWithDots([username ?? t("Guest"), admin && t("Admin"), banned && t("Banned"), t("Since {0}", formatDate(created_at))]);

/** @param {Api["ModeratedPlayer"]} player */
const playerLine = (player) =>
  link(`/admin-players/${player.id}`, h("span", {}, h("strong", {}, player.name), h("small", {}, standing(player))), "line");

export const playersSection = () =>
  searchSection(
    (q, cursor) => call("GET /v1/admin/players", { q, cursor }),
    (players) => list(players.map(playerLine), t("Nobody.")),
  );

/** @param {Live<Api["ModeratedPlayer"]>} live @param {HTMLElement} output where a reset link is shown */
function actions(live, output) {
  const { id: player, name, username, admin, banned } = live.value;
  const isSelf = player === signedInPlayer()?.id;
  const edit = async (/** @type {Api["ModeratedPlayerChanges"]} */ changes) => {
    live.set(await call("PATCH /v1/admin/players/{player}", { player }, changes));
    if (isSelf && !live.value.admin) reopenScreen();
  };
  const nameFields = () => [
    input(t("Name"), "name", { value: name, required: true, maxlength: 64 }),
    username && input(t("Username"), "username", { value: username, required: true, maxlength: 32, autocapitalize: "none" }),
  ];
  // Only what was changed is sent: a name that is the username then follows it.
  const rename = (/** @type {Record<string, string>} */ typed) =>
    edit({
      name: typed.name === name ? undefined : typed.name,
      username: typed.username === username ? undefined : typed.username,
      reason: typed.reason,
    });
  const issueReset = async (/** @type {Record<string, string>} */ { reason }) =>
    replace(
      output,
      passLink(
        t("The link that sets a new password"),
        await call("POST /v1/admin/players/{player}/password-resets", { player }, { reason }),
      ),
    );
  const banning = banned
    ? [t("Lift the ban"), t("{0} will be able to sign in again.", name)]
    : [t("Ban"), t("{0} will be signed out, and will leave their games, the boards and their leagues’ rounds.", name)];
  const granting = admin
    ? [t("Revoke admin rights"), t("{0} will no longer be an admin.", name)]
    : [t("Make an admin"), t("{0} will be able to do all that you can.", name)];
  return row(
    adminAction(t("Rename"), t("Rename {0}?", name), rename, nameFields),
    !isSelf && adminAction(banning[0], banning[1], ({ reason }) => edit({ banned: !banned, reason })),
    username && adminAction(granting[0], granting[1], ({ reason }) => edit({ admin: !admin, reason })),
    username &&
      adminAction(
        t("Reset the password"),
        t("Whoever has the link can sign in as {0}. Be sure of who is asking.", name),
        issueReset,
      ),
  );
}

/** @type {Page} */
export default async function playerScreen({ params: [player] }) {
  await requireAdmin();
  const live = await Live.load(() => call("GET /v1/admin/players/{player}", { player }));
  const output = stack();
  const details = () => [
    note(standing(live.value)),
    actions(live, output),
    row(link(`/players/${live.value.id}`, t("Public profile"))),
  ];
  return [
    part(live, ({ name }) => name, h("h1", {})),
    sectionLinks("players"),
    h("div", { class: "card" }, part(live, details), output),
  ];
}
