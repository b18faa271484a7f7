// What registering, signing in and resetting a password share.

import { call, fetchAllPages } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h, note } from "../lib/dom.js";
import { checkbox, input } from "../lib/forms.js";
import { attempt } from "../lib/http.js";
import { formatList, plural, t } from "../lib/i18n.js";
import { isRegistered, signedInPlayer, storeSession } from "../lib/session.js";
import { readStored, writeStored } from "../lib/storage.js";

/** @param {string | null} [value] */
export const usernameInput = (value) =>
  input(t("Username"), "username", {
    value,
    required: true,
    minlength: 3,
    maxlength: 32,
    autocomplete: "username",
    autocapitalize: "none",
  });

/** @param {string} label @param {string} name @param {string} autocomplete */
const passwordInput = (label, name, autocomplete) =>
  input(label, name, { type: "password", required: true, minlength: 8, autocomplete });

/** @param {string} autocomplete "new-password" or "current-password", for password managers */
export const credentialFields = (autocomplete) => [
  usernameInput(),
  passwordInput(t("Password (8 characters or more)"), "password", autocomplete),
];

export const newPasswordInput = () => passwordInput(t("New password (8 characters or more)"), "new_password", "new-password");

/**
 * Why someone who is not a guest yet cannot register here, or "" if they can.
 * @param {Api["ServerInfo"]} server
 */
export function whyNotRegister({ registration }) {
  if (signedInPlayer() || registration === "open") return "";
  if (registration === "closed") return t("This server takes no new players.");
  return readStored("signupCode") ? "" : t("To register here, you need an invitation link from whoever runs this server.");
}

/** @param {string} name */
export const currentPasswordInput = (name) =>
  input(t("Current password"), name, { type: "password", required: true, autocomplete: "current-password" });

export const emailInput = () => input(t("E-mail address"), "email", { type: "email", required: true, autocomplete: "email" });

/** What this device's guest has, such as "2 games and 1 league", or "". */
async function guestsBelongings() {
  if (!signedInPlayer()?.guest) return "";
  const [games, leagues] = await Promise.all([
    fetchAllPages("GET /v1/games", { statuses: ["waiting", "active", "finished"] }),
    fetchAllPages("GET /v1/leagues", {}),
  ]);
  const counts = [
    games.length > 0 && plural(games.length, t("{0} game", games.length), t("{0} games", games.length)),
    leagues.length > 0 && plural(leagues.length, t("{0} league", leagues.length), t("{0} leagues", leagues.length)),
  ];
  return formatList(counts.filter((count) => typeof count === "string"));
}

/** A renewed token, since the server refuses one that has expired. */
async function guestsToken() {
  if (!signedInPlayer()?.guest) return undefined;
  await call("GET /v1/me", {});
  return readStored("grant")?.access_token;
}

/** @param {string} belongings @param {boolean} ticked */
const carryField = (belongings, ticked) => [
  checkbox(t("Bring along what I have here as a guest: {0}", belongings), "carry", ticked),
  note(
    t(
      "If your account is in the same game or challenge, the guest’s part is given up. In the same league, ask an organiser to merge the two members.",
    ),
  ),
];

/**
 * Prepares a sign-in that replaces this device's player. Its field offers to bring a guest's games along, if there are any.
 * @param {boolean} [ticked]
 */
export async function prepareSignIn(ticked = true) {
  const belongings = await guestsBelongings();
  let hasAgreed = false; // so that a mistyped password does not bring the question back
  return {
    field: belongings && carryField(belongings, ticked),
    /**
     * @param {Record<string, string>} values of the form
     * @param {(guest_token: string | undefined) => Promise<Api["Grant"]>} request
     */
    async signIn({ carry }, request) {
      const leavesGuest = belongings && !carry;
      if (leavesGuest && !hasAgreed) {
        await ask(t("As a guest on this device, you have {0}.", belongings), t("Leave all that behind"), {
          content: h("p", {}, t("None of it will follow you to the other account, and you will not be able to get it back.")),
        });
        hasAgreed = true;
      }
      const token = leavesGuest ? undefined : await guestsToken();
      const subscription = readStored("subscription");
      const replaced = isRegistered() && readStored("grant")?.access_token;
      storeSession(await request(token));
      if (replaced) attempt("/v1/sessions/current", { method: "DELETE", headers: { Authorization: `Bearer ${replaced}` } });
      if (token) writeStored("subscription", subscription); // it ended with the guest's session, so the next screen renews it
    },
  };
}
