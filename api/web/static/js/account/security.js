// The ways to sign in to an account, and its devices.

import { call } from "../lib/api.js";
import { confirmButton } from "../lib/dialog.js";
import { card, columns, h, link, list, note, row, stack } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { button, form } from "../lib/forms.js";
import { formatDate, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { redirect, reopenScreen } from "../lib/screen.js";
import { loadServer } from "../lib/server.js";
import { isRegistered } from "../lib/session.js";
import { currentPasswordInput, newPasswordInput } from "./credentials.js";
import { devicesCard } from "./devices.js";
import { goToProvider } from "./providers.js";

/** @param {boolean} hasPassword */
function passwordCard(hasPassword) {
  const change = async (/** @type {Record<string, string>} */ { current_password, new_password }) => {
    await call("POST /v1/me/password", {}, { current_password, new_password });
    toast(t("Your password is changed."));
    reopenScreen();
  };
  const label = hasPassword ? t("Change my password") : t("Set a password");
  return card(
    label,
    note(t("This signs out your other devices.")),
    form(label, change, hasPassword && currentPasswordInput("current_password"), newPasswordInput()),
    hasPassword && note(link("/forgot", t("Forgotten password"))),
  );
}

/** @param {Live<Api["SignInMethods"]>} methods @param {Api["Provider"][]} providers */
function identitiesCard(methods, providers) {
  /** @param {Api["Identity"]} identity */
  const identityLine = ({ id, provider, issuer, label, created_at }) => {
    const name = providers.find((offered) => offered.id === provider)?.name ?? issuer;
    const unlink = () => call("DELETE /v1/me/identities/{id}", { id }).then(() => methods.refresh());
    return h(
      "div",
      { class: "line", "data-identity": id },
      h(
        "span",
        {},
        h("strong", {}, name),
        h("small", {}, label),
        h("small", {}, provider ? formatDate(created_at) : t("No longer offered here")),
      ),
      confirmButton(t("Unlink"), t("You will no longer be able to sign in with {0}.", name), unlink),
    );
  };
  return card(
    t("Other ways to sign in"),
    part(methods, ({ identities }) => list(identities.map(identityLine))),
    row(providers.map(({ id, name }) => button(t("Link {0}", name), () => goToProvider(id, "/security")))),
  );
}

/** @type {Page} */
export default async function security() {
  if (!isRegistered()) return redirect("/sign-in?next=/security");
  const [{ providers }, methods, devices] = await Promise.all([
    loadServer(),
    Live.load(() => call("GET /v1/me/identities", {})),
    devicesCard(),
  ]);
  const hasOthers = providers.length + methods.value.identities.length > 0;
  return [
    h("h1", {}, t("Password and devices")),
    columns(stack(passwordCard(methods.value.has_password), hasOthers && identitiesCard(methods, providers)), devices),
  ];
}
