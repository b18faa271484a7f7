import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { api, runValyum, server } from "./server.js";
import { clickButton, clickLink, newPage, openScreen, waitForText } from "./support.js";

await server.start("--registration", "invitation");
const adminLink = (...command) => runValyum("admin", ...command, "--public-url", server.url).split("\n")[0];

test("a new player registers by invitation, resets a forgotten password and downloads their data", async () => {
  const page = await newPage();
  await openScreen(page, "/");
  await clickButton(page, "Throw the dice");
  await waitForText(page, "New players need an invitation");
  await openScreen(page, "/account");
  await waitForText(page, "you need an invitation link");

  await page.goto(adminLink("invite"));
  await clickLink(page, "Register");
  await page.getByLabel("Username").first().fill("newcomer");
  await page.getByLabel("Password").first().fill("soon forgotten");
  await clickButton(page, "Register");
  await clickButton(page, "Sign out");
  await waitForText(page, "Throw the dice");

  await page.goto(adminLink("reset-password", "newcomer"));
  await page.getByLabel("Password").fill("five dice and a pen");
  await clickButton(page, "Save");
  const [download] = await Promise.all([page.waitForEvent("download"), clickButton(page, "Download my data")]);
  assert.equal(JSON.parse(readFileSync(await download.path())).account.username, "newcomer");

  const other = await newPage();
  await openScreen(other, "/games");
  await clickLink(other, "Sign in");
  await other.getByLabel("Username").last().fill("newcomer");
  await other.getByLabel("Password").last().fill("five dice and a pen");
  await clickButton(other, "Sign in");
  await other.waitForURL("**/#/games");
  await other.getByRole("heading", { name: "All my games", level: 1 }).waitFor();

  const signup_code = adminLink("invite").split("/").pop();
  await api(null, "POST", "/players", { username: "kid", password: "soon forgotten", signup_code });
  await other.goto(adminLink("reset-password", "kid"));
  await waitForText(other, "You are signed in as newcomer.");
  await other.getByLabel("New password").fill("another password");
  const [signOut] = await Promise.all([other.waitForResponse("**/sessions/current"), clickButton(other, "Save")]);
  assert.equal(signOut.status(), 204, "the session that was replaced ends");
  await waitForText(other, "The password of kid is changed.");
});

test("a screen that failed to load while offline appears when the network is back", async () => {
  const page = await newPage();
  await openScreen(page, "/");
  await page.context().setOffline(true);
  await clickLink(page, "Rules");
  await waitForText(page, "Try again");
  await page.context().setOffline(false);
  await page.getByRole("heading", { name: "Rules", level: 1 }).waitFor();
});
