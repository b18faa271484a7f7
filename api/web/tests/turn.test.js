// A turn on a small phone and with the keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, createGame, guest, pageOf, playTurns, sendMove } from "./fixtures.js";
import { api, server } from "./server.js";
import { clickButton, desktop, fetchGame, newPage, openScreen, phone, waitForText } from "./support.js";

await server.start();

/** The elements that a tap on their centre would not reach without scrolling. */
const outOfReach = (page, selector) =>
  page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((element) => element.id || element.textContent),
  );

test("the whole sheet and the dice fit 360 × 640, in every variant of both games", async () => {
  const ann = await guest("Ann");
  const page = await pageOf(ann, null, { ...phone, locale: "fr-CA" });
  for (const ruleset of ["valyum", "dicezee"]) {
    for (const variant of ["simple", "balconny", "straight", "down"]) {
      const game = await sendMove(ann, await createGame(ann, { ruleset, variant }, { name: "Zoé" }), "rolls");
      await openScreen(page, `/games/${game.id}`);
      assert.equal(await page.locator(".option").count(), game.turn.options.length);
      assert.deepEqual(await outOfReach(page, "h1, .sheet tbody :is(th, td), .dice button, #throw"), [], `${ruleset} ${variant}`);
    }
  }
});

test("no box's name is broken within a word, upright or sideways", async () => {
  const ann = await guest("Ann");
  const path = `/games/${(await createGame(ann, { ruleset: "dicezee" }, { name: "Zoé" })).id}`;
  const page = await pageOf(ann, path, { ...phone, locale: "fr-CA" });
  for (const width of [360, 640, 667, 740, 844]) {
    await page.setViewportSize({ width, height: width === 360 ? 640 : 360 });
    const overflowing = await page.locator(".sheet tbody th").evaluateAll((labels) => {
      for (const label of labels) label.style.overflowWrap = "normal"; // so that a word which would break sticks out instead
      return labels.filter((label) => label.scrollWidth > label.clientWidth).map((label) => label.textContent);
    });
    assert.deepEqual(overflowing, [], `${width} px`);
  }
});

test("with large text, the only legal box is brought into view", async () => {
  const ann = await guest("Ann");
  const page = await pageOf(ann, `/games/${(await createGame(ann, { variant: "down" })).id}`, { ...phone, fontSize: 24 });
  await clickButton(page, "Throw the dice");
  await page.locator(".option").waitFor();
  await page.waitForFunction(() => scrollY > 0 && !document.querySelector(".tap-shield"));
  assert.deepEqual(await outOfReach(page, ".option, .dice button, #throw"), []);
});

test("Down names itself and its next box, and offers to write after the last throw", async () => {
  const ann = await guest("Ann");
  const page = await pageOf(ann, `/games/${(await playTurns([ann], await createGame(ann, { variant: "down" }), 1)).id}`);
  assert.equal(await page.innerText("h1"), "Valyum · The Down");
  await waitForText(page, "Next box: Tiny 9");
  for (const label of ["Throw the dice", "Throw again (2 left)", "Throw again (1 left)"]) await clickButton(page, label);
  await page.getByRole("button", { name: /^Write \d+ in Tiny 9$/ }).click();
  await waitForText(page, "Next box: Uneven");
});

test("Balconny numbers its columns, and another player's sheet is one tap away", async () => {
  const [ann, bob] = [await guest("Ann"), await guest("Bob")];
  const game = await playTurns([ann, bob], await begin(ann, bob, { variant: "balconny" }), 2);
  const page = await pageOf(ann, `/games/${game.id}`);
  assert.match(await page.locator(".sheet thead").first().innerText(), /You\s+1\s+2/);
  await page.getByRole("button", { name: /^Bob/ }).click();
  assert.match(await page.locator(".sheet thead").first().innerText(), /Bob\s+1\s+2/);
  assert.deepEqual(await page.locator(".written").allInnerTexts(), [String(game.seats[1].total)]);
});

test("a player is told to tap the dice, and a reload keeps those that are held", async () => {
  const page = await newPage();
  await openScreen(page, "/");
  await clickButton(page, "Throw the dice");
  await waitForText(page, "Tap dice to hold them");
  const held = () => page.locator(".dice [aria-pressed=true]").evaluateAll((dice) => dice.map(({ id }) => id));
  const reload = () => openScreen(page, new URL(page.url()).hash.slice(1));
  await page.locator("#die-1").tap();
  await reload();
  assert.deepEqual(await held(), ["die-1"]);
  await page.locator("#die-3").tap();
  await clickButton(page, "Throw again (2 left)");
  await waitForText(page, "Throw again (1 left)");
  await page.evaluate(() => localStorage.removeItem("valyum.held")); // as on another device
  await reload();
  assert.deepEqual(await held(), ["die-1", "die-3"]);
});

test("after the last throw, Tab reaches the boxes", async () => {
  const ann = await guest("Ann");
  const page = await pageOf(ann, `/games/${(await createGame(ann)).id}`, desktop);
  await page.locator("#throw").focus();
  for (const next of ["Throw again (2 left)", "Throw again (1 left)", "Pick a box on the sheet."]) {
    await page.keyboard.press("Enter");
    await waitForText(page, next);
  }
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.id), "box-0-0-ones");
});

test("a guest is asked for a name before meeting strangers", async () => {
  const page = await pageOf(await guest(), "/");
  await clickButton(page, "Find an opponent");
  await page.getByRole("dialog").getByLabel("Your name").fill("Zoé");
  await clickButton(page, "Continue");
  await waitForText(page, "Waiting for players");
  assert.equal((await fetchGame(page)).seats[0].name, "Zoé");
});

test("namesakes are numbered, and the player's own column is marked", async () => {
  const [first, second] = [await guest(), await guest()];
  const page = await pageOf(second, `/games/${(await begin(first, second)).id}`);
  assert.match(await page.innerText(".scoreboard"), /^Guest \(1\)\s+0\s+Guest \(2\)\s+You\s+0/);
  assert.deepEqual(await page.locator(".sheet thead").first().locator("th").allInnerTexts(), ["Guest (1)", "You"]);
});

test("a game names its house rule and its challenge, and a hint goes when the hold is changed", async () => {
  const ann = await guest("Ann");
  const game = await sendMove(ann, await createGame(ann, { hints: true, house_rules: { zero_only_when_forced: true } }), "rolls");
  const page = await pageOf(ann, `/games/${game.id}`);
  await waitForText(page, "A zero only when no box would score");
  await clickButton(page, "Hint");
  await waitForText(page, "Best move: a final total of");
  await page.locator("#die-0").tap();
  assert.doesNotMatch(await page.innerText(".prompt"), /Best move/);

  const [daily] = (await api(null, "GET", "/daily-challenges")).items;
  await openScreen(page, `/games/${(await ann.call("POST", `/challenges/${daily.id}/entries`, {})).id}`);
  assert.match(await page.innerText("h1"), / · Challenge$/);
  assert.doesNotMatch(await page.innerText(".extras"), /No deadline/);
});
