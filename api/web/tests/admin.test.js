// The admin screens do all that valyum admin does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { club, createGame, pageOf, playTurns, registered } from "./fixtures.js";
import { runValyum, server } from "./server.js";
import { clickAndConfirm, clickButton, clickLink, newPage, openScreen, waitForText } from "./support.js";

await server.start("--terms-url", "https://dice.example.org/terms", "--contact-url", "mailto:host@example.org");
const host = await registered("host");
runValyum("admin", "grant", "host");
const latestActions = async (count) =>
  (await host.call("GET", `/admin/audit-log?limit=${count}`)).items.map(({ action }) => action).reverse();

async function search(page, text) {
  await page.getByLabel("Name or id").fill(text);
  await clickButton(page, "Search");
}

test("an admin finds a player, renames them, grants and revokes rights, and resets their password", async () => {
  await registered("zoe", "Zoé");
  const page = await pageOf(host, "/admin/players");
  await search(page, "ZOE");
  await clickLink(page, "Zoé");
  await clickButton(page, "Rename");
  await page.getByLabel("Username").fill("host");
  await clickButton(page.getByRole("dialog"), "Rename");
  await waitForText(page, "is taken");
  await page.getByLabel("Username").fill("zoey");
  await clickButton(page.getByRole("dialog"), "Rename");
  for (const action of ["Make an admin", "Revoke admin rights", "Ban", "Lift the ban", "Reset the password"])
    await clickAndConfirm(page, action);
  const other = await newPage();
  await other.goto(await page.getByLabel("The link that sets").inputValue());
  await other.getByLabel("Password").fill("a better password");
  await clickButton(other, "Save");
  await waitForText(other, "zoey");
  assert.deepEqual(await latestActions(6), ["renamed", "admin_granted", "admin_revoked", "banned", "unbanned", "reset_issued"]);
});

test("an admin follows a report to its league, and uses the tools", async () => {
  const { league } = await club([], { name: "Rude club", visibility: "public" });
  const ann = await registered("ann");
  const reporter = await pageOf(ann, `/leagues/${league.id}`);
  await clickButton(reporter, "Report this league");
  await clickButton(reporter, "Send the report");
  await waitForText(reporter, "The admins have your report.");

  const page = await pageOf(host, "/admin");
  await clickLink(page, "Go to the league");
  await clickAndConfirm(page, "Make private");
  await waitForText(page, "Private league");
  await clickButton(page, "Appoint an organiser");
  await page.getByLabel("Username").fill("ann");
  await clickButton(page.getByRole("dialog"), "Appoint an organiser");
  await page.getByRole("link", { name: "ann" }).waitFor();
  await clickLink(page, "Reports");
  await clickAndConfirm(page, "Uphold");
  await waitForText(page, "No report is waiting.");

  const game = await playTurns([ann], await createGame(ann));
  await clickLink(page, "Tools");
  await clickButton(page, "Make a link");
  assert.match(await page.getByLabel("The link for registering").inputValue(), /#\/signup\/\w+$/);
  await page.getByLabel("The game’s link or id").fill(`${server.url}/#/games/${game.id}/review`);
  await clickAndConfirm(page, "Void the game");
  await page.waitForFunction(() => !document.querySelector("[name=game]").value);
  await clickAndConfirm(page, "Replace the key");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.deepEqual(
    runValyum("admin", "log", "--limit", "6")
      .trim()
      .split("\n")
      .map((line) => line.split(" ")[1])
      .reverse(),
    ["league_edited", "organiser_appointed", "report_upheld", "signup_code_issued", "game_voided", "key_rotated"],
  );
});

test("the operator's pages are linked where people register", async () => {
  const page = await newPage();
  await openScreen(page, "/account");
  const links = await page.locator(".operator-links a").evaluateAll((all) => all.map(({ href }) => href));
  assert.deepEqual(links, ["https://dice.example.org/terms", "mailto:host@example.org"]);
});
