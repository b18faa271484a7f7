// The screen for a password reset link, which an admin creates.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { form, passwordInput } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { writeStored } from "../lib/storage.js";

/** @type {Page} */
export default async function reset({ parts: [code] }) {
  const save = async (/** @type {Record<string, string>} */ { new_password }) => {
    writeStored("grant", await call("POST /v1/password-resets", {}, { code, new_password }));
    writeStored("subscription", null);
    location.replace("#/me");
  };
  return [
    h("h1", {}, t("Change my password")),
    h("div", { class: "card" }, form(t("Save"), save, passwordInput("new_password", "new-password"))),
  ];
}
