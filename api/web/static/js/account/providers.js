// Leaving for an OpenID provider. outside.js is where the player comes back.

import { call } from "../lib/api.js";
import { stack } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { isRegistered, signedInPlayer } from "../lib/session.js";
import { writeStored } from "../lib/storage.js";

/** @param {string} provider its id @param {string} next the screen to end on */
export async function goToProvider(provider, next) {
  const { attempt, state, authorization_url } = await call("POST /v1/outside-sign-ins", {}, { provider });
  const leavesGuest = Boolean(document.querySelector("[name=carry]:not(:checked)"));
  writeStored("outside", {
    provider,
    attempt,
    state,
    next,
    leavesGuest,
    player: isRegistered() ? signedInPlayer()?.id : undefined,
  });
  location.assign(String(authorization_url));
}

/** @param {Api["ServerInfo"]} server @param {string} next */
export const providerButtons = ({ providers }, next) =>
  stack(providers.map(({ id, name }) => button(t("Continue with {0}", name), () => goToProvider(id, next))));
