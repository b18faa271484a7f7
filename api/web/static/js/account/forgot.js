// Asking for a link that sets a new password.

import { call } from "../lib/api.js";
import { h, note } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { loadServer, operatorLinks } from "../lib/server.js";
import { emailInput } from "./credentials.js";

function requestForm() {
  const outcome = h("p", { role: "status" });
  const request = async (/** @type {Record<string, string>} */ { email }) => {
    outcome.textContent = "";
    await call("POST /v1/password-reset-requests", {}, { email });
    outcome.textContent = t(
      "If an account has confirmed {0}, a link is on its way, good for an hour. Look in your junk mail too. At most five are sent in an hour.",
      email,
    );
  };
  return [form(t("Send me a link"), request, emailInput()), outcome];
}

/** @type {Page} */
export default async function forgot() {
  const server = await loadServer();
  return [
    h("h1", {}, t("Forgotten password")),
    h(
      "div",
      { class: "card narrow" },
      server.email
        ? [requestForm(), note(t("If your account has no e-mail address, ask whoever runs this server for a link."))]
        : h("p", {}, t("If you have forgotten your password, ask whoever runs this server for a link.")),
      operatorLinks(server),
    ),
  ];
}
