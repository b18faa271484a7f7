// Signing in through an OpenID provider.

import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, guest, pageOf, password, registered } from "./fixtures.js";
import { startProvider } from "./provider.js";
import { server, settingsFile } from "./server.js";
import { clickAndConfirm, clickButton, newPage, openScreen, otherOrigins, storedGrant, waitForText } from "./support.js";

const provider = await startProvider(await server.reserveUrl());
otherOrigins.push(provider.issuer);
await server.start("--public-url", server.url, "--oidc-providers", settingsFile("providers.json", JSON.stringify([provider])));

async function signInAtProvider(page, member, button = "Continue with Club ID") {
  await page.context().clearCookies();
  await clickButton(page, button);
  await page.getByLabel("Member").fill(member);
  await clickButton(page, "Allow");
}

test("a guest registers through a provider, and signs in through it on another device, with that one's game", async () => {
  const [first, second, opponent] = [await guest("Ann"), await guest("Ann's phone"), await guest("Bob")];
  const page = await pageOf(first, "/account");
  await signInAtProvider(page, "1001");
  await page.getByLabel("Username").fill("admin");
  await clickButton(page, "Register");
  await waitForText(page, "could be taken for someone who runs this server");
  await page.reload();
  await page.getByLabel("Username").fill("ann");
  await clickButton(page, "Register");
  await waitForText(page, "Password and devices");
  assert.equal((await storedGrant(page)).player.id, first.id);

  await openScreen(page, "/security");
  await waitForText(page, "Set a password");
  await clickAndConfirm(page, "Unlink");
  await waitForText(page, "This is your only way to sign in");

  const game = await begin(opponent, second);
  const other = await pageOf(second, `/sign-in?next=/games/${game.id}`);
  await other.getByLabel("Bring along").uncheck();
  await signInAtProvider(other, "1001");
  await waitForText(other, "Sign in as ann");
  assert.equal(await other.getByLabel("as a guest: 1 game").isChecked(), false);
  await other.getByLabel("Bring along").check();
  await clickButton(other, "Sign in as ann");
  await other.waitForURL(`**/#/games/${game.id}`);
  assert.equal((await first.call("GET", `/games/${game.id}`)).seats[1].player_id, first.id);
});

test("an account links a provider with its password, and then signs in without it", async () => {
  const cy = await registered("cyril");
  const page = await pageOf(cy, "/security");
  await signInAtProvider(page, "1002", "Link Club ID");
  await waitForText(page, "Let Club ID sign in to your account cyril?");
  await page.getByLabel("Current password").fill(password);
  await clickButton(page, "Link Club ID");
  await waitForText(page, "Unlink");

  const other = await newPage();
  await openScreen(other, "/sign-in");
  await signInAtProvider(other, "1002");
  await waitForText(other, "Throw the dice");
  assert.equal((await storedGrant(other)).player.id, cy.id);

  const brother = await pageOf(await registered("claude"), "/security");
  await signInAtProvider(brother, "1002", "Link Club ID");
  await waitForText(brother, "That sign-in belongs to the account cyril.");
});

test("an answer that was cancelled, is for another browser or is used again signs nobody in", async () => {
  const page = await newPage();
  await openScreen(page, "/sign-in");
  await clickButton(page, "Continue with Club ID");
  await clickButton(page, "Cancel");
  await waitForText(page, "Club ID did not sign you in.");

  await signInAtProvider(page, "1003", "Start again");
  await page.getByLabel("Username").fill("dominique");
  const [answer, attempt] = [page.url(), await page.evaluate(() => localStorage["valyum.outside"])];
  const victim = await newPage();
  await victim.goto(answer);
  await waitForText(victim, "This sign-in was not begun in this browser");

  await clickButton(page, "Register");
  await waitForText(page, "Throw the dice");
  await victim.evaluate((stolen) => (localStorage["valyum.outside"] = stolen), attempt);
  await victim.reload();
  await waitForText(victim, "This sign-in has expired or has been used");
  assert.equal(await victim.evaluate(() => localStorage["valyum.grant"]), undefined);
});
