// Registering.

import { callToTheEnd } from "../lib/api.js";
import { h, link, note } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { redirect, reopenScreen } from "../lib/screen.js";
import { loadServer, operatorLinks } from "../lib/server.js";
import { isRegistered, signedInPlayer, storePlayer, storeSession } from "../lib/session.js";
import { readStored } from "../lib/storage.js";
import { credentialFields, whyNotRegister } from "./credentials.js";
import { providerButtons } from "./providers.js";

/** @param {Record<string, string>} values */
async function register({ username, password }) {
  if (signedInPlayer()) {
    storePlayer(await callToTheEnd("POST /v1/me/registration", {}, { username, password }));
  } else {
    const signup_code = readStored("signupCode") ?? undefined;
    storeSession(await callToTheEnd("POST /v1/players", {}, { username, password, signup_code }));
  }
  reopenScreen();
}

/** @param {Api["ServerInfo"]} server @param {string} next */
const ways = (server, next) => [
  note(
    signedInPlayer()
      ? t("You keep your games, and your scores go on the boards.")
      : t("Be listed on the boards, and play from any device."),
  ),
  form(t("Register"), register, credentialFields("new-password")),
  providerButtons(server, next),
];

/** @type {Page} */
export default async function account({ query }) {
  if (isRegistered()) return redirect(query.get("next") ?? "/me");
  const server = await loadServer();
  const obstacle = whyNotRegister(server);
  return [
    h("h1", {}, t("Register")),
    h(
      "div",
      { class: "card narrow" },
      obstacle ? h("p", {}, obstacle) : ways(server, query.get("next") ?? "/me"),
      note(t("Already have an account?"), " ", link(`/sign-in?${query}`, t("Sign in"))),
      operatorLinks(server),
    ),
  ];
}
