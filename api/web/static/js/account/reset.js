// The screen for a password reset link, which an admin creates.

import { callToTheEnd } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { form, passwordInput } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { redirect } from "../lib/screen.js";
import { storeSession } from "../lib/session.js";
import { confirmLeavingGuest } from "./credentials.js";

/** @type {Page} */
export default async function reset({ parts: [code] }) {
  const save = async (/** @type {Record<string, string>} */ { new_password }) => {
    await confirmLeavingGuest();
    storeSession(await callToTheEnd("POST /v1/password-resets", {}, { code, new_password }));
    toast(t("Your password is changed."));
    redirect("/me");
  };
  return [
    h("h1", {}, t("Change my password")),
    h("div", { class: "card narrow" }, form(t("Save"), save, passwordInput("new_password", "new-password"))),
  ];
}
