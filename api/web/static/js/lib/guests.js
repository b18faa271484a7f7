// Guests: making one at the first action, and asking for their name once others will read it.

import { call, callToTheEnd } from "./api.js";
import { ask } from "./dialog.js";
import { link, note, warning } from "./dom.js";
import { input } from "./forms.js";
import { t } from "./i18n.js";
import { currentPath, screenSignal } from "./screen.js";
import { isRegistered, signedInPlayer, storePlayer, storeSession } from "./session.js";
import { readStored } from "./storage.js";

/** What the server calls a guest who gave no name. */
const defaultName = "Guest";

/** A player's name, in the reader's language if it is the server's default. @param {string} name */
export const playerName = (name) => (name === defaultName ? t("Guest") : name);

export const needsName = () => !isRegistered() && (signedInPlayer()?.name ?? defaultName) === defaultName;

/**
 * Creates a guest, unless someone is signed in. A guest who had no name takes this one.
 * @param {string} [name]
 */
export async function ensureSignedIn(name) {
  const signal = screenSignal();
  if (!signedInPlayer()) {
    const guest = { name, signup_code: readStored("signupCode") ?? undefined };
    storeSession(await callToTheEnd("POST /v1/guests", {}, guest));
    signal.throwIfAborted();
  } else if (name && needsName()) {
    storePlayer(await call("PATCH /v1/me", {}, { name }));
  }
}

/** A link that comes back to this screen once the player has signed in. */
export const signInLink = (label = t("Sign in"), className = "") =>
  link(`/sign-in?${new URLSearchParams({ next: currentPath() })}`, label, className);

/** For invitations, so that someone with an account does not take one up as a guest. */
export const signInOffer = () => !isRegistered() && note(t("Already have an account?"), " ", signInLink(t("Sign in first")));

/** @param {string} [value] */
export const nameInput = (value) =>
  input(t("Your name"), "name", { value, required: true, maxlength: 64, autocomplete: "nickname" });

/** Like ensureSignedIn, for an action that shows the player to others: it asks for a name if there is none. */
export async function ensureNamed() {
  if (!needsName()) return;
  await ask(t("What should the others call you?"), t("Continue"), {
    content: [nameInput(), signInOffer()],
    submit: ({ name }) => ensureSignedIn(name),
  });
}

/** Invites a guest to register, before their browser forgets them. Every browser on an iPhone is Safari in this. */
export function registerNudge() {
  if (!signedInPlayer()?.guest) return null;
  const register = link(`/account?${new URLSearchParams({ next: currentPath() })}`, t("Register to keep your games"));
  if (!navigator.vendor.startsWith("Apple"))
    return note(t("You are a guest: your games exist only in this browser."), " ", register);
  return warning(t("You are a guest. Safari forgets you after a week away, and a home-screen app starts empty."), " ", register);
}
