// The screen for a league's join link or a member's claim link.

import { call, ensureSignedIn, hasErrorCode } from "../lib/api.js";
import { card, h } from "../lib/dom.js";
import { form, input } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { followSpentInvitation, leaveInvitation } from "../lib/invitations.js";
import { signedInPlayer } from "../lib/storage.js";

/** @type {Page} */
export default async function invite({ parts: [code] }) {
  const invitation = await call("GET /v1/league-invites/{code}", { code }).catch(followSpentInvitation);
  if (!invitation) return null;
  const { league_id, league_name, member_name } = invitation;
  if (invitation.joined && !member_name) {
    leaveInvitation(`/leagues/${league_id}`);
    return null;
  }
  const accept = async (/** @type {Record<string, string>} */ { name }) => {
    await ensureSignedIn(member_name ?? name);
    await call("POST /v1/league-invites/{code}/accept", { code }, { name }).catch((error) => {
      if (!hasErrorCode(error, "already_joined") || member_name) throw error;
    });
    leaveInvitation(`/leagues/${league_id}`);
  };
  const nameField =
    !member_name && input(t("Your name"), "name", { value: signedInPlayer()?.name, required: true, maxlength: 64 });
  return [
    h("h1", {}, t("You are invited")),
    card(league_name, form(member_name ? t("I am {0}", member_name) : t("Join"), accept, nameField)),
  ];
}
