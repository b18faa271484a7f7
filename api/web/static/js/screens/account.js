// Registering and signing in.

import { call } from "../lib/api.js";
import { card, go, h, note } from "../lib/dom.js";
import { form, input, passwordInput } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { keep, keepPlayer, player, recall } from "../lib/storage.js";

/** @param {string} kind of password, for the browser's manager */
const credentials = (kind) => [
  input(t("Username"), "username", {
    required: true,
    minlength: 3,
    maxlength: 32,
    autocomplete: "username",
    autocapitalize: "none",
  }),
  passwordInput("password", kind),
];

/** @param {Record<string, string>} values */
async function register({ username, password }) {
  if (player()?.guest) keepPlayer(await call("POST /v1/me/registration", {}, { username, password }));
  else keep("grant", await call("POST /v1/players", {}, { username, password, signup_code: recall("signupCode") ?? undefined }));
}

/** @param {Record<string, string>} values */
async function signIn({ username, password }) {
  keep("grant", await call("POST /v1/sessions", {}, { username, password }));
  keep("subscription", null);
}

/** @type {Page} */
export default async function account({ query }) {
  const guest = player()?.guest;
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
        form(t("Register"), (values) => register(values).then(() => go(query.get("next") ?? "/me")), credentials("new-password")),
      ),
      card(
        t("Sign in"),
        guest && note(t("The games that you played as a guest will stay behind.")),
        form(t("Sign in"), (values) => signIn(values).then(() => go(query.get("next") ?? "/")), credentials("current-password")),
      ),
    ),
  ];
}
