// What the service worker makes of a push. Chromium is handed each one directly, in place of its push service.

import assert from "node:assert/strict";
import { on } from "node:events";
import { test } from "node:test";
import { server } from "./server.js";
import { newPage, openScreen, phone } from "./support.js";

await server.start();

async function findRegistration(session) {
  const updates = on(session, "ServiceWorker.workerRegistrationUpdated", { signal: AbortSignal.timeout(30_000) });
  await session.send("ServiceWorker.enable");
  for await (const [{ registrations }] of updates) if (registrations.length) return registrations[0].registrationId;
}

async function phoneWithWorker() {
  const page = await newPage({ ...phone, locale: "fr-CA", serviceWorkers: "allow", permissions: ["notifications"] });
  await openScreen(page, "/");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const session = await page.context().newCDPSession(page);
  const registrationId = await findRegistration(session);
  await session.send("BackgroundService.setRecording", { service: "pushMessaging", shouldRecord: true });
  await session.send("BackgroundService.startObserving", { service: "pushMessaging" });

  return {
    worker: page.context().serviceWorkers()[0],
    /** Waits until the worker has handled them all. Polling with getNotifications would lose some: see worker.js. */
    async push(...messages) {
      const events = on(session, "BackgroundService.backgroundServiceEventReceived", { signal: AbortSignal.timeout(30_000) });
      const target = { origin: server.url, registrationId };
      for (const message of messages)
        await session.send("ServiceWorker.deliverPushMessage", { ...target, data: JSON.stringify(message) });
      let handled = 0;
      for await (const [{ backgroundServiceEvent }] of events) {
        if (backgroundServiceEvent.eventName === "Push event completed") handled += 1;
        if (handled === messages.length) break;
      }
    },
    shown: (...fields) =>
      page.evaluate(async (fields) => {
        const notifications = await (await navigator.serviceWorker.ready).getNotifications();
        return notifications.map((notification) => fields.map((field) => notification[field])).sort();
      }, fields),
  };
}

const inGame = (type, id) => ({ type, data: { game_id: id } });
const inLeague = (type, round, table) => ({
  type,
  data: { league_name: "Club", season_id: "S", season_name: "Hiver", round, table },
});

test("the service worker shows pushed notifications, of a game and of a league", async () => {
  const { push, shown } = await phoneWithWorker();
  const cases = [
    [inGame("game.your_turn", "G"), "C’est votre tour", "", "G"],
    [inLeague("round.seated", 1, "4"), "Vous êtes à la table 4", "Club · Hiver · Ronde 1", "/seasons/S/rounds/1/tables/4"],
    [
      inLeague("round.seated", 2, null),
      "Vous avez une exemption pour cette ronde",
      "Club · Hiver · Ronde 2",
      "/seasons/S/rounds/2",
    ],
    [
      inLeague("report.waiting", 3, "A/B"),
      "Confirmez les totaux de la table A/B",
      "Club · Hiver · Ronde 3",
      "/seasons/S/rounds/3/tables/A%2FB",
    ],
    [inLeague("season.finished", null, null), "La saison est terminée : voyez qui l’emporte", "Club · Hiver", "/seasons/S"],
  ];
  await push(...cases.map(([message]) => message));
  assert.deepEqual(await shown("title", "body", "tag"), cases.map(([, ...expected]) => expected).sort());
});

test("a reminder replaces the notice of its game, and alerts again", async () => {
  const { push, shown } = await phoneWithWorker();
  await push(inGame("game.your_turn", "G"));
  await push(inGame("game.reminder", "G"));
  assert.deepEqual(await shown("title", "renotify"), [["Votre tour va bientôt expirer", true]]);
});

test("a browser without renotify closes the earlier notice, so that the reminder alerts", async () => {
  const { push, worker } = await phoneWithWorker();
  await worker.evaluate(() => {
    delete Notification.prototype.renotify;
    self.closedTitles = [];
    Notification.prototype.close = function () {
      self.closedTitles.push(this.title);
    };
  });
  await push(inGame("game.your_turn", "G"));
  await push(inGame("game.reminder", "G"));
  assert.deepEqual(await worker.evaluate(() => self.closedTitles), ["C’est votre tour"]);
});

test("a phone that comes back online keeps every push of the burst", async () => {
  const { push, shown } = await phoneWithWorker();
  const games = Array.from({ length: 40 }, (_, i) => `game-${i}`);
  await push(...games.map((id) => inGame("game.your_turn", id)));
  assert.deepEqual((await shown("tag")).flat(), games.sort());
});
