// The player's own settings.

import { call, download } from "../lib/api.js";
import { card, h, link, navigate, note, refresh, row } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import {
  button,
  checkbox,
  collapsible,
  confirmButton,
  fields,
  form,
  input,
  passwordInput,
  select,
  valueOf,
} from "../lib/forms.js";
import { formatDateTime, formatDuration, language, t } from "../lib/i18n.js";
import { canPush, subscribe, unsubscribe } from "../lib/push.js";
import { applyTheme, readStored, signedInPlayer, storePlayer, writeStored } from "../lib/storage.js";

/** @param {Api["AccountChanges"]} changes */
async function save(changes) {
  storePlayer(await call("PATCH /v1/me", {}, changes));
  toast(t("Saved."));
}

function clearSession() {
  writeStored("grant", null);
  writeStored("subscription", null);
  navigate("/");
}

function appearance() {
  /** @param {Event} event */
  const setLanguage = (event) => {
    writeStored("language", valueOf(event));
    location.reload();
  };
  /** @param {Event} event */
  const setTheme = (event) => {
    writeStored("theme", valueOf(event));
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

/** @param {Api["Account"]} me */
function notifications({ notifications: wanted }) {
  const on = readStored("subscription");
  return card(
    t("Notifications"),
    canPush()
      ? row(
          button(
            on ? t("Turn off on this device") : t("Turn on for this device"),
            () => (on ? unsubscribe() : subscribe()).then(refresh),
            { id: "push" },
          ),
        )
      : note(t("This browser cannot receive notifications here. On an iPhone, add Valyum to the home screen first.")),
    form(
      t("Save"),
      (v) =>
        save({
          notifications: {
            your_turn: !!v.your_turn,
            reminder: !!v.reminder,
            invitation: !!v.invitation,
            game_over: !!v.game_over,
          },
        }),
      checkbox(t("Your turn"), "your_turn", wanted.your_turn),
      checkbox(t("Time is running out"), "reminder", wanted.reminder),
      checkbox(t("Invitations"), "invitation", wanted.invitation),
      checkbox(t("A game is over"), "game_over", wanted.game_over),
    ),
  );
}

/** @param {Api["Vacation"]} vacation */
const vacationCard = ({ until, seconds_left }) =>
  card(
    t("Vacation"),
    note(
      t("A vacation stops your clocks in games of a day or more per turn. Left this year: {0}.", formatDuration(seconds_left)),
    ),
    until
      ? [
          h("p", {}, t("Until {0}", formatDateTime(until))),
          row(button(t("I am back"), () => call("DELETE /v1/me/vacation", {}).then(refresh))),
        ]
      : form(
          t("Start my vacation"),
          (v) => call("PUT /v1/me/vacation", {}, { until: v.until ? new Date(v.until).toISOString() : undefined }).then(refresh),
          input(t("Until (optional)"), "until", { type: "datetime-local" }),
        ),
  );

/** @param {Api["Account"]} me */
function accountCard(me) {
  /** @param {Record<string, string>} values */
  const changePassword = ({ current_password, new_password }) =>
    call("POST /v1/me/password", {}, { current_password, new_password }).then(() => toast(t("Saved.")));
  return card(
    t("Your account"),
    form(
      t("Save"),
      (v) => save({ name: v.name, invitations_from: v.following ? "following" : "anyone" }),
      input(t("Your name"), "name", { value: me.name, required: true, maxlength: 64 }),
      checkbox(t("Only players I follow may invite me"), "following", me.invitations_from === "following"),
    ),
    !me.guest &&
      collapsible(
        t("Change my password"),
        form(
          t("Change my password"),
          changePassword,
          input(t("Current password"), "current_password", {
            type: "password",
            required: true,
            autocomplete: "current-password",
          }),
          passwordInput("new_password", "new-password"),
        ),
      ),
    row(
      !me.guest && button(t("Sign out"), () => call("DELETE /v1/sessions/current", {}).then(clearSession)),
      button(t("Download my data"), () => download("GET /v1/me/export", {}, "valyum.json")),
      confirmButton(t("Delete my account"), t("You will leave your games, and your account will be gone for good."), () =>
        call("DELETE /v1/me", {}).then(clearSession),
      ),
    ),
  );
}

/** @type {Page} */
export default async function settings() {
  const [me, vacation] = signedInPlayer() ? await Promise.all([call("GET /v1/me", {}), call("GET /v1/me/vacation", {})]) : [];
  return [
    h("h1", {}, me?.name ?? t("Me")),
    row(
      me?.guest !== false && link("/account", t("Register or sign in"), "button primary"),
      me && [link(`/players/${me.id}`, t("My record"), "button"), link("/games", t("All my games"), "button")],
      link("/players", t("Players"), "button"),
    ),
    h("div", { class: "columns" }, me && vacation && [accountCard(me), notifications(me), vacationCard(vacation)], appearance()),
  ];
}
