// Two phones at one table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { club, pageOf, typeScores } from "./fixtures.js";
import { server } from "./server.js";
import { cardOf, clickButton, clickLink, newPage, openScreen, waitForText } from "./support.js";

await server.start();

async function table(self_reporting) {
  const made = await club(["A", "B"], {}, { self_reporting });
  return { ...made, a: await made.claim("A"), b: await made.claim("B"), round: await made.seat(["AB"]) };
}

test("another player's report never mixes with mine, replaces it unseen, or is replaced unasked", async () => {
  const { organiser, a, b, round, report } = await table("confirmed");
  const page = await pageOf(b, "/");
  await page.clock.install();
  await clickLink(page, "You sit at table 1");
  await typeScores(page, { A: 150 });
  await report(a, round, 1, { A: 180, B: 170 });
  await page.clock.fastForward(10_000);
  await waitForText(page, "They wait for you to confirm them.");
  assert.equal(await page.getByRole("textbox", { name: "B", exact: true }).inputValue(), "");

  await typeScores(page, { B: 190 });
  await clickButton(page, "Report the totals");
  await waitForText(page.getByRole("dialog"), /A\s180/);
  await report(a, round, 1, { A: 181, B: 170 });
  await clickButton(page, "Replace");
  await waitForText(page.getByRole("dialog"), /A\s181/);
  await clickButton(page, "Replace");
  await waitForText(page, "They wait for A or an organiser.");

  await a.call("POST", `${round}/tables/1/report/confirm`, {});
  await report(a, round, 1, { A: 200, B: 190 });
  await page.clock.fastForward(10_000);
  await waitForText(page, /The report has changed. Before, it was: .*A\s150/);
  await waitForText(page, /Until then, these count: .*A\s150/);
  await organiser.call("POST", `${round}/tables/1/report/confirm`, {});
  await page.clock.fastForward(10_000);
  await waitForText(page, "An organiser has settled the result.");
});

test("totals changed after a second dispute wait for an organiser alone", async () => {
  const { a, b, round, report } = await table("confirmed");
  for (const score of [200, 199]) {
    await report(a, round, 1, { A: score, B: 150 });
    await b.call("POST", `${round}/tables/1/report/dispute`, {});
  }
  await report(a, round, 1, { A: 198, B: 150 });
  await waitForText(await pageOf(a, `${round}/tables/1`), "They wait for an organiser.");
});

test("the open tables say which totals a report would replace", async () => {
  const { organiser, season, a, b, round, report } = await table("trusted");
  await report(a, round, 1, { A: 200, B: 150 });
  await b.call("POST", `${round}/tables/1/report/dispute`, {});
  await report(a, round, 1, { A: 190, B: 150 });
  const open = cardOf(await pageOf(organiser, season), "Open tables");
  await waitForText(
    open,
    /They were changed after a dispute\. They wait for B or an organiser\. Until then, these count: .*A\s200/,
  );
});

test("a report for a table that was reseated meanwhile says so, and shows the new players", async () => {
  const { organiser, members, claim, seat } = await club("ABCD", {}, { self_reporting: "confirmed" });
  const a = await claim("A");
  const round = await seat(["AB", "CD"]);
  const page = await pageOf(a, `${round}/tables/1`);
  await typeScores(page, { A: 200, B: 150 });
  const tables = ["AC", "BD"].map((names) => [...names].map((name) => members[name].id));
  await organiser.call("PUT", `${round}/seating`, { tables });
  await clickButton(page, "Report the totals");
  await waitForText(page, "This table’s players have changed.");
  assert.equal(await page.getByRole("textbox", { name: "B", exact: true }).count(), 0);
  await clickLink(await pageOf(await claim("B"), `${round}/tables/1`), "You sit at table 2");
});

test("an organiser who corrects one reported total keeps the other, and is asked before confirming over what they typed", async () => {
  const { organiser, a, round, report } = await table("confirmed");
  await report(a, round, 1, { A: 200, B: 153 });
  const page = await pageOf(organiser, `${round}/tables/1`);
  await typeScores(page, { B: 253 });
  await clickButton(page, "Confirm");
  await waitForText(page, "You have typed other totals.");
  await clickButton(page, "Go back");
  await clickButton(page, "Save");
  await waitForText(page, /^Saved\.$/);
  const [{ seats }] = (await organiser.call("GET", round)).tables;
  assert.deepEqual(Object.fromEntries(seats.map(({ name, result }) => [name, result.score])), { A: 200, B: 253 });
});

test("a code whose result is in leads a member to the table, and tells anyone else so", async () => {
  const { organiser, a, b, round, report } = await table("trusted");
  const [{ report_code }] = (await organiser.call("GET", round)).tables;
  await report(a, round, 1, { A: 180, B: 170 });
  await (await pageOf(b, `/report/${report_code}`)).getByRole("button", { name: "Dispute" }).waitFor();
  const stranger = await newPage();
  await openScreen(stranger, `/report/${report_code}`);
  await waitForText(stranger, "The result of table 1 is in");
});

test("the home screen has my bye, and says that I have totals to send", async () => {
  const { organiser, season, claim } = await club(["A", "B", "C"], {}, { self_reporting: "confirmed" });
  await organiser.call("POST", `${season}/round-robin`, {});
  const page = await pageOf(await claim("A"), "/");
  await waitForText(page, "You sit out round 1.");
  await clickLink(page, "You sit at table 1");
  await typeScores(page, { A: 150 });
  await openScreen(page, "/");
  await waitForText(page, "Totals not sent");
});

test("an organiser's save asks before it replaces a report that has just come", async () => {
  const { organiser, b, round, report } = await table("confirmed");
  const page = await pageOf(organiser, round);
  await typeScores(page, { A: 150, B: 160 });
  await report(b, round, 1, { A: 250, B: 160 });
  await clickButton(page, "Save");
  await waitForText(page.getByRole("dialog"), /A\s250/);
  assert.equal((await organiser.call("GET", round)).tables[0].state, "waiting");
  await clickButton(page, "Replace");
  await waitForText(page, /^Saved\.$/);
});

test("an organiser's save for a table that was reseated meanwhile says so", async () => {
  const { organiser, members, seat } = await club("ABC");
  const round = await seat(["AB"]);
  const page = await pageOf(organiser, round);
  await typeScores(page, { A: 150, B: 160 });
  await organiser.call("PUT", `${round}/seating`, { tables: [[members.A.id, members.C.id]] });
  await clickButton(page, "Save");
  await waitForText(page, "This table’s players have changed.");
});

test("a player whose opponent did not come reports a walkover, with no score, and an organiser can make it a match", async () => {
  const { organiser, season, a, round } = await table("trusted");
  const results = async () =>
    (await organiser.call("GET", round)).tables[0].seats.map(({ result }) => `${result.status} ${result.score}`);
  const page = await pageOf(a, `${round}/tables/1`);
  // The first name is a mistake.
  for (const label of ["A", "B"]) {
    await clickButton(page, "Someone did not come…");
    await page.getByRole("dialog").getByLabel("Name").selectOption({ label });
    await clickButton(page, "Continue");
  }
  await clickButton(page, "Report the totals");
  await waitForText(page, "These totals count.");
  assert.deepEqual(await results(), ["unfinished 0", "no_show 0"]);
  const [leader] = (await a.call("GET", `${season}/standings`)).items;
  assert.deepEqual([leader.name, leader.points, leader.total_score], ["A", 6, 0]);

  const own = await pageOf(organiser, round);
  await typeScores(own, { B: 150 });
  await own.getByLabel("Reason, for a correction").fill("came late");
  await clickButton(own, "Save");
  await waitForText(own, "A cannot have a walkover");
  await typeScores(own, { A: 200 });
  await clickButton(own, "Save");
  await waitForText(own, /^Saved\.$/);
  assert.deepEqual(await results(), ["played 200", "played 150"]);
});

test("Save all replaces no report or score that came during the typing, at any table", async () => {
  const { organiser, claim, seat, report, saveScores } = await club("ABCDEF", {}, { self_reporting: "confirmed" });
  const [c, round] = [await claim("C"), await seat(["AB", "CD", "EF"])];
  const scores = async () => (await organiser.call("GET", round)).tables.map(({ seats }) => seats[0].result?.score);
  const page = await pageOf(organiser, round);
  await typeScores(page, { A: 200, B: 150, C: 200, D: 150, E: 200 });
  await report(c, round, 2, { C: 150, D: 200 });
  await saveScores(round, 3, { F: 220 });
  for (const answer of ["Go back", "Replace"]) {
    await clickButton(page, "Save all");
    await waitForText(page.getByRole("dialog"), /C\s150/);
    await clickButton(page.getByRole("dialog"), answer);
  }
  await waitForText(page, "Someone has just saved 220 for F.");
  assert.deepEqual(await scores(), [200, 200, undefined]);
  await clickButton(page, "Save all");
  await page.locator(".unsaved-bar").waitFor({ state: "hidden" });
  assert.deepEqual(await scores(), [200, 200, 200]);
});

test("an organiser's save asks before it cancels a scoresheet that has just begun", async () => {
  const { organiser, a, round } = await table("off");
  const page = await pageOf(organiser, round);
  await typeScores(page, { A: 150, B: 160 });
  await a.call("POST", `${round}/tables/1/game`, { dice: "real" });
  await clickButton(page, "Save");
  await waitForText(page.getByRole("dialog"), "Table 1 has a game under way.");
});

test("a report by code asks before it replaces another that has just come, and a dead code says so", async () => {
  const { organiser, members, round } = await table("confirmed");
  const code = (await organiser.call("GET", round)).tables[0].report_code;
  const page = await newPage();
  await openScreen(page, `/report/${code}`);
  await typeScores(page, { A: 150, B: 160 });
  const results = [members.A, members.B].map(({ id }) => ({ member_id: id, score: 200 }));
  await organiser.call("POST", `/table-codes/${code}/report`, { results });
  await clickButton(page, "Report the totals");
  await waitForText(page.getByRole("dialog"), /A\s200/);

  await organiser.call("DELETE", `${round}/tables/1/report`);
  await organiser.call("DELETE", round);
  await openScreen(page, `/report/${code}`);
  assert.match(await page.innerText("main"), /^Scoresheet\s+This code leads to no table.*\s+Ask an organiser for a new sheet\.$/);
});
