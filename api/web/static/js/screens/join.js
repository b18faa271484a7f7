// Where an invitation's link leads.

import { seating } from "../game/waiting.js";
import { call, ensureSignedIn, refused } from "../lib/api.js";
import { card, h } from "../lib/dom.js";
import { form, input } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { arrive, revisit } from "../lib/invitations.js";
import { title } from "../lib/rulesets.js";
import { player } from "../lib/storage.js";

/** @type {Page} */
export default async function join({ parts: [join_code] }) {
  const invite = await call("GET /v1/invites/{join_code}", { join_code }).catch(revisit(join_code));
  if (!invite) return null;
  const sit = async (/** @type {Record<string, string>} */ { name }) => {
    await ensureSignedIn(name);
    try {
      await call("POST /v1/games/{id}/join", { id: invite.game_id }, { join_code });
    } catch (error) {
      if (!refused(error, "already_joined")) throw error;
    }
    arrive(join_code, `/games/${invite.game_id}`);
  };
  return [
    h("h1", {}, t("You are invited")),
    card(title(invite), seating(invite), form(t("Join"), sit, !player() && input(t("Your name"), "name", { maxlength: 64 }))),
  ];
}
