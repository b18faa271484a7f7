// Keeping a push subscription alive. A browser's push service is on the internet, so PushManager is replaced; nothing is pushed.

import assert from "node:assert/strict";
import { createECDH } from "node:crypto";
import { test } from "node:test";
import { guest, pageOf, registered, signIn } from "./fixtures.js";
import { api, server } from "./server.js";
import { clickButton, openScreen, phone, storedGrant, waitForText } from "./support.js";

await server.start("--push-hosts", "push.invalid");

function replacePushManager(p256dh) {
  const current = (endpoint = localStorage.endpoint) =>
    endpoint && {
      endpoint,
      toJSON: () => ({ endpoint, keys: { p256dh, auth: "A".repeat(22) } }),
      unsubscribe: async () => delete localStorage.endpoint,
    };
  if (!location.host) return;
  PushManager.prototype.getSubscription = async () => current() ?? null;
  PushManager.prototype.subscribe = async () => {
    if (localStorage.serviceIsDown) throw new DOMException("Registration failed", "AbortError");
    return current((localStorage.endpoint ??= `https://push.invalid/${crypto.randomUUID()}`));
  };
}

test("a dead subscription is replaced, or else shown as off", async () => {
  await registered("ann");
  const page = await pageOf(await guest("Visitor"), null, { ...phone, serviceWorkers: "allow", permissions: ["notifications"] });
  await page.addInitScript(replacePushManager, createECDH("prime256v1").generateKeys("base64url"));
  const call = async (...request) => api((await storedGrant(page)).access_token, ...request);
  const listed = async () => (await call("GET", "/me/push-subscriptions")).items.map(({ id }) => id);
  const stored = () => page.evaluate(() => JSON.parse(localStorage["valyum.subscription"]));
  const isRenewedAfter = async (death) => {
    const before = await stored();
    await death(before);
    await page.waitForFunction((old) => ![old, null].includes(JSON.parse(localStorage["valyum.subscription"])), before);
    for (let tries = 0; tries < 50 && (await listed()).length > 1; tries++) await page.waitForTimeout(100);
    assert.deepEqual(await listed(), [await stored()]);
  };
  await openScreen(page, "/me");
  await clickButton(page, "Turn on for this device");
  await waitForText(page, "Turn off on this device");

  await isRenewedAfter((id) => call("DELETE", `/me/push-subscriptions/${id}`).then(() => openScreen(page, "/"))); // as after a 410
  await isRenewedAfter(() => page.evaluate(() => delete localStorage.endpoint).then(() => openScreen(page, "/")));
  await isRenewedAfter(() => openScreen(page, "/sign-in").then(() => signIn(page, "ann")));

  await page.evaluate(() => Object.assign(localStorage, { endpoint: "https://push.invalid/other", serviceIsDown: true }));
  await openScreen(page, "/me");
  await waitForText(page, "Notifications have stopped on this device.");
  assert.deepEqual(await listed(), []);
  await clickButton(page, "Turn on for this device");
  await waitForText(page, "Your browser could not reach its notification service.");
});
