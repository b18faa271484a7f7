// A league's rounds, for its members, its organisers and strangers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { club, pageOf } from "./fixtures.js";
import { server } from "./server.js";
import { cardOf, clickAndConfirm, clickButton, clickLink, newPage, openScreen, waitForText } from "./support.js";

await server.start();

const namesAt = ({ tables }) =>
  tables.map(({ seats }) =>
    seats
      .map(({ name }) => name)
      .sort()
      .join(""),
  );

test("home and the season say where a member sits, and the round shows that table first", async () => {
  const { season, claim, seat } = await club("ABCDEFGH");
  const member = await claim("H");
  await seat(["AB", "CD", "EF", "GH"]);
  const page = await pageOf(member);
  for (const path of ["/", season]) {
    await openScreen(page, path);
    await clickLink(page, /You sit at table 4.*Club · Winter · Round 1.*With G/);
    await page.getByRole("heading", { name: "Round 1" }).waitFor();
    assert.deepEqual(await page.locator("h2").allInnerTexts(), ["You sit at table 4"]);
    await clickLink(page, "All tables");
    await page.getByRole("heading", { name: "Table 1" }).waitFor();
    assert.equal(await page.locator("h2").first().innerText(), "You sit at table 4");
  }
});

test("a name in the standings leads to that member's results", async () => {
  const { season, claim, seat, saveScores } = await club(["Ann", "Bob"]);
  await saveScores(await seat([["Ann", "Bob"]]), 1, { Ann: 150, Bob: 200 });
  await saveScores(await seat([["Ann", "Bob"]]), 1, { Ann: 210, Bob: 160 });
  const page = await pageOf(await claim("Ann"), season);
  await clickLink(page, "Bob");
  assert.match(
    await cardOf(page, "Results").innerText(),
    /Winter · Round 2\s+Place 2 of 2\s+160\s+Winter · Round 1\s+Place 1 of 2\s+200/,
  );
  assert.match(await cardOf(page, "Valyum").innerText(), /Played to the end\s+2\s+Average\s+180\s+Best score\s+200/);
  assert.equal(await page.locator(".chart circle").count(), 2);
  await cardOf(page, "Head to head").getByRole("row", { name: "Ann 1 0 1" }).waitFor();
  await waitForText(cardOf(page, "Head to head"), "How often Bob finished ahead");
  await page.goBack();
  await clickLink(page, "My results");
  await page.getByRole("heading", { name: "Ann", level: 1 }).waitFor();
});

test("withdrawing a member and starting a scoresheet ask first", async () => {
  const { organiser, league, claim, seat } = await club("AB");
  const round = await seat(["AB"]);
  const page = await pageOf(await claim("A"), round);
  await clickButton(page, "Keep score here");
  await waitForText(page, "You will keep the score for everyone at table 1");
  await clickButton(page, "Go back");
  assert.equal((await organiser.call("GET", round)).tables[0].game_id, null);
  await clickAndConfirm(page, "Keep score here");
  await page.locator(".game").waitFor();

  const roster = await pageOf(organiser, `/leagues/${league.id}/roster`);
  await roster.locator("summary", { hasText: /^B/ }).click();
  await clickButton(roster, "Withdraw");
  await waitForText(roster, "B will leave the tables that they have not played");
  assert((await organiser.call("GET", `/leagues/${league.id}/members`)).items.every(({ withdrawn }) => !withdrawn));
  await clickButton(roster.getByRole("dialog"), "Withdraw");
  await waitForText(roster, "Bring back");
});

test("a held round is labelled, and its results are called hidden", async () => {
  const { season, claim, seat, saveScores } = await club("ABCD");
  await saveScores(await seat(["AB", "CD"], { held: true }), 1, { A: 150, B: 200 });
  const page = await pageOf(await claim("A"), season);
  await waitForText(page, "Round 1 is held back, and will count once it is complete.");
  await clickLink(page, "Results held back");
  await waitForText(page, "Only organisers see the results until the round is complete.");
  assert.match(await page.innerText(".card.mine"), /A\s+hidden\s+B\s+hidden/);
});

test("absent members are shown how to play online, before the draw and after it", async () => {
  const { organiser, season, members, claim } = await club("ABCD");
  const page = await pageOf(organiser, `${season}/draw`);
  await page.getByRole("radiogroup", { name: "C" }).getByLabel("Online").check();
  assert.match(await page.getByLabel("C has no account yet").inputValue(), new RegExp(`${members.C.claim_code}$`));
  for (const name of "CD") await page.getByRole("radiogroup", { name }).getByLabel("Away").check();
  const [absent] = [await claim("C"), await claim("D")];
  await clickButton(page, "Draw the tables");
  await cardOf(page, "Not seated").getByText("C and D").waitFor();
  await waitForText(await pageOf(absent, `${season}/rounds/1`), "an organiser can seat you at an online table");

  await clickButton(page, "Let them play online…");
  await clickButton(page, "Start their game");
  await waitForText(page, "See the game");
  const round = await organiser.call("GET", `${season}/rounds/1`);
  assert.deepEqual(namesAt(round), ["AB", "CD"]);
  assert.equal((await absent.call("GET", `/games/${round.tables[1].game_id}`)).status, "active");
});

test("a round robin leaves out those who are away", async () => {
  const { organiser, season } = await club("ABCD");
  const page = await pageOf(organiser, `${season}/draw`);
  await page.getByRole("radiogroup", { name: "D" }).getByLabel("Away").check();
  await page.getByLabel("Seating").selectOption("round_robin");
  await clickButton(page, "Draw the tables");
  await waitForText(page, "For 3 members, this adds 3 rounds.");
  await clickButton(page, "Add the rounds");
  await cardOf(page, "Rounds").waitFor();
  assert.deepEqual((await organiser.call("GET", `${season}/rounds`)).items.flatMap(namesAt).sort(), ["AB", "AC", "BC"]);
});

test("the draw seats only those it listed, and warns of a round that is already drawn", async () => {
  const { organiser, league, season } = await club("AB");
  const page = await pageOf(organiser, `${season}/draw`);
  await organiser.call("POST", `/leagues/${league.id}/members`, { name: "C" });
  await clickButton(page, "Draw the tables");
  await cardOf(page, "Not seated").waitFor();
  assert.deepEqual(namesAt(await organiser.call("GET", `${season}/rounds/1`)), ["AB"]);
  await openScreen(page, `${season}/draw`);
  await waitForText(page, "Round 1 is already drawn, and is not complete.");
});

test("the organiser's forms are closed to strangers and to members", async () => {
  const { season, claim } = await club("AB", { visibility: "public" });
  for (const page of [await newPage(), await pageOf(await claim("A"))]) {
    for (const screen of ["draw", "import", "settings", "schedule"]) {
      await openScreen(page, `${season}/${screen}`);
      await waitForText(page, "Only the league’s organisers can do this.");
      assert.equal(await page.locator("form").count(), 0);
    }
  }
});

test("an organiser voids a table with a reason, and changes the scoring", async () => {
  const { organiser, season, seat, saveScores } = await club("AB");
  const round = await seat(["AB"]);
  await saveScores(round, 1, { A: 150, B: 200 });
  const page = await pageOf(organiser, round);
  await clickButton(page, "Void the table");
  await page.getByRole("dialog").getByLabel("Reason").fill("wrong dice");
  await clickButton(page.getByRole("dialog"), "Void the table");
  await page.getByRole("heading", { name: "Table 1 Void", exact: true }).waitFor();

  await openScreen(page, `${season}/settings`);
  await page.getByLabel("A match gives").selectOption("places");
  await page.getByLabel("with spaces").fill("3 1,5");
  await clickButton(page, "Save");
  await waitForText(page, "wrong dice");
  assert.deepEqual((await organiser.call("GET", season)).scoring.place_points, [3, 1.5]);
});
