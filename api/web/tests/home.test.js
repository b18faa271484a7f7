// The home screen, and the lists and links that lead to a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, guest, pageOf, playTurns } from "./fixtures.js";
import { api, server } from "./server.js";
import { cardOf, clickButton, clickLink, fetchGame, newPage, openScreen, phone, waitForText } from "./support.js";

await server.start();

test("the home screen takes three requests, and a result stays new until it is opened", async () => {
  const [ann, bob] = [await guest("Ann"), await guest("Bob")];
  const game = await begin(ann, bob);
  const page = await pageOf(ann);
  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  const stream = page.waitForResponse(/me\/stream/);
  await openScreen(page, "/");
  await stream;

  await bob.call("POST", `/games/${game.id}/resign`);
  await cardOf(page, "New results").waitFor();
  const toTheApi = requests.filter((path) => path.startsWith("/v1/"));
  assert.deepEqual(toTheApi, ["/v1/rulesets", "/v1/home", "/v1/me/stream", /* for the result */ "/v1/home"]);

  assert.match(await cardOf(page, "New results").innerText(), /Bob resigned\./);
  const seen = page.waitForResponse(/seen/);
  await cardOf(page, "New results").getByRole("link").click();
  await waitForText(page, "Bob resigned.");
  await seen;
  await openScreen(page, "/");
  assert.equal(await cardOf(page, "New results").count(), 0);
});

test("a league's challenge round waits on the home screen, and its game has the league's names", async () => {
  const [organiser, ann, bob] = [await guest("Organiser"), await guest("Guest"), await guest("Guest")];
  const league = await organiser.call("POST", "/leagues", { name: "Thursday club", ruleset: "valyum" });
  await ann.call("POST", `/league-invites/${league.join_code}/accept`, { name: "Ann of the club" });
  await bob.call("POST", `/league-invites/${league.join_code}/accept`, { name: "Bob" });
  const season = await organiser.call("POST", `/leagues/${league.id}/seasons`, { name: "Winter" });
  await organiser.call("POST", `/seasons/${season.id}/rounds`, {
    challenge: true,
    closes_at: new Date(Date.now() + 5 * 3600_000),
  });

  const page = await pageOf(ann, "/");
  await clickLink(page, "Thursday club · Round 1");
  await clickButton(page, "Play my one attempt");
  await page.locator(".game .title", { hasText: "Thursday club · Round 1" }).waitFor();
  await waitForText(page, "Your turn");
  assert.equal((await fetchGame(page)).seats[0].roster_name, "Ann of the club");
  await waitForText(page, "5 hours left");
  assert.equal(await page.getByRole("button", { name: "Cancel the game" }).count(), 0);
});

test("quick match has speeds, and a game can have no deadline", async () => {
  const page = await pageOf(await guest("Ann"), "/");
  await page.getByLabel("Time for a turn").selectOption("minute");
  await clickButton(page, "Find an opponent");
  await waitForText(page, "1 minute for a turn");

  await openScreen(page, "/new");
  await page.getByText("More options").click();
  await page.getByLabel("Time for a turn").selectOption("none");
  await clickButton(page, "Start");
  await waitForText(page, "Ranked · No deadline");
  assert.equal((await fetchGame(page)).turn_seconds, null);
});

test("a solo game can be cancelled until its first throw", async () => {
  const ann = await guest("Ann");
  const solo = async () => `/games/${(await ann.call("POST", "/games", { ruleset: "valyum" })).id}`;
  const page = await pageOf(ann, await solo());
  await clickButton(page, "Cancel the game");
  await waitForText(page, "You called it off.");

  await openScreen(page, await solo());
  await clickButton(page, "Throw the dice");
  await page.getByRole("button", { name: "Resign" }).waitFor();
  assert.equal(await page.getByRole("button", { name: "Cancel the game" }).count(), 0);
});

test("a spent invitation leads its player to the game on any device, and tells a stranger what became of it", async () => {
  const [ann, bob] = [await guest("Ann"), await guest("Bob")];
  const { id, join_code } = await ann.call("POST", "/games", { ruleset: "valyum", seats: [{ player_id: "me" }, { open: true }] });
  await bob.call("POST", `/games/${id}/join`, { join_code });
  await ann.call("PUT", "/me/vacation");
  const page = await pageOf(bob, `/join/${join_code}`);
  await waitForText(page, "Ann is on vacation until");
  assert.equal(new URL(page.url()).hash, `#/games/${id}`);

  const stranger = await newPage({ ...phone, locale: "fr-CA" });
  await openScreen(stranger, `/join/${join_code}`);
  await waitForText(stranger, "La partie de cette invitation a déjà commencé.");
});

test("a closed challenge's link says so, and a league's link leads a member to the league", async () => {
  const ann = await guest("Ann");
  const challenge = await ann.call("POST", "/challenges", { ruleset: "valyum" });
  await ann.call("POST", `/challenges/${challenge.id}/close`);
  const stranger = await newPage();
  await openScreen(stranger, `/challenges/${challenge.join_code}?code`);
  await waitForText(stranger, "This challenge has closed.");

  const league = await ann.call("POST", "/leagues", { name: "Thursday club", ruleset: "valyum" });
  await ann.call("POST", `/league-invites/${league.join_code}/accept`, {});
  const page = await pageOf(ann, `/league-invites/${league.join_code}`);
  await page.waitForURL(`**/#/leagues/${league.id}`);
});

test("a score stays on one line beside a long name", async () => {
  const [ann, bob] = [await guest("Wolfeschlegelsteinhausenberger Wolfeschlegelsteinhausenberger"), await guest("Bob")];
  const game = await playTurns([ann, bob], await begin(ann, bob));
  const page = await pageOf(ann, `/games/${game.id}`);
  const heights = await page.locator(".top .line > strong").evaluateAll((scores) => scores.map((score) => score.offsetHeight));
  assert.deepEqual(heights, [heights[1], heights[0]]);
});

test("my games can be narrowed to one stage, game and opponent", async () => {
  const [ann, bob, cy] = [await guest("Ann"), await guest("Bob"), await guest("Cy")];
  await begin(ann, cy);
  await begin(ann, bob);
  await begin(ann, bob, { ruleset: "dicezee" });
  await bob.call("POST", `/games/${(await begin(ann, bob)).id}/resign`);
  const page = await pageOf(ann, `/players/${bob.id}`);
  const waitForLines = (count) => page.waitForFunction((n) => document.querySelectorAll("main a.line").length === n, count);
  await clickLink(page, "Our games");
  await waitForLines(3);
  await page.locator("[name=stage]").selectOption("open");
  await waitForLines(2);
  await page.locator("[name=ruleset]").selectOption("dicezee");
  await waitForLines(1);
  await waitForText(page, "With Bob");
});

test("a search has more pages, and followers are listed", async () => {
  const [ann, fan] = [await guest("Ann"), await guest("A fan")];
  await fan.call("PUT", `/me/following/${ann.id}`);
  for (let i = 0; i < 27; i++)
    await api(null, "POST", "/players", { username: `player${i}`, password: "five dice and a pen", name: `Marie-Ève ${i}` });
  const page = await pageOf(ann, "/players");
  await cardOf(page, "Players who follow me").getByRole("link", { name: "A fan" }).waitFor();
  await page.getByLabel("Name").fill("Ève");
  await clickButton(page, "Search");
  await clickButton(page, "Show more");
  await cardOf(page, "Find players").getByRole("link").nth(26).waitFor();
  assert.equal(await page.getByRole("button", { name: "Show more" }).count(), 0);
  await clickLink(page, "Marie-Ève 3");
  await waitForText(page, "No ranked game yet.");
  await page.goBack();
  await cardOf(page, "Find players").getByRole("link").nth(24).waitFor();
});

test("a guest whose first answer is lost is made once", async () => {
  const page = await newPage();
  const players = [];
  await page.route("**/guests?", async (route) => {
    const response = await route.fetch();
    players.push((await response.json()).player.id);
    return players.length === 1 ? route.abort() : route.fulfill({ response });
  });
  await openScreen(page, "/");
  await clickButton(page, "Throw the dice");
  await page.locator("#throw").waitFor();
  assert.deepEqual(players, [players[0], players[0]]);
});
