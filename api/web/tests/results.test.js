// How a game ends, and what is said of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, createGame, guest, keepScore, pageOf, playTurns, realDiceSeries, sendMove } from "./fixtures.js";
import { server } from "./server.js";
import { cardOf, clickLink, openScreen, waitForText } from "./support.js";

await server.start();

const fetchAs = (player, id) => player.call("GET", `/games/${id}`);

test("a series leads with the series' winner, on its card and in lists", async () => {
  const keeper = await guest("Keeper");
  const series = await realDiceSeries(keeper, { name: "Ann" }, { name: "Bob" });
  let game = { next_game_id: series.current_game_id };
  for (const chances of [
    [30, 10],
    [20, 15],
    [10, 25],
  ])
    game = await keepScore(keeper, await fetchAs(keeper, game.next_game_id), chances);
  const page = await pageOf(keeper, `/games/${game.id}`);
  assert.match(
    await page.innerText(".result"),
    /^Ann wins the series\s+1\s+Ann\s+60\s+2\s+Bob\s+50\s+Game 3 went to Bob, with 25\./,
  );
  await openScreen(page, "/games");
  assert.match(
    await page.locator("a.line").first().innerText(),
    /Series: Ann\s60 · Bob\s50\s+Game 3: Ann\s10 · Bob\s25\s+Ann wins the series/,
  );
  assert.doesNotMatch(await page.innerText("main"), /Bob wins/);
});

test("the result card says that the next game's clock is running", async () => {
  const [ann, bob] = [await guest("Ann"), await guest("Bob")];
  const series = await ann.call("POST", "/series", { ruleset: "valyum", seats: [{ player_id: "me" }, { player_id: bob.id }] });
  const first = await bob.call("POST", `/games/${series.current_game_id}/join`);
  const page = await pageOf(ann, `/games/${first.id}`);
  const { next_game_id } = await playTurns([ann, bob], first);
  const next = await fetchAs(ann, next_game_id);
  const [before, after] = next.turn.seat === 0 ? ["Your turn", "Bob to play"] : ["Bob to play", "Your turn"];
  await waitForText(page, `Game 2 has begun, and its clock is running. ${before} · 3 days left`);
  await playTurns([ann, bob], next, 1);
  await waitForText(page, `${after} · 3 days left`);
});

test("missed turns are the server's moves, are counted down, and explain the result", async () => {
  const ann = await guest("Ann");
  const page = await pageOf(ann, "/");
  let game = await createGame(ann, { turn_seconds: 5 }, { bot: "beginner" });
  while (game.turn.seat !== 0) game = await fetchAs(ann, game.id);
  await sendMove(ann, game, "rolls");
  await page.goto(`/#/games/${game.id}`);
  await waitForText(page, /Your time ran out: the server wrote \d+ in .*\. Two more missed turns in a row forfeit the game\./);
  await waitForText(page, "One more missed turn forfeits the game.");
  assert.doesNotMatch(await page.innerText(".extras"), /You wrote/);
  await waitForText(
    page,
    "Ann missed three turns in a row, and so forfeited. Whoever leaves is placed last, whatever their score.",
  );
  assert.match(await page.innerText(".result"), /^Beginner bot wins\s+1\s+Beginner bot\s+\d+\s+2\s+Ann You\s+forfeited/);

  await clickLink(page, "Review");
  await waitForText(page, "Turns that the server played when time ran out: 1 and 2.");
  await waitForText(page, "Too few of the player’s own turns to grade");
  assert.match(await cardOf(page, "Chance of winning").innerText(), /Ann missed three turns in a row, and so forfeited\./);
  assert.equal(await page.locator(".stats div", { hasText: "Errors" }).locator("dd").innerText(), "0");
  assert.equal(await cardOf(page, "Where points were lost").count(), 0);
});

test("a move that arrives after the deadline is reported", async () => {
  const ann = await guest("Ann");
  const page = await pageOf(ann, "/");
  const game = await sendMove(ann, await createGame(ann, { turn_seconds: 5 }), "rolls");
  await page.route("**/rolls?", async (route) => {
    while ((await fetchAs(ann, game.id)).version === route.request().postDataJSON().version) await page.waitForTimeout(200);
    await route.continue();
  });
  await page.goto(`/#/games/${game.id}`);
  await page.locator("#throw").click();
  await waitForText(page, "Too late: time had run out, so your move was not played.");
});

test("a game resigned at 0 is not graded", async () => {
  const ann = await guest("Ann");
  const game = await sendMove(ann, await createGame(ann), "rolls");
  await ann.call("POST", `/games/${game.id}/resign`);
  const page = await pageOf(ann, `/games/${game.id}/review`);
  assert.equal(await page.locator("h2").first().innerText(), "Too few of the player’s own turns to grade");
});

test("a win is cheered once", async () => {
  const [ann, bob] = [await guest("Ann"), await guest("Bob")];
  const game = await begin(ann, bob);
  await bob.call("POST", `/games/${game.id}/resign`);
  const page = await pageOf(ann);
  await Promise.all([
    page.waitForResponse(/seen/),
    page.locator(".cheer", { hasText: "You win!" }).waitFor(),
    page.goto(`/#/games/${game.id}`),
  ]);
  await openScreen(page, `/games/${game.id}`);
  assert.equal(await page.locator(".result.won").count(), 1);
  assert.equal(await page.locator(".cheer").count(), 0);
});

test("a bonus and a personal best are cheered", async () => {
  const ann = await guest("Ann");
  let sheet = await createGame(ann, { dice: "real" });
  for (const [box, points] of [
    ["sixes", 30],
    ["fives", 25],
  ])
    sheet = await sendMove(ann, sheet, "scores", { box, points });
  const page = await pageOf(ann, `/games/${sheet.id}`);
  await sendMove(ann, sheet, "scores", { box: "fours", points: 8 });
  await page.locator(".cheer", { hasText: /^Bonus! \+\d+$/ }).waitFor();

  const worstOption = ({ turn }) => turn.options.toSorted((a, b) => a.points - b.points)[0];
  const poor = await playTurns([ann], await createGame(ann), Infinity, worstOption);
  let better;
  do {
    better = await playTurns([ann], await createGame(ann), 13);
  } while (better.seats[0].total <= poor.seats[0].total);
  await openScreen(page, `/games/${better.id}`);
  await playTurns([ann], better);
  await page.locator(".cheer", { hasText: "A personal best!" }).waitFor();
  await waitForText(page, `A personal best! It was ${poor.seats[0].total}.`);
});
