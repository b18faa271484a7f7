// The screen for a password reset link, from a mail or an admin.

import { callToTheEnd } from "../lib/api.js";
import { h, link, note } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { form, passwordInput } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { redirect } from "../lib/screen.js";
import { prepareSignIn } from "./credentials.js";

/** @type {Page} */
export default async function reset({ parts: [code] }) {
  const guest = await prepareSignIn();
  const save = async (/** @type {Record<string, string>} */ values) => {
    const { new_password } = values;
    await guest.signIn(values, (guest_token) =>
      callToTheEnd("POST /v1/password-resets", {}, { code, new_password, guest_token }),
    );
    toast(t("Your password is changed."));
    redirect("/me");
  };
  return [
    h("h1", {}, t("Change my password")),
    h(
      "div",
      { class: "card narrow" },
      form(t("Save"), save, passwordInput("new_password", "new-password"), guest.field),
      note(link("/forgot", t("Ask for another link"))),
    ),
  ];
}
