// Tables, tabs and dates, as a phone shows them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, club, createGame, pageOf, playTurns, registered } from "./fixtures.js";
import { api, server } from "./server.js";
import { clickButton, newPage, openScreen, phone, waitForText } from "./support.js";

await server.start();

const longName = "W".repeat(64);

const isOnScreen = (locator) =>
  locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left >= 0 && right <= innerWidth && top >= 0 && bottom <= innerHeight;
  });

const scrollsSideways = (page) =>
  page.locator(".scroller").evaluateAll((tables) => tables.some((table) => table.scrollWidth > table.clientWidth));

test("a long name pushes no figure out of a leaderboard, a profile or the standings", async () => {
  const [long, other] = [await registered("long_name", longName), await registered("other")];
  await playTurns([long, other], await begin(long, other));
  const { season, seat, saveScores } = await club([longName, "B"], { visibility: "public" });
  await saveScores(await seat([[longName, "B"]]), 1, { [longName]: 200, B: 150 });
  const page = await pageOf(other);
  for (const path of ["/boards", "/boards?metric=rating", `/players/${other.id}`, season]) {
    await openScreen(page, path);
    await waitForText(page, longName);
    assert.equal(await scrollsSideways(page), false, path);
  }
  await waitForText(page, "Played: 1 · Wins: 1 · Total score: 200");
});

test("Around me shows me", async () => {
  // One at a time, since the server refuses a password that has waited too long to be hashed.
  const players = [];
  for (let i = 0; i < 16; i++) players.push(await registered(`player${i}`));
  await Promise.all(players.map(async (player) => playTurns([player], await createGame(player, { variant: "straight" }))));
  const { player_id } = (await api(null, "GET", "/leaderboards/valyum/straight/best")).items.at(-1);
  const page = await pageOf(
    players.find(({ id }) => id === player_id),
    "/boards?variant=straight",
  );
  await page.getByLabel("Show").selectOption("me");
  await page.locator("[data-reveal]").waitFor();
  assert(await isOnScreen(page.locator(".me")));
  await openScreen(page, "/boards?variant=straight&view=me");
  assert(await isOnScreen(page.locator(".me")));
});

test("with text twice as large, every tab is on the screen", async () => {
  const page = await newPage({ ...phone, locale: "fr-CA", fontSize: 32 });
  await openScreen(page, "/");
  const tabs = await page.locator("nav a").all();
  assert.deepEqual(await Promise.all(tabs.map(isOnScreen)), [true, true, true, true, true]);
});

test("a past daily challenge and a round keep their dates in the Americas, and a PDF is dated there", async () => {
  const { organiser, seat } = await club("AB");
  const round = await seat(["AB"], { date: "2030-03-04" });
  const [daily] = (await api(null, "GET", "/daily-challenges")).items;
  const page = await pageOf(organiser, round, { ...phone, timezoneId: "America/Vancouver" });
  assert.equal(await page.innerText("h1"), "Round 1 Mar 4, 2030");

  const past = { ...daily, closed: true, opens_at: "2025-06-02T00:00:00Z", closes_at: "2025-06-03T00:00:00Z" };
  await page.route(`**/challenges/${daily.id}?`, (route) => route.fulfill({ json: past }));
  await openScreen(page, `/challenges/${daily.id}`);
  await waitForText(page, "Jun 2, 2025");

  await openScreen(page, `/games/${(await createGame(organiser)).id}`);
  const [pdf, file] = await Promise.all([
    page.waitForResponse(/scoresheet/),
    page.waitForEvent("download"),
    clickButton(page, "Print"),
  ]);
  assert.match(file.suggestedFilename(), /^valyum-\d{4}(-\d\d){4}\.pdf$/);
  assert.deepEqual([pdf.status(), new URL(pdf.url()).searchParams.get("time_zone")], [200, "America/Vancouver"]);
});
