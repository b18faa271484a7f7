// The player's own settings.

/** @import { Save } from "../lib/edit-form.js" */
import { isOrganiser } from "../league/common.js";
import { call, download, fetchAllPages } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { card, columns, h, link, note, row, warning } from "../lib/dom.js";
import { discardMyDrafts } from "../lib/drafts.js";
import { EditForm } from "../lib/edit-form.js";
import { button, checkbox, fields, form, input, select, targetValue } from "../lib/forms.js";
import { nameInput, registerNudge } from "../lib/guests.js";
import { formatDateTime, formatDuration, formatList, language, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { navigate } from "../lib/screen.js";
import { loadServer, operatorLinks } from "../lib/server.js";
import { attemptAsPlayer, isRegistered, signedInPlayer, storePlayer, storeSession } from "../lib/session.js";
import { readStored, writeStored } from "../lib/storage.js";
import { pushObstacle, renewSubscription, subscribe, subscriptionChanges, unsubscribe } from "../lib/subscription.js";
import { applyTheme } from "../lib/theme.js";
import { emailCard } from "./email.js";

/** @param {Live<Api["Account"]>} me @param {Api["AccountChanges"]} changes */
async function saveAccount(me, changes) {
  me.set(await call("PATCH /v1/me", {}, changes));
  storePlayer(me.value);
}

function clearSession() {
  storeSession(null);
  navigate("/");
}

function appearance() {
  /** @param {Event} event */
  const setLanguage = async (event) => {
    const chosen = /** @type {Api["Language"]} */ (targetValue(event));
    writeStored("language", chosen);
    // Mail follows the choice. One attempt will do, since the screens must change language without the network too.
    if (isRegistered()) await attemptAsPlayer("/v1/me", { method: "PATCH", body: { language: chosen } });
    location.reload();
  };
  /** @param {Event} event */
  const setTheme = (event) => {
    writeStored("theme", targetValue(event));
    applyTheme();
  };
  return card(
    t("This device"),
    fields(
      select(
        t("Language"),
        "language",
        [
          ["en", "English"],
          ["fr", "Français"],
        ],
        language,
        { onchange: setLanguage },
      ),
      select(
        t("Theme"),
        "theme",
        [
          ["", t("Automatic")],
          ["light", t("Light")],
          ["dark", t("Dark")],
        ],
        readStored("theme"),
        { onchange: setTheme },
      ),
    ),
  );
}

function pushSwitch() {
  renewSubscription().catch(() => {}); // it is checked again at the next visit
  return part(subscriptionChanges, () =>
    row(
      readStored("subscription")
        ? button(t("Turn off on this device"), unsubscribe, { id: "push" })
        : button(t("Turn on for this device"), subscribe, { id: "push" }),
    ),
  );
}

/** @param {Live<Api["Account"]>} me @param {Api["ServerInfo"]} server */
function notificationsCard(me, server) {
  const wanted = me.value.notifications;
  const obstacle = server.web_push ? pushObstacle() : t("This server sends no notifications to browsers.");
  /** @type {Save} */
  const save = (_, changes) =>
    saveAccount(me, {
      notifications: Object.fromEntries(Object.entries(changes).map(([kind, ticked]) => [kind, Boolean(ticked)])),
    });
  const choices = new EditForm(
    { draft: "notifications", save },
    checkbox(t("Your turn"), "your_turn", wanted.your_turn),
    checkbox(t("Time is running out"), "reminder", wanted.reminder),
    checkbox(t("Invitations"), "invitation", wanted.invitation),
    checkbox(t("A game is over"), "game_over", wanted.game_over),
    checkbox(t("My table in a league’s round"), "seated", wanted.seated),
    checkbox(t("Totals reported at my table, and disputes"), "report", wanted.report),
    checkbox(t("A season is over"), "season_finished", wanted.season_finished),
  );
  return card(t("Notifications"), obstacle ? note(obstacle) : pushSwitch(), choices.element);
}

/** @param {Live<Api["Vacation"]>} vacation */
function vacationCard(vacation) {
  const start = async (/** @type {Record<string, string>} */ { until }) => {
    await call("PUT /v1/me/vacation", {}, { until: until ? new Date(until).toISOString() : undefined });
    await vacation.refresh();
  };
  const end = () => call("DELETE /v1/me/vacation", {}).then(() => vacation.refresh());
  const startForm = form(t("Start my vacation"), start, input(t("Until (optional)"), "until", { type: "datetime-local" }));
  vacation.watch(({ until }) => (startForm.hidden = Boolean(until)));
  const state = part(vacation, ({ until, seconds_left }) => [
    note(
      t("A vacation stops your clocks in games of a day or more per turn. Left this year: {0}.", formatDuration(seconds_left)),
    ),
    until && [h("p", {}, t("Until {0}", formatDateTime(until))), row(button(t("I am back"), end))],
  ]);
  return card(t("Vacation"), state, startForm);
}

async function deleteAccount() {
  const leagues = await fetchAllPages("GET /v1/leagues", {});
  const orphans = leagues.filter((league) => isOrganiser(league) && league.organiser_ids.length === 1).map(({ name }) => name);
  await ask(t("You will leave your games, and your account will be gone for good."), t("Delete my account"), {
    content:
      orphans.length > 0 &&
      warning(t("You are the only organiser of {0}. Add another first, or nobody will be able to run it.", formatList(orphans))),
  });
  await call("DELETE /v1/me", {});
  discardMyDrafts();
  clearSession();
}

/** @param {Live<Api["Account"]>} me */
function accountCard(me) {
  const { guest, username, name, invitations_from } = me.value;
  /** @type {Save} */
  const save = async (values, changes) => {
    const chosen = values.following ? "following" : "anyone";
    await saveAccount(me, { name: changes.name, invitations_from: "following" in changes ? chosen : undefined });
    return { ...values, name: me.value.name };
  };
  const details = new EditForm(
    { draft: "account", save },
    nameInput(name),
    checkbox(t("Only players I follow may invite me"), "following", invitations_from === "following"),
  );
  return card(
    t("Your account"),
    guest ? registerNudge() : h("p", {}, t("Your username, to sign in and to be invited:"), " ", h("strong", {}, username)),
    details.element,
    row(
      !guest && link("/security", t("Password and devices"), "button"),
      !guest && button(t("Sign out"), () => call("DELETE /v1/sessions/current", {}).then(clearSession)),
      button(t("Download my data"), () => download("GET /v1/me/export", {}, "valyum.json")),
      button(t("Delete my account"), deleteAccount, { class: "danger" }),
    ),
  );
}

/** @type {Page} */
export default async function settings() {
  const [server, me, vacation] = await Promise.all([
    loadServer(),
    signedInPlayer() && Live.load(() => call("GET /v1/me", {})),
    signedInPlayer() && Live.load(() => call("GET /v1/me/vacation", {})),
  ]);
  const email = me && server.email && (await emailCard(me.value));
  return [
    me ? part(me, ({ name }) => name, h("h1", {})) : h("h1", {}, t("Me")),
    row(
      !isRegistered() && [link("/account", t("Register"), "button primary"), link("/sign-in", t("Sign in"), "button")],
      me && [link(`/players/${me.value.id}`, t("My record"), "button"), link("/games", t("All my games"), "button")],
      link("/players", t("Players"), "button"),
      me?.value.admin && link("/admin", t("Admin"), "button"),
    ),
    columns(me && vacation && [accountCard(me), email, notificationsCard(me, server), vacationCard(vacation)], appearance()),
    operatorLinks(server),
  ];
}
