// Chances in hints and reviews, the errors in a record, and puzzles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createGame, guest, pageOf, playTurns, sendMove } from "./fixtures.js";
import { server } from "./server.js";
import { cardOf, clickButton, clickLink, followLink, phone, waitForText } from "./support.js";

await server.start();

const heldDice = (page) =>
  page.locator(".dice button").evaluateAll((dice) => dice.flatMap((die, i) => (die.ariaPressed === "true" ? i : [])));

/** Follows the hints, for the win where that differs, until one is what is wanted or the game is over. */
async function followHints(player, game, isWanted = () => false) {
  while (game.turn) {
    if (!game.turn.dice.length) game = await sendMove(player, game, "rolls");
    const hint = await player.call("GET", `/games/${game.id}/hint`);
    if (isWanted(hint, game)) return { game, hint };
    const { hold, box } = hint.best_to_win ?? hint.moves[0];
    game = await (box ? sendMove(player, game, "scores", { box }) : sendMove(player, game, "rolls", { hold }));
  }
  return { game };
}

/** Tries one secret after another, until the player's best hold for the win gives up points. */
async function gameAtAGamble(player) {
  const isGamble = ({ best_to_win: move, expected_total }, { turn }) =>
    turn.seat === 0 && move?.hold && expected_total - move.expected_total > 1;
  for (const digit of "123456789") {
    const game = await createGame(player, { ruleset: "dicezee", hints: true, secret: digit.repeat(64) }, { name: "Zoé" });
    const found = await followHints(player, game, isGamble);
    if (found.hint) return found;
  }
  assert.fail("no hint called for a gamble");
}

test("a hint says when the win calls for another move, and the review calls it a good gamble", async () => {
  const ann = await guest("Ann");
  const { game, hint } = await gameAtAGamble(ann);
  const page = await pageOf(ann, `/games/${game.id}`);
  await clickButton(page, "Hint");
  await waitForText(page, "Best for the win:");
  assert.match(
    await page.innerText(".prompt"),
    /Chance of winning: .*%\s+Best for points: [^]*\(\+[\d.]+ expected, chance .*%\)$/,
  );
  assert.deepEqual(await heldDice(page), hint.best_to_win.hold);

  await followHints(ann, game);
  await followLink(page, `/games/${game.id}/review`);
  const chances = cardOf(page, "Chance of winning");
  assert.match(await chances.innerText(), /The turning point was a throw\.\s+(Ann|Zoé), turn \d+, throw \d/);
  const points = await chances.locator("polyline").evaluateAll((lines) => lines.map((line) => line.points.length));
  assert.deepEqual(points, [31, 31]);
  assert.match(await cardOf(page, "Good gambles").innerText(), new RegExp(`Turn ${game.turn.number}, throw`));
  assert.equal(await page.locator(".stats div", { hasText: "Errors" }).locator("dd").innerText(), "0");
  assert.equal(await cardOf(page, "Perfect play").count(), 1);
  assert.match(await cardOf(page, "Where points were lost").innerText(), /Nowhere/);
});

test("a solo player can ask for their chance of a new best, but not in a ranked game", async () => {
  const ann = await guest("Ann");
  const [ranked, practice] = [
    await createGame(ann, { ruleset: "dicezee" }),
    await createGame(ann, { ruleset: "dicezee", ranked: false }),
  ];
  const page = await pageOf(ann, `/games/${ranked.id}`, { ...phone, locale: "fr-CA" });
  assert.equal(await page.locator("#chance").count(), 0);
  await followLink(page, `/games/${practice.id}`);
  await clickButton(page, "Puis-je battre mon record\u00a0?");
  await waitForText(page, "Vous n’avez pas encore de record à battre.");

  const { total } = (await playTurns([ann], ranked)).seats[0];
  await page.locator("#chance").press("Enter");
  await waitForText(page, new RegExp(`Probabilité de battre votre record de ${total}\\s: [≈>]\\s[\\d,]+\\s%`));
  await page.locator("#throw").click();
  await page.getByText("Probabilité de battre").waitFor({ state: "detached" });
});

test("a record shows the errors, and the worst positions can be tried again", async () => {
  const ann = await guest("Ann");
  const page = await pageOf(ann, "/puzzles");
  await waitForText(page, "No puzzles yet.");
  for (let i = 0; i < 2; i++) await playTurns([ann], await createGame(ann, { ruleset: "dicezee" }));
  await followLink(page, `/players/${ann.id}`);
  assert.match(await cardOf(page, "Costliest mistakes").locator("li").first().innerText(), /^Stopping too early/);
  assert.equal(await cardOf(page, "Errors per turn").locator("circle").count(), 2);

  const { items } = await ann.call("GET", "/me/puzzles");
  const tryMove = async ({ hold, box }) => {
    for (const position of hold ?? []) await page.locator(`#die-${position}`).click();
    if (box) await page.locator(`#box-0-${box}`).click();
    await page.locator("#answer").press("Enter");
  };
  await clickLink(page, "My puzzles");
  await tryMove(items[0].chosen);
  await waitForText(page, `Not the best. Points lost on average: ${Number(items[0].error.toFixed(1))}.`);
  await tryMove(items[0].moves[0]);
  await waitForText(page, "Right! That is the best move.");
  await page.locator("#next").press("Enter");
  await page.reload();
  await waitForText(page, "2 of 10");
  await clickButton(page, "Show me");
  await waitForText(page, "In the game:");
  assert.deepEqual(await heldDice(page), items[1].moves[0].hold ?? []);
});
