// Requests that fail, and sessions that end.

import assert from "node:assert/strict";
import { test } from "node:test";
import { club, createGame, guest, pageOf, password, playTurns, registered, sendMove, signIn } from "./fixtures.js";
import { api, runValyum, server } from "./server.js";
import {
  clickButton,
  clickLink,
  fetchGame,
  insecureUrl,
  newPage,
  openScreen,
  phone,
  storedGrant,
  waitForText,
} from "./support.js";

await server.start();

const proxyPage = (status) => ({ status, contentType: "text/html", body: "<html><h1>Proxy error</h1></html>" });

test("a retry is shown, and ends with its screen", async () => {
  await registered("patient");
  const page = await newPage();
  await openScreen(page, "/sign-in");
  let attempts = 0;
  await page.route("**/v1/sessions?", (route) => {
    attempts++;
    return route.abort();
  });
  await signIn(page, "patient");
  await waitForText(page, "No connection. Trying again…");
  await clickLink(page, "Leagues");
  await waitForText(page, "My leagues");
  assert.equal(await page.innerText("#trouble"), "");
  const attemptsOnLeaving = attempts;
  await page.evaluate(() => dispatchEvent(new Event("online"))); // which would bring a retry on at once
  await clickLink(page, "Boards");
  await waitForText(page, "Register to be listed");
  assert.equal(attempts, attemptsOnLeaving);
});

test("a proxy's page is named as such, whatever its status", async () => {
  const page = await newPage();
  for (const status of [200, 403, 500]) {
    await page.route("**/v1/guests?", (route) => route.fulfill(proxyPage(status)));
    await openScreen(page, "/");
    await clickButton(page, "Throw the dice");
    await waitForText(page, `The server could not be reached properly (HTTP ${status})`);
  }
  await page.route("**/v1/guests?", (route) => route.fulfill(proxyPage(502)));
  await clickButton(page, "Throw the dice");
  await waitForText(page, "The server is not answering. Trying again…");
  await page.unrouteAll();
  await page.locator("#throw").waitFor();
});

test("a device whose session was ended elsewhere is told, and signs in again where it was", async () => {
  const player = await registered("traveller");
  const otherDevice = { grant: await api(null, "POST", "/sessions", { username: "traveller", password }) };
  const page = await pageOf(otherDevice, "/");
  await player.call("POST", "/me/password", { current_password: password, new_password: "a better password" });
  await page.goto("/#/games");
  await waitForText(page, "You are no longer signed in as traveller on this device.");
  await clickLink(page, "Sign in again");
  await signIn(page, "traveller", "a better password");
  await page.getByRole("heading", { name: "All my games" }).waitFor();
  assert.equal(await page.locator(".signed-out").count(), 0);
});

test("a move that is waiting for the network cannot be changed, and says so", async () => {
  const ann = await guest("Ann");
  const game = await sendMove(ann, await createGame(ann), "rolls");
  const page = await pageOf(ann, `/games/${game.id}`);
  await page.locator("#box-0-0-chance").click();
  await page.context().setOffline(true);
  await page.locator("#write").click();
  await waitForText(page, "Sending your move…");
  await page.locator("#box-0-0-ones").click();
  await waitForText(page, "Your last move is still being sent, and cannot be changed.");
  assert.match(await page.innerText("#write"), /in Chance/);
  await page.context().setOffline(false);
  await waitForText(page, /You wrote \d+ in Chance/);
  assert.deepEqual(Object.keys((await fetchGame(page)).seats[0].columns[0].boxes), ["chance"]);
});

test("leaving the screen or reloading, while a move has no answer, brings a warning", async () => {
  const ann = await guest("Ann");
  const path = `/games/${(await createGame(ann)).id}`;
  const page = await pageOf(ann);
  await page.route("**/rolls?", (route) => route.abort());
  for (const leave of [() => clickLink(page, "Boards"), () => page.reload()]) {
    await openScreen(page, path);
    assert.equal(await page.innerText("#failure"), "");
    await clickButton(page, "Throw the dice");
    await waitForText(page, "No connection");
    await leave();
    await waitForText(page, "Your last action may not have been saved.");
  }
});

test("a move that another device overtook is reported", async () => {
  const ann = await guest("Ann");
  const game = await createGame(ann);
  const page = await pageOf(ann, `/games/${game.id}`);
  await page.route("**/rolls?", async (route) => {
    await sendMove(ann, game, "rolls");
    await route.continue();
  });
  await clickButton(page, "Throw the dice");
  await waitForText(page, "The game had changed meanwhile, so your move was not played.");
  await waitForText(page, "Throw again (2 left)");
});

test("signing in asks before a guest's games are left behind, and so does a reset link", async () => {
  await registered("returning");
  const visitor = await guest("Visitor");
  await createGame(visitor);
  await createGame(visitor);
  const page = await pageOf(visitor, "/sign-in");
  await page.getByLabel("Bring along").uncheck();
  await signIn(page, "returning");
  await waitForText(page, "As a guest on this device, you have 2 games.");
  await clickButton(page, "Go back");
  assert.equal((await storedGrant(page)).player.id, visitor.id);

  await page.goto(runValyum("admin", "reset-password", "returning", "--public-url", server.url).split("\n")[0]);
  await page.getByRole("heading", { name: "Choose a new password" }).waitFor();
  await page.getByLabel("Password").fill("a better password");
  await page.getByLabel("Bring along").uncheck();
  await clickButton(page, "Save");
  await waitForText(page, "As a guest on this device, you have 2 games.");
  await clickButton(page, "Leave all that behind");
  await waitForText(page, "The password of returning is changed.");
  assert.equal((await storedGrant(page)).player.username, "returning");
});

test("links to a league and to a challenge offer to sign in, and come back", async () => {
  const member = await registered("member");
  const { organiser, league, members } = await club(["North"]);
  const challenge = await organiser.call("POST", "/challenges", { ruleset: "valyum" });
  const links = {
    [`/challenges/${challenge.join_code}?code`]: "Play my one attempt",
    [`/league-invites/${members.North.claim_code}`]: "I am North",
  };
  for (const [path, action] of Object.entries(links)) {
    const page = await newPage();
    await openScreen(page, path);
    await clickLink(page, "Sign in first");
    await signIn(page, "member");
    await clickButton(page, action);
    await page.waitForURL(/#\/(games|leagues)\//);
  }
  assert.equal((await member.call("GET", `/leagues/${league.id}`)).my_member_id, members.North.id);
  assert.notEqual((await member.call("GET", `/challenges/${challenge.id}`)).my_game_id, null);
});

test("Back after registering does not show the form again, and Me shows the username", async () => {
  const page = await newPage();
  await openScreen(page, "/boards");
  await clickLink(page, "Register to be listed");
  await page.getByLabel("Username").fill("only_once");
  await page.getByLabel("Password").fill(password);
  await clickButton(page, "Register");
  await waitForText(page, "Your username, to sign in and to be invited: only_once");
  await page.goBack();
  await page.getByRole("heading", { name: "Leaderboards" }).waitFor();
  await page.goto("/#/account");
  await page.waitForURL("**/#/me");
});

test("on plain HTTP, a feature says that HTTPS is what it lacks", async () => {
  const ann = await guest("Ann");
  const finished = await playTurns([ann], await createGame(ann));
  const waiting = await createGame(ann, {}, { open: true });
  const page = await pageOf(ann, "/me", { ...phone, baseURL: insecureUrl() });
  await waitForText(page, "Notifications, and installing Valyum as an app, need HTTPS.");
  await openScreen(page, `/games/${finished.id}`);
  await clickButton(page, "Check the dice");
  await waitForText(page, "A browser can check the dice only over HTTPS.");
  await openScreen(page, `/games/${waiting.id}`);
  await clickButton(page, "Copy");
  await waitForText(page, "This button needs HTTPS.");
});

test("after ten wrong passwords, the wait is shown as a refusal", async () => {
  await registered("forgetful");
  await server.stop();
  await server.start("--rate-limit", "on");
  for (let i = 0; i < 10; i++)
    await assert.rejects(api(null, "POST", "/sessions", { username: "forgetful", password: "not this one" }), /401/);
  const page = await newPage();
  await openScreen(page, "/sign-in");
  const [refusal] = await Promise.all([page.waitForResponse("**/v1/sessions?"), signIn(page, "forgetful")]);
  assert.equal(refusal.status(), 429);
  await waitForText(page, (await refusal.json()).detail);
  await page.locator("button.primary:not([aria-disabled])").waitFor();
  assert.equal(await page.innerText("#trouble"), "");
});
