// Screens that follow the server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { club, createGame, guest, pageOf, sendMove } from "./fixtures.js";
import { server } from "./server.js";
import { clickButton, desktop, newPage, openScreen, phone, waitForText } from "./support.js";

await server.start();

const serverError = (route) => route.fulfill({ status: 500, contentType: "text/plain", body: "broken" });

/** A headless browser never hides a tab by itself. */
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("a game says when a read has failed, and goes on following", async () => {
  const ann = await guest("Ann");
  let game = await createGame(ann);
  const page = await pageOf(ann, `/games/${game.id}`);
  await page.route(`**/games/${game.id}?`, serverError);
  game = await sendMove(ann, game, "rolls");
  await waitForText(page, "What you see may be out of date.");
  await page.unrouteAll();
  await waitForText(page, "Throw again (2 left)");
  assert.equal(await page.innerText("#trouble"), "");
  await sendMove(ann, game, "rolls");
  await waitForText(page, "Throw again (1 left)");
});

test("a game whose stream is refused says so, and is polled instead", async () => {
  const ann = await guest("Ann");
  const game = await createGame(ann);
  const page = await pageOf(ann);
  await page.route("**/stream?*", serverError);
  await openScreen(page, `/games/${game.id}`);
  await sendMove(ann, game, "rolls");
  await waitForText(page, "Throw again (2 left)");
  await waitForText(page, "Live updates are interrupted.");
  await page.unrouteAll();
  await page.locator("#trouble:empty").waitFor({ state: "attached" });
});

test("a move that lands while the game's screen loads is shown", async () => {
  const ann = await guest("Ann");
  const game = await createGame(ann);
  const page = await pageOf(ann);
  const moveFirst = (route) => sendMove(ann, game, "rolls").then(() => route.continue());
  await page.route("**/events?*", moveFirst, { times: 1 });
  await openScreen(page, `/games/${game.id}`);
  await waitForText(page, "Throw again (2 left)");
});

test("the big screen says when it is out of date, and recovers", async () => {
  const { season, seat, saveScores } = await club("AB", { visibility: "public" });
  const round = await seat(["AB"]);
  const page = await newPage(desktop);
  await page.clock.install();
  await openScreen(page, `${season}/hall`);
  await page.route("**/standings?*", serverError);
  await page.clock.fastForward(10_000);
  await waitForText(page, "What you see may be out of date.");
  await saveScores(round, 1, { A: 150, B: 200 });
  await page.unrouteAll();
  await page.clock.fastForward(10_000);
  await page.locator(".leader", { hasText: "B" }).waitFor();
  assert.equal(await page.innerText("#trouble"), "");
});

test("hidden tabs give up their streams, and catch up when they are shown", async () => {
  const ann = await guest("Ann");
  const game = await createGame(ann);
  const first = await pageOf(ann);
  let page = first;
  for (let tab = 0; tab < 7; tab++) {
    await Promise.all([page.waitForResponse(/\/stream\?/), openScreen(page, `/games/${game.id}`)]);
    await setHidden(page, true);
    page = await first.context().newPage();
  }
  await openScreen(page, `/games/${game.id}`);
  await clickButton(page, "Throw the dice");
  await waitForText(page, "Throw again (2 left)");
  assert.equal(await first.innerText("#throw"), "Throw the dice");
  await setHidden(first, false);
  await waitForText(first, "Throw again (2 left)");
});

test("a notification opens its game, or its league’s screen, in the window that is there", async () => {
  const ann = await guest("Ann");
  const game = await createGame(ann);
  const page = await pageOf(ann, "/rules", { ...phone, serviceWorkers: "allow", permissions: ["notifications"] });
  await page.evaluate(() => navigator.serviceWorker.ready);
  const [worker] = page.context().serviceWorkers();
  const tapNotification = (tag) => {
    const tap = Object.assign(new Event("notificationclick"), {
      notification: { tag, close() {} },
      waitUntil: (work) => work.catch(() => {}),
    });
    self.dispatchEvent(tap);
  };
  await worker.evaluate(tapNotification, game.id);
  await page.waitForURL(`**/#/games/${game.id}`);
  await worker.evaluate(tapNotification, "/seasons/S/rounds/1/tables/4");
  await page.waitForURL("**/#/seasons/S/rounds/1/tables/4");
  assert.equal(page.context().pages().length, 1);
});

test("a countdown ticks, and says when the time is up", async () => {
  const ann = await guest("Ann");
  const game = await createGame(ann, { turn_seconds: 3600 });
  const page = await pageOf(ann);
  await page.clock.install();
  await page.route("**/stream-tickets?", () => {}); // an answer would set the clock right again
  await openScreen(page, `/games/${game.id}`);
  await page.route("**/v1/**", () => {});
  await page.clock.fastForward("30:00");
  await waitForText(page, "30 minutes left");
  await page.clock.fastForward("31:00");
  await waitForText(page, "Time is up");
});
