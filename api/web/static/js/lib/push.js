// Web Push, through the service worker.

import { call } from "./api.js";
import { language, t } from "./i18n.js";
import { navigate } from "./screen.js";
import { readStored, writeStored } from "./storage.js";

export function registerServiceWorker() {
  const url = `/worker.js?language=${language}`;
  const trusted = globalThis.trustedTypes?.createPolicy("worker", { createScriptURL: () => url }).createScriptURL(url);
  navigator.serviceWorker?.register(trusted ?? url).catch(() => {}); // the client works without it
  navigator.serviceWorker?.addEventListener("message", ({ data }) => navigate(data.path)); // a notification was tapped
}

/** Why this device cannot be notified, or null if it can. */
export function pushObstacle() {
  if (!isSecureContext) return t("Notifications, and installing Valyum as an app, need HTTPS. This server is on plain HTTP.");
  if ("PushManager" in globalThis && "serviceWorker" in navigator) return null;
  return t("This browser cannot receive notifications here. On an iPhone, add Valyum to the home screen first.");
}

export async function subscribe() {
  const permission = await Notification.requestPermission();
  if (permission !== "granted") throw new Error(t("Your browser does not allow notifications from this site."));
  const { pushManager } = await navigator.serviceWorker.ready;
  const { public_key } = await call("GET /v1/push-key", {});
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: public_key });
  const { endpoint = "", keys = {} } = subscription.toJSON();
  const { id } = await call("POST /v1/me/push-subscriptions", {}, { endpoint, keys: { p256dh: keys.p256dh, auth: keys.auth } });
  writeStored("subscription", id);
}

export async function unsubscribe() {
  await call("DELETE /v1/me/push-subscriptions/{id}", { id: readStored("subscription") ?? "" });
  writeStored("subscription", null);
}
