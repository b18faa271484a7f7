// The screen for an admin's sign-up link, on a server that takes new players only by invitation.

import { h, link, note, row } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { writeStored } from "../lib/storage.js";

/** @type {Page} */
export default async function signup({ params: [code] }) {
  writeStored("signupCode", code);
  return [
    h("h1", {}, t("You are invited")),
    note(t("Playing as a guest uses the invitation too. You can register later, on the same device.")),
    row(link("/account", t("Register"), "button primary"), link("/", t("Play"), "button")),
  ];
}
