// The screen for the link that confirms an e-mail address. Scanners open links, so it waits for its button.

import { call } from "../lib/api.js";
import { h, link, replace, row } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { t } from "../lib/i18n.js";

/** @type {Page} */
export default async function confirmEmail({ params: [code] }) {
  const confirm = async () => {
    await call("POST /v1/email-verifications", {}, { code });
    replace(content, [h("p", { role: "status" }, t("Your address is confirmed.")), row(link("/", t("Play"), "button primary"))]);
  };
  const content = h(
    "div",
    { class: "card narrow" },
    h("p", {}, t("Confirm only if the account named in the e-mail is yours.")),
    form(t("Confirm my address"), confirm),
  );
  return [h("h1", {}, t("E-mail address")), content];
}
