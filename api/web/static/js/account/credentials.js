// What registering, signing in and resetting a password share.

import { fetchAllPages } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { input, passwordInput } from "../lib/forms.js";
import { formatList, plural, t } from "../lib/i18n.js";
import { signedInPlayer } from "../lib/session.js";

/** @param {string} autocomplete "new-password" or "current-password", for password managers */
export const credentialFields = (autocomplete) => [
  input(t("Username"), "username", {
    required: true,
    minlength: 3,
    maxlength: 32,
    autocomplete: "username",
    autocapitalize: "none",
  }),
  passwordInput("password", autocomplete),
];

/**
 * The guest who has agreed to be left behind, so that a mistyped password does not bring the question back.
 * @type {string | undefined}
 */
let agreedGuest;

/** Another account replaces a guest for good. Asks first, if the guest has anything to lose. */
export async function confirmLeavingGuest() {
  const player = signedInPlayer();
  if (!player?.guest || player.id === agreedGuest) return;
  const [games, leagues] = await Promise.all([
    fetchAllPages("GET /v1/games", { statuses: ["waiting", "active", "finished"] }),
    fetchAllPages("GET /v1/leagues", {}),
  ]);
  const losses = [
    games.length > 0 && plural(games.length, t("{0} game", games.length), t("{0} games", games.length)),
    leagues.length > 0 && plural(leagues.length, t("{0} league", leagues.length), t("{0} leagues", leagues.length)),
  ].filter((loss) => typeof loss === "string");
  if (!losses.length) return;
  await ask(t("As a guest on this device, you have {0}.", formatList(losses)), t("Leave all that behind"), {
    content: h("p", {}, t("None of it will follow you to the other account, and you will not be able to get it back.")),
  });
  agreedGuest = player.id;
}
