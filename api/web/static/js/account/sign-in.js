// Signing in.

import { call } from "../lib/api.js";
import { h, link, note } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { redirect, reopenScreen } from "../lib/screen.js";
import { isRegistered, storeSession } from "../lib/session.js";
import { confirmLeavingGuest, credentialFields } from "./credentials.js";

/** @param {Record<string, string>} values */
async function signIn({ username, password }) {
  await confirmLeavingGuest();
  storeSession(await call("POST /v1/sessions", {}, { username, password }));
  reopenScreen();
}

/** @type {Page} */
export default async function signInScreen({ query }) {
  if (isRegistered()) return redirect(query.get("next") ?? "/");
  return [
    h("h1", {}, t("Sign in")),
    h(
      "div",
      { class: "card narrow" },
      form(t("Sign in"), signIn, credentialFields("current-password")),
      note(t("No account yet?"), " ", link(`/account?${query}`, t("Register"))),
      note(t("If you have forgotten your password, ask whoever runs this server for a link.")),
    ),
  ];
}
