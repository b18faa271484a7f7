// The screen for a game's invitation link.

import { isMe } from "../game/seats.js";
import { seatList } from "../game/waiting.js";
import { call } from "../lib/api.js";
import { card, h } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { ensureSignedIn, nameInput, needsName, signInOffer } from "../lib/guests.js";
import { hasErrorCode } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { followSpentInvitation } from "../lib/invitations.js";
import { gameTitle } from "../lib/rulesets.js";
import { redirect } from "../lib/screen.js";

/** @type {Page} */
export default async function join({ params: [join_code] }) {
  const invite = await call("GET /v1/invites/{join_code}", { join_code }).catch(followSpentInvitation);
  if (!invite) return;
  if (invite.seats.some((seat) => isMe(seat) && seat.state === "playing")) return redirect(`/games/${invite.game_id}`);
  const takeSeat = async (/** @type {Record<string, string>} */ { name }) => {
    await ensureSignedIn(name);
    try {
      await call("POST /v1/games/{id}/join", { id: invite.game_id }, { join_code });
    } catch (error) {
      if (!hasErrorCode(error, "already_joined")) throw error;
    }
    redirect(`/games/${invite.game_id}`);
  };
  return [
    h("h1", {}, t("You are invited")),
    card(gameTitle(invite), seatList(invite), signInOffer(), form(t("Join"), takeSeat, needsName() && nameInput())),
  ];
}
