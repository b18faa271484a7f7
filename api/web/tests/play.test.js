import assert from "node:assert/strict";
import { test } from "node:test";
import { server } from "./server.js";
import {
  clickButton,
  clickLink,
  desktop,
  fetchGame,
  newPage,
  openScreen,
  phone,
  playTurn,
  scoreFirstOption,
  storedGrant,
  waitForText,
} from "./support.js";

await server.start();

async function newGame(page, choices, prepare) {
  await openScreen(page, "/new");
  for (const [name, value] of Object.entries(choices)) await page.locator(`[name=${name}]`).selectOption(value);
  await prepare?.();
  await clickButton(page, "Start");
  await page.locator(".game").waitFor();
}

/** Reaches a control with Tab, and presses a key on it. Playwright's own press() would focus the control by script. */
async function tabToAndPress(page, selector, key) {
  await page.locator(selector).waitFor();
  const focused = page.locator(`${selector}:focus`);
  for (let presses = 0; (await focused.count()) === 0; presses++) {
    assert(presses < 100, `Tab does not reach ${selector}`);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press(key);
}

test("a guest starts with one tap, plays a whole game, checks the dice and registers", async () => {
  const page = await newPage();
  await openScreen(page, "/");
  await clickButton(page, "Throw the dice");
  await page.locator("#die-0").tap();
  const [first] = (await fetchGame(page)).turn.dice;
  await clickButton(page, "Throw again (2 left)");
  await waitForText(page, "Throw again (1 left)");
  assert.equal(await page.locator("#die-0").getAttribute("aria-label"), `Die 1: ${first}`);
  assert.deepEqual((await fetchGame(page, "/events")).items.at(-1).hold, [0]);

  await page.locator("#box-0-0-chance").dblclick();
  assert.deepEqual((await fetchGame(page)).seats[0].columns[0].boxes, {}, "a stray tap writes nothing");
  await scoreFirstOption(page);
  for (let turn = 2; turn <= 14; turn++) await playTurn(page);
  const game = await fetchGame(page);
  assert.equal(game.status, "finished");
  await waitForText(page, `${game.seats[0].total} points`);

  await clickButton(page, "Check the dice");
  await waitForText(page, "All 15 throws follow from the secret that was promised");
  const log = await fetchGame(page, "/log");
  const { dice } = log.events.findLast(({ type }) => type === "rolled");
  dice[0] = (dice[0] % 6) + 1;
  await page.route("**/log?", (route) => route.fulfill({ json: log }));
  await clickButton(page, "Check the dice");
  await waitForText(page, "Wrong: the dice of event");

  await openScreen(page, "/account");
  await page.getByLabel("Username").first().fill("newcomer");
  await page.getByLabel("Password").first().fill("five dice and a pen");
  await clickButton(page, "Register");
  await waitForText(page, "Sign out");
  await clickLink(page, "Boards");
  await page.getByRole("row", { name: `1 newcomer Games: 1 ${game.seats[0].total}` }).waitFor();
});

test("two browsers see each other's moves, also across a restart of the server", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const pages = [await newPage({ ...phone, serviceWorkers: "allow" }), await newPage(desktop)];
  await newGame(pages[0], {}, () => pages[0].getByLabel("Your name").fill("Ann"));
  const invitation = await pages[0].getByLabel("Invite with this link").inputValue();
  await pages[1].goto(invitation);
  await pages[1].getByLabel("Your name").fill(name);
  await clickButton(pages[1], "Join");
  await Promise.all(pages.map((page) => waitForText(page, / starts$/)));
  await waitForText(pages[0], name);

  const { starter } = await fetchGame(pages[0]);
  for (let turn = 0; turn < 28; turn++) {
    const mover = pages[(starter + turn) % 2];
    const watcher = pages[(starter + turn + 1) % 2];
    await mover.locator("#throw").waitFor();
    if (turn === 5) await server.stop();
    await clickButton(mover, "Throw the dice");
    if (turn === 5) {
      await waitForText(mover, "No connection");
      await server.start();
    }
    await watcher.getByRole("button", { name: /Die 1: \d/ }).waitFor();
    await scoreFirstOption(mover);
  }
  await Promise.all(pages.map((page) => waitForText(page, /wins$|^You win!$|share first place$/)));
  assert.equal((await fetchGame(pages[0], "/log")).events.filter(({ type }) => type === "rolled").length, 28);

  await clickButton(pages[0], "Rematch");
  await waitForText(pages[0], "Waiting for players");
  await waitForText(pages[1], "Go to the rematch");
  await openScreen(pages[1], "/");
  await clickLink(pages[1], "You are invited");
  await clickButton(pages[1], "Join");
  await waitForText(pages[0], / starts$/);

  await pages[1].goto(invitation);
  await waitForText(pages[1], /wins$|^You win!$|share first place$/);
});

test("the client refreshes a rejected token and retries after a lost response, and the move is made once", async () => {
  const page = await newPage();
  await openScreen(page, "/");
  await clickButton(page, "Throw the dice");
  await page.locator("#throw").waitFor();
  const grant = await storedGrant(page);
  await page.evaluate((stored) => (localStorage["valyum.grant"] = JSON.stringify(stored)), { ...grant, access_token: "stale" });
  let dropped = false;
  await page.route("**/rolls?", async (route) => {
    const response = await route.fetch();
    if (dropped || !response.ok()) return route.fulfill({ response });
    dropped = true;
    return route.abort();
  });
  const replayed = page.waitForResponse((response) => response.headers()["idempotency-replayed"] === "true");
  await clickButton(page, "Throw again (2 left)");
  await replayed;
  await waitForText(page, "Throw again (1 left)");
  assert.equal((await fetchGame(page)).turn.rolls_left, 1);
  assert.equal((await storedGrant(page)).player.id, grant.player.id);
});

test("a turn against a bot, with a hint, can be played with the keyboard", async () => {
  const page = await newPage(desktop);
  await newGame(page, { kind: "club", variant: "down" }, async () => {
    await page.getByText("More options").click();
    await page.getByLabel("Hints").check();
  });
  await tabToAndPress(page, "#throw", "Enter");
  await tabToAndPress(page, "#die-2:enabled", "Space");
  await page.locator("#die-2[aria-pressed=true]:focus").waitFor();
  await tabToAndPress(page, "#hint", "Enter");
  await waitForText(page, "Best move:");
  const { best_to_win, moves } = await fetchGame(page, "/hint");
  const best = best_to_win ?? moves[0];
  const held = await page.locator(".dice [aria-pressed=true]").evaluateAll((dice) => dice.map(({ id }) => id));
  assert.deepEqual(
    held,
    (best.hold ?? []).map((position) => `die-${position}`),
  );
  if (!best.box) await tabToAndPress(page, ".option", "Enter");
  await tabToAndPress(page, "#write", "Enter");
  await page.getByRole("button", { name: "Throw the dice" }).waitFor();
  assert.notEqual(await page.evaluate(() => document.activeElement.tagName), "BODY");
  assert.deepEqual(Object.keys((await fetchGame(page)).seats[0].columns[0].boxes), ["valyum"]);
  await waitForText(page, /^Club bot wrote/);
});

test("a scorekeeper enters a series' first game with real dice, and corrects a score", async () => {
  const page = await newPage();
  await newGame(page, { dice: "real", match: "series", kind: "name" }, () => page.locator("[name=who]").fill("Zoé"));
  const enter = async (box, points) => {
    await page.locator(box).first().click();
    await page.locator(points).first().click();
    await page.locator("#write").click();
    await page.locator("#write").waitFor({ state: "detached" });
  };
  await enter("#box-0-0-fours", "#points-12");
  await enter("#box-0-0-fours", "#points-16");
  assert.equal((await fetchGame(page)).seats[0].total, 16);
  for (let turn = 1; turn < 28; turn++) await enter(".option", ".chips button");
  await clickLink(page, "Next game");
  await page.getByRole("row", { name: "Guest 21 0 21" }).waitFor();
  await page.getByRole("row", { name: "Zoé 5 0 5" }).waitFor();
});

test("two players share one phone and fill both their columns in Balconny", async () => {
  const page = await newPage();
  await newGame(page, { variant: "balconny", kind: "name" }, () => page.locator("[name=who]").fill("Zoé"));
  for (let turn = 0; turn < 4; turn++) await playTurn(page);
  for (const seat of (await fetchGame(page)).seats)
    assert.deepEqual(
      seat.columns.map(({ boxes }) => Object.keys(boxes)),
      [["ones"], ["ones"]],
    );
});

test("a double tap uses only one throw", async () => {
  const page = await newPage();
  await page.clock.install();
  await openScreen(page, "/");
  await clickButton(page, "Throw the dice");
  const { x, y } = await page.locator("#throw").boundingBox();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.touchscreen.tap(x + 20, y + 10);
  await waitForText(page, "Throw again (1 left)");
  await page.clock.runFor(200);
  await page.touchscreen.tap(x + 20, y + 10);
  await page.clock.resume();
  await scoreFirstOption(page);
  assert.equal((await fetchGame(page, "/log")).events.filter(({ type }) => type === "rolled").length, 2);
});

test("a cancelled game shows the reason", async () => {
  const page = await newPage();
  await newGame(page, {}, () => page.getByLabel("Your name").fill("Ann"));
  await clickButton(page, "Cancel the game");
  await waitForText(page, "You called it off.");
});
