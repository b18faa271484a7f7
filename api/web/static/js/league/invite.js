// The screen for a league's join link or a member's claim link.

import { call } from "../lib/api.js";
import { card, h, note } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { ensureSignedIn, nameInput, needsName, signInOffer } from "../lib/guests.js";
import { hasErrorCode } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { followSpentInvitation } from "../lib/invitations.js";
import { redirect } from "../lib/screen.js";
import { isRegistered, signedInPlayer } from "../lib/session.js";

/** @type {Page} */
export default async function invite({ params: [code] }) {
  const invitation = await call("GET /v1/league-invites/{code}", { code }).catch(followSpentInvitation);
  if (!invitation) return;
  const { league_id, league_name, member_name } = invitation;
  if (invitation.joined && !member_name) return redirect(`/leagues/${league_id}`);
  const accept = async (/** @type {Record<string, string>} */ { name }) => {
    await ensureSignedIn(member_name ?? name);
    await call("POST /v1/league-invites/{code}/accept", { code }, { name }).catch((error) => {
      if (!hasErrorCode(error, "already_joined") || member_name) throw error;
    });
    redirect(`/leagues/${league_id}`);
  };
  const player = signedInPlayer();
  return [
    h("h1", {}, t("You are invited")),
    card(
      league_name,
      isRegistered() ? note(t("Signed in as {0}", player?.username ?? "")) : signInOffer(),
      !isRegistered() &&
        note(t("If you join as a guest, your place in the league exists only on this device until you register.")),
      form(
        member_name ? t("I am {0}", member_name) : t("Join"),
        accept,
        !member_name && nameInput(needsName() ? "" : player?.name),
      ),
    ),
  ];
}
