// A club's whole year, through the screens. Each test goes on from the one before.

import assert from "node:assert/strict";
import { test } from "node:test";
import { club, pageOf, typeScores } from "./fixtures.js";
import { server } from "./server.js";
import { cardOf, clickAndConfirm, clickButton, clickLink, desktop, newPage, openScreen, phone, waitForText } from "./support.js";

await server.start();

const names = ["Ada", "Ben", "Cy", "Dot", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou", "Max"];
const { organiser, league, season, members, claim, report, saveScores } = await club(names);
const players = {};
for (const name of names) players[name] = await claim(name);

const byePoints = 4;
const roundPath = (number) => `${season}/rounds/${number}`;
const inToronto = { ...phone, locale: "en-GB", timezoneId: "America/Toronto" };

/** For each night, the scores that the test chose for each table, and who had the bye. */
const nights = [];

/** Reads a night's draw, and chooses its scores. The last table ties. */
async function chooseScores(number) {
  const { tables, byes } = await organiser.call("GET", roundPath(number));
  const scoreOf = (name) => 150 + ((names.indexOf(name) * 37 + number * 53) % 101);
  const night = {
    bye: names.find((name) => byes.includes(members[name].id)),
    tables: tables.map((table) => ({
      label: table.table,
      code: table.report_code,
      pair: table.seats.map(({ name }) => name),
      scores: Object.fromEntries(table.seats.map(({ name }) => [name, table === tables.at(-1) ? 200 : scoreOf(name)])),
    })),
  };
  nights.push(night);
  return night;
}

async function reportAndConfirm(number, tables) {
  for (const { label, pair, scores } of tables) {
    await report(players[pair[0]], roundPath(number), label, scores);
    await players[pair[1]].call("POST", `${roundPath(number)}/tables/${label}/report/confirm`, {});
  }
}

async function seatFromTheSeason(page, number) {
  await openScreen(page, season);
  await clickLink(page, `Seat round ${number}`);
  await page.getByRole("heading", { name: `Seat round ${number}` }).waitFor();
}

async function drawTables(page, number) {
  await clickButton(page, "Draw the tables");
  await cardOf(page, "Open tables").waitFor();
  return chooseScores(number);
}

/** The standings by the rules alone: points, then Buchholz, then total score. */
function expectedStandings() {
  const sum = (figure) => nights.reduce((total, night) => total + figure(night), 0);
  const matchOf = (name, { tables }) => {
    const table = tables.find(({ pair }) => pair.includes(name));
    const opponent = table?.pair.find((other) => other !== name);
    return table && { opponent, own: table.scores[name], theirs: table.scores[opponent] };
  };
  /** Adds up, night by night, what a match gives and what a bye gives. A night missed gives nothing. */
  const overNights = (name, ofMatch, ofBye) =>
    sum((night) => (matchOf(name, night) ? ofMatch(matchOf(name, night)) : night.bye === name ? ofBye() : 0));
  const points = (name) =>
    overNights(
      name,
      ({ own, theirs }) => 3 + 3 * Math.sign(own - theirs),
      () => byePoints,
    );
  const rows = names.map((name) => ({
    name,
    points: points(name),
    buchholz: overNights(
      name,
      ({ opponent }) => points(opponent),
      () => points(name),
    ),
    total: overNights(
      name,
      ({ own }) => own,
      () => 0,
    ),
  }));
  const compare = (a, b) => b.points - a.points || b.buchholz - a.buchholz || b.total - a.total;
  return rows.map((row) => ({ ...row, rank: 1 + rows.filter((other) => compare(other, row) < 0).length })).sort(compare);
}

test("the organiser schedules three nights, and members say whether they will come", async () => {
  const page = await pageOf(organiser, `${season}/settings`, inToronto);
  await page.getByLabel("Players report their table’s totals").selectOption("confirmed");
  await page.getByLabel("Points for a bye").fill(String(byePoints));
  for (const [i, tieBreak] of ["buchholz", "total_score", "", ""].entries())
    await page.locator(`[name="tie ${i + 1}"]`).selectOption(tieBreak);
  await clickButton(page, "Save");
  await clickLink(page, "Schedule rounds");
  await page.getByLabel("Date").fill("2040-03-01");
  await page.getByLabel("Start time").fill("19:00");
  await page.getByLabel("Where").fill("The parish hall");
  await page.getByLabel("Weeks in a row").fill("3");
  await clickButton(page, "Schedule");
  await clickLink(page, /Round 1.*1 Mar 2040, 19:00 · The parish hall/);
  assert.deepEqual(
    (await organiser.call("GET", `${season}/rounds`)).items.map(({ starts_at }) => new Date(starts_at).toISOString()),
    ["2040-03-02T00:00:00.000Z", "2040-03-09T00:00:00.000Z", "2040-03-15T23:00:00.000Z"],
    "the hour stays when the clocks change",
  );

  for (const [name, path, reply] of [
    ["Ada", "/", "I will come"],
    ["Ben", season, "I cannot come"],
  ]) {
    const own = await pageOf(players[name], path);
    await clickButton(own, reply);
    await own.getByRole("button", { name: reply, pressed: true }).waitFor();
  }
  for (const name of names.slice(3))
    await players[name].call("PUT", `${roundPath(1)}/replies/${members[name].id}`, { coming: true });
  await clickButton(page.getByRole("group", { name: "Cy" }), "Yes");
  await waitForText(page, "Coming: 12 · Not coming: 1 · No reply: 0");
});

test("on the first night, one player reports a table from a phone, and the other confirms", async () => {
  const page = await pageOf(organiser);
  await seatFromTheSeason(page, 1);
  assert(await page.getByRole("radiogroup", { name: "Ben" }).getByLabel("Away").isChecked());
  await page.getByLabel("Seating").selectOption("swiss");
  await page.getByLabel("Players at a table").fill("2");
  const [{ label, pair, scores }, ...others] = (await drawTables(page, 1)).tables;
  assert.equal(others.length, 5);
  await reportAndConfirm(1, others);

  const reporter = await pageOf(players[pair[0]], "/");
  await clickLink(reporter, `You sit at table ${label}`);
  await typeScores(reporter, { ...scores, [pair[0]]: 21 });
  await clickButton(reporter, "Report the totals");
  await waitForText(reporter, `${pair[0]}: 21, where`);
  await clickButton(reporter, "Save anyway");
  await waitForText(reporter, `These totals do not count yet. They wait for ${pair[1]} or an organiser.`);

  const confirmer = await pageOf(players[pair[1]], "/");
  await confirmer.clock.install();
  await clickLink(confirmer, "Confirm the totals");
  await waitForText(confirmer, "They wait for you to confirm them.");
  await confirmer.clock.pauseAt(Date.now() + 2000); // so that it goes on showing the first report
  await reporter.getByText("Change the totals").click();
  await typeScores(reporter, scores);
  await clickButton(reporter, "Report the totals");
  await reporter.locator(".line", { hasText: `${pair[0]}${scores[pair[0]]}` }).waitFor();
  await clickButton(confirmer, "Confirm");
  await confirmer.clock.resume();
  await waitForText(confirmer, "The totals have just been changed. Check the new ones.");
  await confirmer.locator(".line", { hasText: `${pair[0]}${scores[pair[0]]}` }).waitFor();
  await clickButton(confirmer, "Confirm");
  await waitForText(confirmer, "These totals count.");
});

test("on the next two, a sheet's code takes no account, and the organiser settles a dispute", async () => {
  const page = await pageOf(organiser);
  await seatFromTheSeason(page, 2);
  await page.getByLabel("Seating").selectOption("swiss");
  await page.getByLabel("Players at a table").fill("2");
  const second = await drawTables(page, 2);
  await waitForText(page, `Sitting out: ${second.bye} · Points for a bye: 4`);
  const [coded, ...others] = second.tables;
  await reportAndConfirm(2, others);

  const seated = await pageOf(players[coded.pair[0]], `/report/${coded.code}`);
  assert.equal(new URL(seated.url()).hash, `#${roundPath(2)}/tables/${coded.label}`);
  const stranger = await newPage();
  await openScreen(stranger, `/report/${coded.code}`);
  await typeScores(stranger, coded.scores);
  await clickButton(stranger, "Report the totals");
  await waitForText(stranger, "These totals do not count yet. They wait for an organiser.");
  assert.equal(await stranger.evaluate(() => localStorage["valyum.grant"]), undefined);
  await openScreen(page, roundPath(2));
  await waitForText(cardOf(page, "Open tables"), "Reported with the sheet’s code.");
  await clickButton(page, "Confirm");
  await cardOf(page, "Open tables").waitFor({ state: "detached" });

  await seatFromTheSeason(page, 3);
  assert.deepEqual(
    [await page.getByLabel("Seating").inputValue(), await page.getByLabel("Players at a table").inputValue()],
    ["swiss", "2"],
  );
  const [{ label, pair, scores }, ...rest] = (await drawTables(page, 3)).tables;
  await reportAndConfirm(3, rest);
  await report(players[pair[0]], roundPath(3), label, { [pair[0]]: 260, [pair[1]]: 140 });
  const objector = await pageOf(players[pair[1]], roundPath(3));
  await clickButton(objector, "Dispute");
  await objector.getByLabel("What is wrong?").fill("My bonus is missing");
  await clickButton(objector.getByRole("dialog"), "Dispute");
  await waitForText(objector, "An organiser will decide.");
  await openScreen(page, season);
  await waitForText(cardOf(page, "Open tables"), `${pair[1]} disputes them: “My bonus is missing”`);
  await clickLink(page, "Type the totals");
  await typeScores(page, scores);
  await clickButton(page, "Save");
  await page.getByRole("heading", { name: `Table ${label} Complete` }).waitFor();
});

test("the standings on the screen follow from the scores", async () => {
  const page = await pageOf(players.Ada, season, desktop);
  const [headings, ...rows] = await cardOf(page, "Standings")
    .locator("tr")
    .evaluateAll((lines) => lines.map(({ cells }) => [...cells].map((cell) => cell.innerText)));
  const shown = rows.map((cells) => {
    const figure = (heading) => parseFloat(cells[headings.indexOf(heading)]);
    return {
      name: cells[1],
      points: figure("Points"),
      buchholz: figure("Buchholz"),
      total: figure("Total score"),
      rank: figure("Rank"),
    };
  });
  const byName = (standings) => standings.toSorted((a, b) => a.name.localeCompare(b.name));
  assert.deepEqual(byName(shown), byName(expectedStandings()));
  assert.deepEqual(
    nights.map(({ bye }) => Boolean(bye)),
    [false, true, true],
  );
});

test("a playoff of six gives a champion, who enters the hall of fame", async () => {
  const page = await pageOf(organiser, season);
  await clickLink(page, "Begin a playoff");
  await page.getByLabel("How many").fill("6");
  assert.equal(await page.getByText("still scheduled").count(), 0);
  const seeds = await page.locator(".seeds li").allInnerTexts();
  const standings = expectedStandings();
  assert.deepEqual(
    seeds.map((name) => standings.find((row) => row.name === name).rank),
    standings.slice(0, 6).map(({ rank }) => rank),
  );
  await clickButton(page, "Begin the playoff");
  await cardOf(page, "Playoff").waitFor();
  assert.deepEqual(await page.locator(".match.bye .name").allInnerTexts(), seeds.slice(0, 2));

  // The lower seed wins every match.
  const upset = (pair) => Object.fromEntries(pair.map((name) => [name, 180 + 10 * seeds.indexOf(name)]));
  const pairsOf = async (number) =>
    (await organiser.call("GET", roundPath(number))).tables.map(({ table, seats }) => [table, seats.map(({ name }) => name)]);
  for (const number of [4, 5])
    for (const [label, pair] of await pairsOf(number)) await saveScores(roundPath(number), label, upset(pair));
  await openScreen(page, roundPath(6));
  assert.equal((await page.innerText("h1")).trim(), "Final");
  await typeScores(page, upset([seeds[4], seeds[5]]));
  await clickButton(page, "Save");
  await waitForText(page, /^Saved\.$/);
  await clickLink(page, "Winter");
  await clickAndConfirm(page, "Finish the season");
  await page.locator(".champion", { hasText: seeds[5] }).waitFor();
  await cardOf(page, "Final ranking")
    .getByRole("row", { name: `2 ${seeds[4]}` })
    .waitFor();
  assert.deepEqual(await cardOf(page, "Organise").locator("a, button").allInnerTexts(), [
    "Reopen the season",
    "Delete the season",
  ]);
  await openScreen(page, roundPath(3));
  assert.deepEqual(await page.locator("main :is(input, button)").allInnerTexts(), ["Print the scoresheets"]);

  await openScreen(page, `/leagues/${league.id}`);
  await clickLink(page, "Hall of fame");
  await waitForText(cardOf(page, "Champions"), `Winter: ${seeds[5]}`);
  assert.equal(await cardOf(page, "All-time table").getByRole("link").first().innerText(), seeds[5]);
  await page.goBack();
  await cardOf(page, "New season").getByLabel("Name").fill("Next winter");
  await clickButton(page, "Create");
  await page.getByRole("heading", { name: "Next winter" }).waitFor();
  const next = await organiser.call("GET", new URL(page.url()).hash.slice(1));
  assert.deepEqual([next.self_reporting, next.scoring.bye_points], ["confirmed", byePoints]);
});
