// The player's e-mail address, and which mail they get.

/** @import { Save } from "../lib/edit-form.js" */
import { call } from "../lib/api.js";
import { confirmButton } from "../lib/dialog.js";
import { card, h, note, row, warning } from "../lib/dom.js";
import { EditForm } from "../lib/edit-form.js";
import { toast } from "../lib/feedback.js";
import { checkbox, collapsible, form } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { currentPasswordInput, emailInput } from "./credentials.js";

/** @type {[keyof Api["Mailings"], string][]} */
export const mailings = [
  ["invitation", t("Invitations to games")],
  ["reminder", t("A reminder before a deadline")],
  ["league", t("News of my leagues")],
  ["digest", t("Turns that wait for me, at most once a day")],
];

/** @param {Api["Mailings"]} wanted */
function choicesForm(wanted) {
  /** @type {Save} */
  const save = async (_, changes) => {
    const mail = Object.fromEntries(Object.entries(changes).map(([kind, ticked]) => [kind, Boolean(ticked)]));
    await call("PATCH /v1/me", {}, { mail });
  };
  return new EditForm(
    { draft: "mail", save },
    mailings.map(([kind, label]) => checkbox(label, kind, wanted[kind])),
  ).element;
}

/** @param {Live<Api["EmailState"]>} state @param {boolean} hasPassword */
function addressForm(state, hasPassword) {
  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  const send = async ({ email, password }, element) => {
    state.set(await call("PUT /v1/me/email", {}, { email, password }));
    element.reset();
    toast(state.value.pending_email ? t("The link is on its way.") : t("That is your address already."));
  };
  const section = collapsible(
    part(
      state,
      ({ email, pending_email }) => (email || pending_email ? t("Change my address") : t("Add an address")),
      h("span", {}),
    ),
    form(t("Send me a link"), send, emailInput(), hasPassword && currentPasswordInput("password")),
  );
  section.open = !state.value.email && !state.value.pending_email;
  return section;
}

/** @param {Api["Account"]} me */
export async function emailCard(me) {
  if (me.guest) return card(t("E-mail"), note(t("Register to get reminders by e-mail.")));
  const [state, methods] = await Promise.all([Live.load(() => call("GET /v1/me/email", {})), call("GET /v1/me/identities", {})]);
  // The link may be opened on another device.
  state.follow({ seconds: 10 });
  const remove = () => call("DELETE /v1/me/email", {}).then(() => state.refresh());
  const summary = part(state, ({ email, pending_email }) => [
    email ? h("p", {}, h("strong", {}, email)) : note(t("With an address you can recover your password, and get reminders.")),
    note(t("Nobody else sees it.")),
    pending_email && warning(t("To confirm {0}, open the link that was sent there.", pending_email)),
    pending_email && note(t("If it is mistyped, enter the right address below, which cancels that link.")),
    (email || pending_email) &&
      row(confirmButton(t("Remove my address"), t("You will get no e-mail, and cannot recover your password by it."), remove)),
  ]);
  const choices = choicesForm(me.mail);
  state.watch(({ email }) => (choices.hidden = !email));
  return card(t("E-mail"), summary, addressForm(state, methods.has_password), choices);
}
