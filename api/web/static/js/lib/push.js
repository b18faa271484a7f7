// Web Push, through the service worker.

import { call } from "./api.js";
import { language, t } from "./i18n.js";
import { readStored, writeStored } from "./storage.js";

export function registerServiceWorker() {
  const url = `/worker.js?language=${language}`;
  const trusted = globalThis.trustedTypes?.createPolicy("worker", { createScriptURL: () => url }).createScriptURL(url);
  navigator.serviceWorker?.register(trusted ?? url).catch(() => {}); // the client works without it
}

export const canPush = () => "PushManager" in globalThis && "serviceWorker" in navigator;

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
