// Signing in.

import { callToTheEnd } from "../lib/api.js";
import { h, link, note } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { redirect, reopenScreen } from "../lib/screen.js";
import { loadServer, operatorLinks } from "../lib/server.js";
import { isRegistered } from "../lib/session.js";
import { credentialFields, prepareSignIn } from "./credentials.js";
import { providerButtons } from "./providers.js";

/** @type {Page} */
export default async function signInScreen({ query }) {
  const next = query.get("next") ?? "/";
  if (isRegistered()) return redirect(next);
  const [server, guest] = await Promise.all([loadServer(), prepareSignIn()]);
  const submit = async (/** @type {Record<string, string>} */ values) => {
    const { username, password } = values;
    await guest.signIn(values, (guest_token) => callToTheEnd("POST /v1/sessions", {}, { username, password, guest_token }));
    reopenScreen();
  };
  return [
    h("h1", {}, t("Sign in")),
    h(
      "div",
      { class: "card narrow" },
      form(t("Sign in"), submit, credentialFields("current-password"), guest.field),
      providerButtons(server, next),
      note(link("/forgot", t("Forgotten your password or username?"))),
      note(t("No account yet?"), " ", link(`/account?${query}`, t("Register"))),
      operatorLinks(server),
    ),
  ];
}
