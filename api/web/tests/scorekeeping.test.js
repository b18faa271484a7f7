// Keeping the score of a game with real dice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, guest, keepScore, pageOf, realDiceSeries, sendMove } from "./fixtures.js";
import { server } from "./server.js";
import { cardOf, clickAndConfirm, clickButton, clickLink, fetchGame, followLink, openScreen, waitForText } from "./support.js";

await server.start();

/** Opens a sheet for Ann and Bob, with these entries made in turn. */
async function sheetWith(...entries) {
  const keeper = await guest("Keeper");
  let game = await keeper.call("POST", "/games", { ruleset: "valyum", dice: "real", seats: [{ name: "Ann" }, { name: "Bob" }] });
  for (const [box, points] of entries) game = await sendMove(keeper, game, "scores", { box, points });
  return pageOf(keeper, `/games/${game.id}`);
}

/** Opens a game of four, of which a phone shows one sheet at a time. Ann has 12 in Fours, and Bob is to play. */
async function sheetForFour() {
  const keeper = await guest("Keeper");
  const seats = ["Ann", "Bob", "Cleo", "Dan"].map((name) => ({ name }));
  const game = await keeper.call("POST", "/games", { ruleset: "valyum", dice: "real", seats });
  await sendMove(keeper, game, "scores", { box: "fours", points: 12 });
  return pageOf(keeper, `/games/${game.id}`);
}

const boxesOf = async (page, seat) => (await fetchGame(page)).seats[seat].columns[0].boxes;
const opponents = (page) => page.locator(".seat [name]").evaluateAll((fields) => fields.map(({ value }) => value));
const moveList = (page) => page.locator(".extras .list li").allInnerTexts();

test("a second tap where Write was erases nothing, and Take back asks first", async () => {
  const page = await sheetWith();
  await page.locator("#box-0-0-fours").click();
  await page.locator("#points-12").click();
  const { x, y, width, height } = await page.locator("#write").boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await waitForText(page, "Ann wrote 12 in Fours");
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await openScreen(page, new URL(page.url()).hash.slice(1));
  assert.deepEqual(await boxesOf(page, 0), { fours: 12 });

  await clickButton(page, "Take back");
  assert.match(await page.getByRole("dialog").innerText(), /Erase the last entry\?\s+Ann wrote 12 in Fours/);
  await clickButton(page.getByRole("dialog"), "Take back");
  await waitForText(page, "Ann to play");
  assert.deepEqual(await boxesOf(page, 0), {});
  assert.deepEqual(await moveList(page), []);
});

test("a correction names its player, and replaces the entry in the move list", async () => {
  const page = await sheetWith(["fours", 12]);
  await waitForText(page, "Tap + to enter a score, or a number to correct it.");
  await page.locator("#box-0-0-fours").click();
  assert.equal(await page.innerText(".status"), "Correcting Ann: Fours");
  await page.locator("#points-16").click();
  assert((await page.locator("#write").boundingBox()).width > 300, "Write has a line of its own");
  await page.locator("#write").click();
  await waitForText(page, "(corrected)");
  assert.deepEqual(await moveList(page), ["Ann wrote 16 in Fours (corrected)"]);
});

test("an entry moves to another box, with its points if that box allows them", async () => {
  const page = await sheetWith(["fours", 12], ["ones", 3]);
  await page.locator("#box-0-0-fours").click();
  await clickButton(page, "Move…");
  await clickButton(page, "Move to Fives");
  assert.equal(await page.locator("#write").count(), 0, "no throw gives 12 in Fives");
  await clickButton(page, "Move to Threes");
  await clickButton(page, "Write 12 in Threes");
  await waitForText(page, "(corrected)");
  assert.deepEqual(await boxesOf(page, 0), { threes: 12 });
  assert.deepEqual(await moveList(page), ["Bob wrote 3 in Ones", "Ann wrote 12 in Threes (corrected)"]);
});

test("another player's sheet drops what was picked, and says how to get back", async () => {
  const page = await sheetForFour();
  await page.locator("#box-1-0-fives").click();
  await page.locator("#points-15").click();
  await page.locator("#view-1").click();
  assert.equal(await page.innerText("#write"), "Write 15 in Fives");
  await page.locator("#view-0").click();
  assert.equal(await page.locator("#write").count(), 0);

  await page.locator("#box-0-0-fours").click();
  await clickButton(page, "Move…");
  await page.locator("#view-2").click();
  assert.equal(await page.innerText(".status"), "Bob to play");
  assert.equal(await page.innerText(".prompt"), "This is another player’s sheet. To score, tap “Bob” above.");
});

test("a scorekeeper resigns the player on screen, and can cancel the game", async () => {
  const page = await sheetForFour();
  await page.locator("#view-0").click();
  await clickButton(page, "Resign for Ann");
  await clickButton(page.locator("dialog.destroys"), "Resign for Ann");
  await waitForText(page, "Ann resigned.");
  assert.equal(await page.getByRole("button", { name: "Take back" }).count(), 0, "the last entry is hers");

  await clickAndConfirm(page, "Cancel the game");
  await waitForText(page, "You called it off.");
  assert.equal((await fetchGame(page)).status, "cancelled");
});

test("in a series, a refused starter is explained, and an earlier game can be reached and corrected", async () => {
  const keeper = await guest("Keeper");
  const series = await realDiceSeries(keeper, { name: "Ann" }, { name: "Bob" });
  const first = await keepScore(keeper, await keeper.call("GET", `/games/${series.current_game_id}`), [20, 10]);
  const page = await pageOf(keeper, `/games/${first.next_game_id}`);
  const [refusal] = await Promise.all([
    page.waitForResponse("**/starter?"),
    page.getByLabel("Who starts").selectOption({ label: "Bob" }),
  ]);
  await waitForText(page, (await refusal.json()).detail);
  assert.equal(await page.getByLabel("Who starts").inputValue(), "0");

  await clickLink(page, "Game 1");
  await waitForText(page, "Ann leads the series");
  await page.locator("#box-1-0-chance").click();
  await page.locator("#points-25").click();
  assert.equal(await page.locator("#move").count(), 0, "a full sheet has no box to move to");
  await page.locator("#write").click();
  await waitForText(page, "Bob leads the series");

  await keeper.call("POST", `/games/${first.next_game_id}/cancel`);
  await page.reload();
  await waitForText(page, "The series was cancelled");
});

test("a player whose score someone else keeps is told who, and is not asked to move", async () => {
  const [keeper, player] = [await guest(), await guest("Éloïse")];
  const game = await begin(keeper, player, { dice: "real", starter: 1 });
  const page = await pageOf(player, "/");
  assert.match(await cardOf(page, "Waiting for others").innerText(), /Éloïse to play/);
  assert.match(await cardOf(page, "Waiting for others").innerText(), /Guest\u00a00 · You\u00a00/);
  await followLink(page, `/games/${game.id}`);
  assert.equal(await page.innerText(".prompt"), "Guest keeps the score.");
  assert.equal(await page.getByRole("button", { name: "Cancel the game" }).count(), 0);

  await page.evaluate(() => (localStorage["valyum.language"] = '"fr"'));
  await page.reload();
  await waitForText(page, "Invité tient la marque.");
  assert.equal(await page.innerText(".status"), "À Éloïse de jouer");
  await waitForText(page, "Vous jouez sans compte");
});

test("New game offers nothing that real dice refuse, and Keep score remembers the names", async () => {
  const page = await pageOf(await guest("Keeper"), "/new");
  await page.getByLabel("Opponent").selectOption("expert");
  await page.getByText("More options").click();
  await page.getByLabel("Hints").check();
  await page.getByLabel("Time for a turn").selectOption("60");
  await page.locator("[name=dice]").selectOption("real");
  assert.equal(await page.locator("[name=kind] option:disabled").count(), 4);
  assert.deepEqual(
    [await page.getByLabel("Hints").isVisible(), await page.getByLabel("Time for a turn").isVisible()],
    [false, false],
  );
  await page.locator("[name=who]").fill("Zoé");
  await clickButton(page, "Start");
  await page.locator(".game").waitFor();
  const { dice, hints, turn_seconds, seats } = await fetchGame(page);
  assert.deepEqual([dice, hints, turn_seconds, seats[1].name], ["real", false, null, "Zoé"]);

  await followLink(page, "/");
  await clickLink(page, "Keep score");
  await waitForText(page, "You keep the score for everyone.");
  assert.deepEqual(await opponents(page), ["name", "Zoé"]);
  await page.locator("[name=dice]").selectOption("server");
  assert.deepEqual(await opponents(page), ["open", ""]);
});

test("Back finds New game as it was left, and only untouched rows follow the dice", async () => {
  const page = await pageOf(await guest("Keeper"), "/new");
  await page.locator("[name=dice]").selectOption("real");
  await clickButton(page, "Add a player");
  await page.locator("[name=who]").last().fill("Zoé");
  await clickLink(page, "Boards");
  await waitForText(page, "Find players");
  await page.goBack();
  await waitForText(page, "With real dice there are no bots");
  assert.deepEqual(await opponents(page), ["name", "", "name", "Zoé"]);

  await page.locator("[name=dice]").selectOption("server");
  assert.deepEqual(await opponents(page), ["open", "", "name", "Zoé"]);
  await page.getByLabel("Opponent").first().selectOption("username");
  await page.locator("[name=dice]").selectOption("real");
  assert.deepEqual(await opponents(page), ["username", "", "name", "Zoé"]);
});
