// What the host sees of the server, and the links that are handed out on their own computer.

import assert from "node:assert/strict";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { createGame, guest, pageOf, registered, sendMove } from "./fixtures.js";
import { runValyum, server, setReadOnly, settingsFile } from "./server.js";
import { clickAndConfirm, clickButton, openScreen, waitForText } from "./support.js";

await server.start();
const host = await registered("host");
runValyum("admin", "grant", "host");

async function restart(...flags) {
  await server.stop();
  await server.start(...flags);
}

test("a shared link has the public address, or says that it opens only on this computer", async () => {
  const game = await createGame(host, {}, { open: true });
  await waitForText(await pageOf(host, `/games/${game.id}`), "This link opens only on this computer");

  const address = "http://192.0.2.7:8080";
  await restart("--public-url", address);
  const page = await pageOf(host, `/games/${game.id}`);
  const shared = async () => (await page.locator(".share input").first().inputValue()).replace(/[^/]+$/, "");
  assert.equal(await shared(), `${address}/#/join/`);
  assert.equal(await page.locator(".warning").count(), 0);
  const league = await host.call("POST", "/leagues", { name: "Hall", ruleset: "valyum" });
  await openScreen(page, `/leagues/${league.id}`);
  assert.equal(await shared(), `${address}/#/league-invites/`);
  await openScreen(page, "/admin/tools");
  await clickButton(page, "Make a link");
  assert.equal(await shared(), `${address}/#/signup/`);
});

test("a clock that an outage has stopped is shown so, and then shows the time that is given back", async () => {
  const ann = await guest("Ann");
  const [page, home] = [await pageOf(ann, "/"), await pageOf(ann, "/")];
  const game = await sendMove(ann, await createGame(ann, { turn_seconds: 10, on_timeout: "forfeit" }), "rolls");
  await openScreen(page, `/games/${game.id}`);
  setReadOnly(true);
  await waitForText(page, "The clock is stopped");
  await waitForText(home, "Time is up");
  await page.locator("#throw").click();
  await waitForText(page, "The server cannot do this just now");
  await page.reload();

  setReadOnly(false);
  await Promise.all([page, home].map((screen) => screen.locator(".countdown", { hasText: "left" }).first().waitFor()));
  assert.doesNotMatch(await page.locator("main").innerText(), /The clock is stopped/);
});

test("the server's page shows the last backup and a webhook that is gone, which an admin resumes", async () => {
  await waitForText(await pageOf(host, "/admin/server"), "No backups are scheduled");

  const hook = createServer((_, response) => response.writeHead(410).end()).listen(0, "127.0.0.1");
  after(() => hook.close());
  await once(hook, "listening");
  const folder = `${settingsFile("backups", "")}-folder`;
  const hookUrl = `http://127.0.0.1:${hook.address().port}/a-secret-path`;
  await restart("--backup-dir", folder, "--webhook-urls", hookUrl, "--webhook-secret", `whsec_${"A".repeat(32)}`);
  await createGame(host, {}, { player_id: (await guest("Guest")).id });
  const settled = ({ backups, receivers }) => backups.last_good && receivers[0].disabled_at;
  while (!settled(await host.call("GET", "/admin/status"))) await new Promise((resume) => setTimeout(resume, 100));

  const page = await pageOf(host, "/admin/server");
  for (const text of ["Last good backup", folder, "free of", "It answered 410 Gone"]) await waitForText(page, text);
  assert.doesNotMatch(await page.locator("main").innerText(), /a-secret-path/);
  rmSync(folder, { recursive: true });
  await clickAndConfirm(page, "Resume the webhooks");
  await waitForText(page, "Nothing is waiting.");
  await waitForText(page, "That file is no longer there.");
  assert.match(runValyum("admin", "log"), /webhooks_resumed/);
});
