import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { follow, press, sees, server, show, valyum, visitor } from "./support.js";

await server.start("--registration", "invitation");
const linkFrom = (...command) => valyum("admin", ...command, "--public-url", server.url).split("\n")[0];

test("a newcomer comes by invitation, resets a forgotten password and downloads their data", async () => {
  const page = await visitor();
  await show(page, "/");
  await press(page, "Throw the dice");
  await sees(page, "New players need an invitation");

  await page.goto(linkFrom("invite"));
  await follow(page, "Register");
  await page.getByLabel("Username").first().fill("newcomer");
  await page.getByLabel("Password").first().fill("soon forgotten");
  await press(page, "Register");
  await press(page, "Sign out");
  await sees(page, "Throw the dice");

  await page.goto(linkFrom("reset-password", "newcomer"));
  await page.getByLabel("Password").fill("five dice and a pen");
  await press(page, "Save");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download my data")]);
  assert.equal(JSON.parse(readFileSync(await download.path())).account.username, "newcomer");

  const other = await visitor();
  await show(other, "/games");
  await follow(other, "Sign in");
  await other.getByLabel("Username").last().fill("newcomer");
  await other.getByLabel("Password").last().fill("five dice and a pen");
  await press(other, "Sign in");
  await other.waitForURL("**/#/games");
});

test("a screen that could not be fetched shows once the network is back", async () => {
  const page = await visitor({ serviceWorkers: "block" });
  await show(page, "/");
  await page.context().setOffline(true);
  await follow(page, "Rules");
  await sees(page, "Try again");
  await page.context().setOffline(false);
  await page.getByRole("heading", { name: "Rules", level: 1 }).waitFor();
});
