// Coming back from an OpenID provider, to sign in, to register, or to link it to the account that is signed in.

import { call, callToTheEnd } from "../lib/api.js";
import { h, link, note, row } from "../lib/dom.js";
import { errorMessage, toast } from "../lib/feedback.js";
import { button, form } from "../lib/forms.js";
import { ApiError } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { redirect } from "../lib/screen.js";
import { loadServer, operatorLinks } from "../lib/server.js";
import { isRegistered, signedInPlayer, storePlayer, storeSession } from "../lib/session.js";
import { readStored, writeStored } from "../lib/storage.js";
import { currentPasswordInput, prepareSignIn, usernameInput, whyNotRegister } from "./credentials.js";
import { goToProvider } from "./providers.js";

/**
 * @typedef {object} Arrival
 * @property {string} attempt
 * @property {string} next
 * @property {boolean} leavesGuest
 * @property {string} name the provider's
 * @property {Api["VerifiedIdentity"]} identity
 * @property {Api["ServerInfo"]} server
 */

/** @param {string} title @param {Child[]} content */
const screen = (title, ...content) => [h("h1", {}, title), h("div", { class: "card narrow" }, content)];

/** @param {Arrival} arrival */
function finish({ next }) {
  writeStored("outside", null);
  redirect(next);
}

/** @param {Arrival} arrival */
async function signInStep(arrival) {
  const { attempt, identity } = arrival;
  const guest = await prepareSignIn(!arrival.leavesGuest);
  const submit = async (/** @type {Record<string, string>} */ values) => {
    await guest.signIn(values, (guest_token) => callToTheEnd("POST /v1/outside-sign-ins/session", {}, { attempt, guest_token }));
    finish(arrival);
  };
  if (!guest.field) return submit({});
  return screen(t("Sign in"), form(t("Sign in as {0}", identity.username), submit, guest.field));
}

/** @param {Arrival} arrival */
function registerStep(arrival) {
  const { attempt, name, identity, next, server } = arrival;
  const obstacle = whyNotRegister(server);
  const submit = async (/** @type {Record<string, string>} */ { username }) => {
    if (signedInPlayer()) {
      storePlayer(await callToTheEnd("POST /v1/me/identities", {}, { attempt, username }));
    } else {
      const signup_code = readStored("signupCode") ?? undefined;
      storeSession(await callToTheEnd("POST /v1/outside-sign-ins/registration", {}, { attempt, username, signup_code }));
    }
    finish(arrival);
  };
  return screen(
    t("Register"),
    h("p", {}, t("No account here is linked to that {0} sign-in.", name), " ", obstacle || t("Choose a username to make one.")),
    !obstacle && form(t("Register"), submit, usernameInput(identity.suggested_username)),
    note(
      t("If you already have an account, sign in to it first, and link {0} under Me.", name),
      " ",
      link(`/sign-in?${new URLSearchParams({ next })}`, t("Sign in")),
    ),
    operatorLinks(server),
  );
}

/** @param {Arrival} arrival */
async function linkStep(arrival) {
  const { attempt, name, identity } = arrival;
  const back = row(link("/security", t("Go back")));
  if (identity.username && identity.username !== signedInPlayer()?.username)
    return screen(
      t("Link {0}", name),
      h(
        "p",
        { role: "alert" },
        t("That sign-in belongs to the account {0}. To link another, sign out at {1} first.", identity.username, name),
      ),
      back,
    );
  const { has_password: hasPassword } = await call("GET /v1/me/identities", {});
  const submit = async (/** @type {Record<string, string>} */ { password }) => {
    await call("POST /v1/me/identities", {}, { attempt, password });
    toast(t("You can now sign in with {0}.", name));
    finish(arrival);
  };
  const source = identity.label ? `${name} (${identity.label})` : name;
  return screen(
    t("Link {0}", name),
    h("p", {}, t("Let {0} sign in to your account {1}?", source, signedInPlayer()?.username ?? "")),
    form(t("Link {0}", name), submit, hasPassword && currentPasswordInput("password")),
    back,
  );
}

/** @type {Page} */
export default async function outside({ params: [provider], query }) {
  const [begun, server] = [readStored("outside"), await loadServer()];
  const name = server.providers.find(({ id }) => id === provider)?.name;
  const back = isRegistered() ? "/security" : "/sign-in";
  const failure = (/** @type {string} */ message) =>
    screen(
      t("Sign in"),
      h("p", { role: "alert" }, message),
      row(name && button(t("Start again"), () => goToProvider(provider, begun?.next ?? "/")), link(back, t("Go back"), "button")),
    );
  if (!begun && isRegistered()) return redirect("/"); // they have come back through their history
  // The answer must be to what this browser asked, for this player, or someone could slip in a sign-in of their own.
  const player = isRegistered() ? signedInPlayer()?.id : undefined;
  if (!name || begun?.provider !== provider || begun.state !== query.get("state") || begun.player !== player)
    return failure(t("This sign-in was not begun in this browser, or another has replaced it."));
  const code = query.get("code");
  if (!code) {
    const why = query.get("error") ?? "access_denied";
    const detail = why === "access_denied" ? "" : t("Tell whoever runs this server that it answered: {0}", why);
    return failure(`${t("{0} did not sign you in.", name)} ${detail}`);
  }
  try {
    const identity = await call("POST /v1/outside-sign-ins/verification", {}, { attempt: begun.attempt, code });
    const step = player ? linkStep : identity.username ? signInStep : registerStep;
    return await step({ ...begun, name, identity, server });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return failure(errorMessage(error));
  }
}
