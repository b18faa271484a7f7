// Inviting people to register, voiding a game, and replacing the signing key.

import { call } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { card, columns, note, replace, row, stack } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { form, input } from "../lib/forms.js";
import { formatDateTime, t } from "../lib/i18n.js";
import { publicUrl } from "../lib/public-url.js";
import { loadServer } from "../lib/server.js";
import { shareUrl } from "../lib/share.js";
import { adminAction, idIn, reasonInput } from "./common.js";

/** @param {string} label @param {Api["Pass"]} pass */
export const passLink = (label, { url, expires_at }) => [
  shareUrl(label, publicUrl + url),
  note(t("It works until {0}, and is shown only now.", formatDateTime(expires_at))),
];

/** @param {Api["ServerInfo"]} server */
function invitationCard({ registration }) {
  const output = stack();
  const invite = async (/** @type {Record<string, string>} */ { uses, reason }) =>
    replace(
      output,
      passLink(t("The link for registering"), await call("POST /v1/admin/signup-codes", {}, { uses: Number(uses), reason })),
    );
  const uses = input(t("How many people may use it"), "uses", { type: "number", value: 1, min: 1, max: 10_000, required: true });
  return card(
    t("Invite people"),
    registration === "open" && note(t("Registration is open here, so nobody needs an invitation.")),
    registration === "closed" && note(t("Registration is closed here, even with an invitation.")),
    form(t("Make a link"), invite, uses, reasonInput()),
    output,
  );
}

function voidCard() {
  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  const voidGame = async ({ game, reason }, element) => {
    const id = idIn(game);
    if (!id) throw new Error(t("That is neither a game’s link nor its id."));
    await ask(t("The game will leave the boards and records for good. Rating changes stay."), t("Void the game"), {
      destroys: true,
    });
    await call("POST /v1/admin/games/{id}/void", { id }, { reason });
    element.reset();
    toast(t("Done."));
  };
  return card(
    t("Void a game"),
    form(t("Void the game"), voidGame, input(t("The game’s link or id"), "game", { required: true }), reasonInput()),
  );
}

function keyCard() {
  const rotate = (/** @type {Record<string, string>} */ { reason }) => call("POST /v1/admin/key-rotations", {}, { reason });
  return card(
    t("Signing key"),
    note(t("Replace it if a backup may have fallen into other hands.")),
    row(adminAction(t("Replace the key"), t("Every device will renew its token. Nobody is signed out."), rotate)),
  );
}

export const toolsSection = async () => columns(invitationCard(await loadServer()), voidCard(), keyCard());
