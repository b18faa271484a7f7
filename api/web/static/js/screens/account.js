// Registering and signing in.

import { call } from "../lib/api.js";
import { card, h, navigate, note } from "../lib/dom.js";
import { form, input, passwordInput } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { readStored, signedInPlayer, storePlayer, writeStored } from "../lib/storage.js";

/** @param {string} autocomplete "new-password" or "current-password", for password managers */
const credentials = (autocomplete) => [
  input(t("Username"), "username", {
    required: true,
    minlength: 3,
    maxlength: 32,
    autocomplete: "username",
    autocapitalize: "none",
  }),
  passwordInput("password", autocomplete),
];

/** @param {Record<string, string>} values */
async function register({ username, password }) {
  if (signedInPlayer()?.guest) {
    storePlayer(await call("POST /v1/me/registration", {}, { username, password }));
  } else {
    const signup_code = readStored("signupCode") ?? undefined;
    writeStored("grant", await call("POST /v1/players", {}, { username, password, signup_code }));
  }
}

/** @param {Record<string, string>} values */
async function signIn({ username, password }) {
  writeStored("grant", await call("POST /v1/sessions", {}, { username, password }));
  writeStored("subscription", null);
}

/** @type {Page} */
export default async function account({ query }) {
  const guest = signedInPlayer()?.guest;
  return [
    h("h1", {}, t("Your account")),
    h(
      "div",
      { class: "columns" },
      card(
        t("Register"),
        note(
          guest
            ? t("You keep your games, and your scores go on the boards.")
            : t("Be listed on the boards, and play from any device."),
        ),
        form(
          t("Register"),
          (values) => register(values).then(() => navigate(query.get("next") ?? "/me")),
          credentials("new-password"),
        ),
      ),
      card(
        t("Sign in"),
        guest && note(t("The games that you played as a guest will stay behind.")),
        form(
          t("Sign in"),
          (values) => signIn(values).then(() => navigate(query.get("next") ?? "/")),
          credentials("current-password"),
        ),
      ),
    ),
  ];
}
