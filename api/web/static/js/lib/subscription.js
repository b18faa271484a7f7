// This browser's push subscription: making it, ending it, and replacing one that has died.

import { call } from "./api.js";
import { showFailure } from "./feedback.js";
import { t } from "./i18n.js";
import { Watched } from "./parts.js";
import { signedInPlayer } from "./session.js";
import { readStored, writeStored } from "./storage.js";

/** Tells the settings screen that the stored subscription has changed. */
export const subscriptionChanges = new Watched(null);

/** @param {string | null} id */
function store(id) {
  writeStored("subscription", id);
  subscriptionChanges.notify();
}

/** Why this device cannot be notified, or null if it can. */
export function pushObstacle() {
  if (!isSecureContext) return t("Notifications, and installing Valyum as an app, need HTTPS. This server is on plain HTTP.");
  if ("PushManager" in globalThis && "serviceWorker" in navigator) return null;
  const advice = t("This browser cannot receive notifications here. On an iPhone, add Valyum to the home screen first.");
  return signedInPlayer()?.guest
    ? `${advice} ${t("Register before you do: that app starts empty, without your games.")}`
    : advice;
}

/** Returns false if the browser's push service refuses. Any earlier subscription goes, since it may be dead or for another key. */
async function subscribeAnew() {
  const { pushManager } = await navigator.serviceWorker.ready;
  const { public_key } = await call("GET /v1/push-key", {});
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: public_key }).catch(() => null);
  if (!subscription) return false;
  const { endpoint = "", keys = {} } = subscription.toJSON();
  const { id } = await call("POST /v1/me/push-subscriptions", {}, { endpoint, keys: { p256dh: keys.p256dh, auth: keys.auth } });
  const old = readStored("subscription");
  writeStored("pushEndpoint", endpoint);
  store(id);
  if (old && old !== id) await call("DELETE /v1/me/push-subscriptions/{id}", { id: old });
  return true;
}

export async function subscribe() {
  const permission = await Notification.requestPermission();
  if (permission !== "granted") throw new Error(t("Your browser does not allow notifications from this site."));
  if (!(await subscribeAnew())) throw new Error(t("Your browser could not reach its notification service. Try again later."));
}

export async function unsubscribe() {
  await call("DELETE /v1/me/push-subscriptions/{id}", { id: readStored("subscription") ?? "" });
  store(null);
}

async function renew() {
  const id = readStored("subscription");
  if (!id || pushObstacle()) return;
  if (Notification.permission === "granted") {
    const { items } = await call("GET /v1/me/push-subscriptions", {});
    const own = await (await navigator.serviceWorker.ready).pushManager.getSubscription();
    const isAlive =
      items.some((listed) => listed.id === id) && own && own.endpoint === (readStored("pushEndpoint") ?? own.endpoint);
    if (isAlive || (await subscribeAnew())) return;
  }
  await unsubscribe();
  showFailure(t("Notifications have stopped on this device. You can turn them on again under Me."));
}

/** @type {Promise<void> | null} */
let renewing = null;

/** Replaces a subscription that the server or the browser has dropped, or else turns it off and says so. */
export const renewSubscription = () => (renewing ??= renew().finally(() => (renewing = null)));
