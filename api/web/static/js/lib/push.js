// The service worker, through which notifications come.

import { language, loadAllPhrases } from "./i18n.js";
import { navigate } from "./screen.js";
import { signedInPlayer } from "./session.js";
import { readStored } from "./storage.js";

const checkEveryMs = 3_600_000;

export function registerServiceWorker() {
  const url = `/worker.js?language=${language}`;
  const trusted = globalThis.trustedTypes?.createPolicy("worker", { createScriptURL: () => url }).createScriptURL(url);
  navigator.serviceWorker?.register(trusted ?? url).catch(() => {}); // the client works without it
  navigator.serviceWorker?.addEventListener("message", ({ data }) => navigate(data.path)); // a notification was tapped
}

/** A subscription can die without a word, so it is checked at the start, and now and then while the page lives. */
export function keepPushWorking() {
  let checked = { at: 0, player: "" };
  const check = async () => {
    const player = signedInPlayer()?.id ?? "";
    const isDue = checked.player !== player || Date.now() - checked.at > checkEveryMs;
    if (document.hidden || !readStored("subscription") || !isDue) return;
    await loadAllPhrases();
    await (await import("./subscription.js")).renewSubscription();
    checked = { at: Date.now(), player };
  };
  const tryCheck = () => check().catch(() => {}); // the next screen tries again
  document.addEventListener("visibilitychange", tryCheck);
  addEventListener("shown", tryCheck);
}
