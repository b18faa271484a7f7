// The screen for a password reset link, from a mail or an admin.

import { callToTheEnd } from "../lib/api.js";
import { h, link, note, warning } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { form } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { redirect } from "../lib/screen.js";
import { isRegistered, signedInPlayer } from "../lib/session.js";
import { newPasswordInput, prepareSignIn } from "./credentials.js";

/** @type {Page} */
export default async function reset({ params: [code] }) {
  const guest = await prepareSignIn();
  const save = async (/** @type {Record<string, string>} */ values) => {
    const { new_password } = values;
    await guest.signIn(values, (guest_token) =>
      callToTheEnd("POST /v1/password-resets", {}, { code, new_password, guest_token }),
    );
    toast(t("The password of {0} is changed.", signedInPlayer()?.username ?? ""));
    redirect("/me");
  };
  return [
    h("h1", {}, t("Choose a new password")),
    h(
      "div",
      { class: "card narrow" },
      isRegistered() &&
        warning(
          t(
            "You are signed in as {0}. If this link is for another account, that one takes its place on this device.",
            signedInPlayer()?.username ?? "",
          ),
        ),
      form(t("Save"), save, newPasswordInput(), guest.field),
      note(link("/forgot", t("Ask for another link"))),
    ),
  ];
}
