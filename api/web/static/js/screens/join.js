// The screen for a game's invitation link.

import { seatList } from "../game/waiting.js";
import { call, ensureSignedIn, hasErrorCode } from "../lib/api.js";
import { card, h } from "../lib/dom.js";
import { form, input } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { followSpentInvitation, leaveInvitation } from "../lib/invitations.js";
import { gameTitle } from "../lib/rulesets.js";
import { signedInPlayer } from "../lib/storage.js";

/** @type {Page} */
export default async function join({ parts: [join_code] }) {
  const invite = await call("GET /v1/invites/{join_code}", { join_code }).catch(followSpentInvitation);
  if (!invite) return null;
  if (invite.seats.some(({ player_id, state }) => player_id === signedInPlayer()?.id && state === "playing")) {
    leaveInvitation(`/games/${invite.game_id}`);
    return null;
  }
  const takeSeat = async (/** @type {Record<string, string>} */ { name }) => {
    await ensureSignedIn(name);
    try {
      await call("POST /v1/games/{id}/join", { id: invite.game_id }, { join_code });
    } catch (error) {
      if (!hasErrorCode(error, "already_joined")) throw error;
    }
    leaveInvitation(`/games/${invite.game_id}`);
  };
  return [
    h("h1", {}, t("You are invited")),
    card(
      gameTitle(invite),
      seatList(invite),
      form(t("Join"), takeSeat, !signedInPlayer() && input(t("Your name"), "name", { maxlength: 64 })),
    ),
  ];
}
