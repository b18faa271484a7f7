// A season's big screen, bracket, fair tables and end, and deleting things.

import assert from "node:assert/strict";
import { test } from "node:test";
import { club, pageOf, typeScores } from "./fixtures.js";
import { server } from "./server.js";
import { cardOf, clickAndConfirm, clickButton, clickLink, newPage, openScreen, phone, waitForText } from "./support.js";

await server.start();

test("the big screen turns its pages through every table and every rank, and never scrolls", async () => {
  const names = Array.from({ length: 60 }, (_, i) => `Member ${i + 1}`);
  const { organiser, season, saveScores } = await club(names, { visibility: "public" });
  for (const { table, seats } of (await organiser.call("POST", `${season}/rounds`, { table_size: 6 })).tables)
    await saveScores(`${season}/rounds/1`, table, Object.fromEntries(seats.map(({ name }, i) => [name, 150 + i])));
  await organiser.call("POST", `${season}/rounds`, { table_size: 2 });
  for (const options of [{ viewport: { width: 1920, height: 1080 } }, phone]) {
    const page = await newPage(options);
    await page.clock.install();
    await openScreen(page, `${season}/hall`);
    await waitForText(page, /^Round 2 · 1\/\d+$/);
    const first = await page.innerText("h2");
    const shown = { "Round 2": [], Standings: [] };
    do {
      const { title, onPage, overflows } = await page.evaluate(() => ({
        title: document.querySelector("h2").textContent,
        onPage: [...document.querySelectorAll(".stage .name")].map((name) => name.textContent),
        overflows: [document.documentElement, document.querySelector(".stage")].some(
          (box) => box.scrollHeight > box.clientHeight,
        ),
      }));
      assert(!overflows, title);
      shown[title.split(" · ")[0]].push(...onPage);
      await page.clock.fastForward(10_000);
    } while ((await page.innerText("h2")) !== first);
    for (const view of Object.values(shown)) assert.deepEqual(view.sort(), names.toSorted());
  }
});

test("a cup is seeded by hand, plays series, says how a tie was decided, and is replayed and deleted", async () => {
  const { organiser, season } = await club("ABC");
  const page = await pageOf(organiser, `${season}/playoff`);
  for (const name of ["C", "Add all the others", "Move B up"])
    await page.getByRole("button", { name, exact: true }).press("Enter");
  await page.getByRole("combobox", { name: "Match" }).selectOption("series");
  await clickButton(page, "Begin the playoff");
  await cardOf(page, "Playoff").waitFor();
  const bracket = async () => (await page.innerText(".bracket")).replaceAll("Seed", "").replace(/\s+/g, " ");
  assert.equal(await bracket(), "Semi-finals 1 C bye Table 1 2 B 3 A Final 1 C To be decided");

  await page.locator("a.match").click();
  await typeScores(page, { A: "200 210 220", B: 630 }); // unusual for one game, and not asked about here
  await clickButton(page, "Save");
  await waitForText(page, /^Saved\.$/);
  await openScreen(page, `${season}/hall`);
  assert.equal(await bracket(), "Semi-finals 1 C bye 2 B ✓* 630 3 A 630 Final Table 1 1 C 2 B");
  await waitForText(page, "* The tie went to the higher seed.");
  await clickLink(page, "Winter · Club");
  await cardOf(page, "Playoff").locator(".match.decided", { hasText: "The tie went to the higher seed." }).click();
  await waitForText(page, "A tie goes to the higher seed, so");
  await page.goBack();

  await openScreen(page, `${season}/rounds/1`);
  assert.equal(
    await page
      .getByText(/Reseat by hand|Delete the round/)
      .filter({ visible: true })
      .count(),
    0,
  );
  await clickButton(page, "Replay the match");
  await page.getByRole("dialog").getByLabel("Reason").fill("wrong dice");
  await clickButton(page.getByRole("dialog"), "Replay the match");
  await cardOf(page, "Open tables").waitFor();
  await clickLink(page, "Bracket");
  await clickAndConfirm(page, "Delete the playoff");
  await page.getByRole("link", { name: "Begin a playoff" }).waitFor();
});

test("a playoff table from which one has withdrawn can still start its game", async () => {
  const { organiser, league, season, members } = await club("ABC");
  await organiser.call("POST", `${season}/playoff`, { entrants: Object.values(members).map(({ id }) => id), table_size: 3 });
  await organiser.call("PATCH", `/leagues/${league.id}/members/${members.C.id}`, { withdrawn: true });
  const page = await pageOf(organiser, `${season}/rounds/1`);
  await clickAndConfirm(page, "Keep score here");
  await page.waitForURL(/games/);
  const { seats } = await organiser.call("GET", new URL(page.url()).hash.slice(1));
  assert.deepEqual(
    seats.map(({ state }) => state),
    ["playing", "playing", "absent"],
  );
});

test("the bracket shows a walkover as one, and marks only those whom a tie put through", async () => {
  const { organiser, league, season, members, saveScores } = await club("ABCDEFG");
  const entrants = Object.values(members).map(({ id }) => id);
  await organiser.call("POST", `${season}/playoff`, { entrants, table_size: 4, advance: 2 });
  for (const { id } of [members.D, members.E])
    await organiser.call("PATCH", `/leagues/${league.id}/members/${id}`, { withdrawn: true });
  await saveScores(`${season}/rounds/1`, 2, { B: 220, C: 200, F: 200, G: 150 });
  const page = await pageOf(organiser, `${season}/hall`);
  await page.locator(".bracket").waitFor();
  const matches = await page.locator(".match.decided").allInnerTexts();
  assert.deepEqual(
    matches.map((text) => text.replaceAll("Seed", "").replace(/\s+/g, " ").trim()),
    ["1 A ✓ walkover 4 D no-show 5 E no-show", "2 B ✓ 220 3 C ✓* 200 6 F 200 7 G 150"],
  );
  await waitForText(page, "Too few came");
  await openScreen(page, season);
  await waitForText(page.locator(".match.decided").first(), "Too few came");
});

test("a member is brought back to a playoff after a question, and the log says who came back", async () => {
  const { organiser, league, season, members } = await club("AB");
  await organiser.call("POST", `${season}/playoff`, { entrants: [members.A.id, members.B.id] });
  await organiser.call("PATCH", `/leagues/${league.id}/members/${members.B.id}`, { withdrawn: true });
  const page = await pageOf(organiser, `/leagues/${league.id}/roster`);
  await page.locator("summary", { hasText: /^B/ }).click();
  await clickAndConfirm(page, "Bring back");
  await page.getByRole("button", { name: "Withdraw", exact: true }).waitFor();
  await openScreen(page, season);
  for (const line of ["A: their opponent came back", "B: brought back"]) await waitForText(cardOf(page, "Log"), line);
});

test("trusted totals count at once, also while disputed, and the organiser discards the report and moves the round", async () => {
  const { organiser, claim, seat } = await club("ABC", {}, { self_reporting: "trusted" });
  const [a, b] = [await claim("A"), await claim("B")];
  const round = await seat(["ABC"], { date: "2040-01-05" });
  const page = await pageOf(a, `${round}/tables/1`);
  await typeScores(page, { A: 200, B: 150 });
  await clickButton(page, "Someone did not come…");
  await page.getByRole("dialog").getByLabel("Name").selectOption({ label: "C" });
  await clickButton(page, "Continue");
  await clickButton(page, "Report the totals");
  await waitForText(page, "These totals count.");
  await b.call("POST", `${round}/tables/1/report/dispute`, { reason: "It was 250" });

  const own = await pageOf(organiser, round, { ...phone, timezoneId: "Europe/Paris" });
  await waitForText(cardOf(own, "Open tables"), "These totals count for now.");
  await clickAndConfirm(own, "Discard the report");
  await cardOf(own, "Open tables").waitFor({ state: "detached" });
  await own.getByText("Date, time and place").click();
  await own.getByLabel("Start time").fill("20:30");
  await clickButton(own.locator("details[open]"), "Save");
  await waitForText(own, /^Saved\.$/);
  const { starts_at, tables } = await organiser.call("GET", round);
  assert.equal(new Date(starts_at).toISOString(), "2040-01-05T19:30:00.000Z");
  assert.deepEqual(tables[0].seats.map(({ name, result }) => `${name} ${result.status} ${result.score}`).sort(), [
    "A played 200",
    "B played 150",
    "C no_show 0",
  ]);
});

test("a latecomer plays those with byes, a penalty is given and taken back, and unplayed tables do not stop the finish", async () => {
  const { organiser, league, season, saveScores } = await club("ABC", {}, { scoring: { rank_by: "average", min_rounds: 2 } });
  const [{ tables }] = (await organiser.call("POST", `${season}/round-robin`, {})).items;
  const [winner, loser] = tables[0].seats.map(({ name }) => name);
  await saveScores(`${season}/rounds/1`, tables[0].table, { [winner]: 200, [loser]: 150 });
  await organiser.call("POST", `/leagues/${league.id}/members`, { name: "D" });
  const page = await pageOf(organiser, season);
  await waitForText(page, `${winner} (not qualified)`);
  await waitForText((await pageOf(organiser, `${season}/playoff`)).locator(".seeds"), `${winner} (not qualified)`);
  await clickButton(page, "Pair a latecomer with whoever sits out…");
  await clickButton(page, "Seat them");
  await waitForText(page, "Rounds in which they now play: 2 and 3.");

  await clickLink(page, "Penalties and bonuses");
  await page.getByLabel("Member").selectOption({ label: winner });
  await page.getByRole("spinbutton", { name: "Points" }).fill("1.5");
  await page.getByLabel("Reason").fill("Late");
  await clickButton(page, "Add");
  await waitForText(page, "-1.5");
  await clickLink(page, "Winter");
  await waitForText(page, "Points: 4.5 · Rounds: 1 · Penalty or bonus: -1.5");
  await page.goBack();
  await clickAndConfirm(page, "Take it back");
  await waitForText(page, "Nothing yet.");

  await clickLink(page, "Winter");
  await clickButton(page, "Finish the season");
  await page.getByLabel("Void the tables that were not played (4)").check();
  await clickButton(page.getByRole("dialog"), "Finish the season");
  await page.locator(".champion", { hasText: winner }).waitFor();
  await clickAndConfirm(page, "Reopen the season");
  await waitForText(page, "The season was reopened.");
  assert.match(await cardOf(page, "Log").textContent(), new RegExp(`${winner}: penalty of 1.5 taken back`));
  assert.match(await cardOf(page, "Log").textContent(), /Round 3 · Table 2: table voided/);
});

test("standings by average account for byes and no-shows", async () => {
  const { organiser, season, members } = await club("ABC", {}, { scoring: { rank_by: "average", bye_points: 3 } });
  await organiser.call("POST", `${season}/round-robin`, {});
  const results = [
    { member_id: members.B.id, score: 200 },
    { member_id: members.C.id, status: "no_show" },
  ];
  await organiser.call("PATCH", `${season}/rounds/1/tables/1/results`, { results });
  const page = await pageOf(organiser, season);
  for (const detail of ["Byes: 1", "No-shows: 1"]) await waitForText(page, `Rounds: 1 · Played: 0 · ${detail}`);
});

test("a cup is finished without its third-place match, and then has no open tables or scheduled nights", async () => {
  const { organiser, season, members, saveScores } = await club("ABCD");
  await organiser.call("POST", `${season}/playoff`, { entrants: Object.values(members).map(({ id }) => id), third_place: true });
  await saveScores(`${season}/rounds/1`, 1, { A: 200, D: 150 });
  await saveScores(`${season}/rounds/1`, 2, { B: 200, C: 150 });
  await saveScores(`${season}/rounds/2`, 1, { A: 150, B: 200 });
  await organiser.call("POST", `${season}/schedule`, { dates: ["2040-03-20"] });
  const page = await pageOf(organiser, season);
  await waitForText(cardOf(page, "Rounds"), "Scheduled");
  await clickButton(page, "Finish the season");
  await waitForText(page, "B will be champion.");
  await waitForText(page, "third place goes to the higher seed");
  await page.getByLabel("Void the tables that were not played (1)").check();
  await clickButton(page.getByRole("dialog"), "Finish the season");
  await page.locator(".champion").waitFor();
  assert.equal(await cardOf(page, "Open tables").count(), 0);
  assert.doesNotMatch(await cardOf(page, "Rounds").innerText(), /Scheduled/);
  await clickButton(page, "Delete the season");
  await waitForText(page, "Its champion will lose the title");
});

test("a calendar's link is revoked, and a member, a season and a league are deleted after a question", async () => {
  const { organiser, league, season, seat, saveScores } = await club("ABC");
  await saveScores(await seat(["AB"], { date: "2040-01-05" }), 1, { A: 150, B: 200 });
  const page = await pageOf(organiser, `${season}/calendar`);
  const url = await page.getByRole("textbox").inputValue();
  assert.equal(await page.getByRole("link", { name: "Subscribe" }).getAttribute("href"), url.replace("http:", "webcal:"));
  assert.match(await (await fetch(url)).text(), /20400105/);
  await clickAndConfirm(page, "Revoke the link");
  await page.waitForFunction((old) => document.querySelector("[name=link]").value !== old, url);
  assert.equal((await fetch(url)).ok, false);

  await openScreen(page, `/leagues/${league.id}/roster`);
  for (const name of "AC")
    await Promise.all([page.waitForResponse(/record/), page.locator("summary", { hasText: new RegExp(`^${name}\\b`) }).click()]);
  await page.getByRole("button", { name: "Delete the member" }).click(); // A has results, so there is one
  await waitForText(page, "C has no results, and will be gone from the league for good.");
  await clickButton(page.getByRole("dialog"), "Delete the member");
  await page.locator("summary", { hasText: /^C\b/ }).waitFor({ state: "detached" });

  await openScreen(page, season);
  await clickButton(page, "Delete the season");
  await waitForText(page, "Players keep their own games");
  await clickButton(page, "Go back");
  assert.equal((await organiser.call("GET", `/leagues/${league.id}/seasons`)).items.length, 1);
  await clickAndConfirm(page, "Delete the season");
  await waitForText(cardOf(page, "Seasons"), "Nothing yet.");
  await clickAndConfirm(page, "Delete the league");
  await cardOf(page, "My leagues").waitFor();
  assert.deepEqual((await organiser.call("GET", "/leagues")).items, []);
});

test("a league's notifications can be switched off one by one", async () => {
  const { organiser } = await club("");
  const page = await pageOf(organiser, "/me");
  for (const label of ["My table in a league’s round", "A season is over"]) await page.getByLabel(label).uncheck();
  await clickButton(cardOf(page, "Notifications"), "Save");
  await waitForText(page, /^Saved\.$/);
  const { seated, report, season_finished } = (await organiser.call("GET", "/me")).notifications;
  assert.deepEqual([seated, report, season_finished], [false, true, false]);
});

test("one tap adds those who did not reply, but not those who declined, and the night is drawn again", async () => {
  const { organiser, season, members } = await club("ABCD");
  await organiser.call("POST", `${season}/schedule`, { dates: ["2040-03-20"] });
  await organiser.call("PUT", `${season}/rounds/1/replies/${members.A.id}`, { coming: true });
  await organiser.call("PUT", `${season}/rounds/1/replies/${members.B.id}`, { coming: false });
  const page = await pageOf(organiser, `${season}/rounds/1/draw`);
  const choice = (name, label) => page.getByRole("radiogroup", { name, exact: true }).getByLabel(label);
  await choice("C", "Online").check();
  await clickButton(page, "Add those who did not reply (1)");
  assert(await choice("C", "Online").isChecked());
  assert.equal(await page.getByRole("button", { name: "Add those" }).count(), 0);
  await choice("C", "Here").check();
  await clickButton(page, "Draw the tables");
  await page.waitForURL(/rounds\/1$/);
  const [{ seats }] = (await organiser.call("GET", `${season}/rounds/1`)).tables;
  assert.deepEqual(seats.map(({ name }) => name).sort(), ["A", "C", "D"]);

  await clickButton(page, "Delete the round");
  await waitForText(page, "Its night will leave the schedule and the calendar");
  await clickButton(page, "Go back");
  await clickAndConfirm(page, "Draw again");
  assert(await choice("D", "Here").isChecked(), "attendance is as it was taken");
  assert(await choice("B", "Away").isChecked());
  await page.getByLabel("Seating").selectOption("swiss");
  await page.getByLabel("Players at a table").fill("2");
  await clickButton(page, "Draw the tables");
  await waitForText(page, "Sitting out:");
  await clickAndConfirm(page, "Draw again");
  await waitForText(page, "Players: 3");
  assert.equal(await page.locator(".warning").count(), 0);
  await choice("B", "Here").check();
  await page.getByLabel("Players at a table").fill("4");
  await clickButton(page, "Draw the tables");
  await page.getByRole("button", { name: "Draw again" }).waitFor();
  const again = await organiser.call("GET", `${season}/rounds/1`);
  assert.deepEqual([again.date, again.coming, again.tables[0].seats.length], ["2040-03-20", [members.A.id], 4]);
  await typeScores(page, { A: 200 });
  await clickButton(page, "Save");
  await page.getByRole("button", { name: "Draw again" }).waitFor({ state: "detached" });
});

test("the organiser is offered the next night by date, begins only a playoff that they saw, and is shown a void match", async () => {
  const { organiser, season, members, seat, saveScores } = await club(["A", "B", "C"]);
  await saveScores(await seat(["ABC"]), 1, { A: 200, B: 190, C: 180 });
  for (const date of ["2040-03-27", "2040-03-20"]) await organiser.call("POST", `${season}/schedule`, { dates: [date] });
  const page = await pageOf(organiser, season);
  await waitForText(page, "Seat round 3");
  await clickLink(page, "Begin a playoff");
  await waitForText(page, "Each playoff round will take the next night that is still scheduled.");
  await page.getByLabel("How many").fill("2");
  await organiser.call("POST", `${season}/adjustments`, { member_id: members.C.id, points: 10, reason: "Host" });
  await clickButton(page, "Begin the playoff");
  await waitForText(page, "The standings have just changed.");
  assert.deepEqual(await page.locator(".seeds li").allInnerTexts(), ["C", "A"]);
  await clickButton(page, "Begin the playoff");
  await cardOf(page, "Playoff").waitFor();
  await organiser.call("PUT", `${season}/rounds/3/tables/1/void`, { voided: true, reason: "A die was cocked" });
  await page.reload();
  await waitForText(cardOf(page, "Open tables"), "Void, to be restored or replayed:");
});

test("a disputed match is marked in the bracket and among the rounds, although its totals count", async () => {
  const { organiser, season, members, claim, report } = await club("AB", {}, { self_reporting: "trusted" });
  const [a, b] = [await claim("A"), await claim("B")];
  await organiser.call("POST", `${season}/playoff`, { entrants: [members.A.id, members.B.id] });
  await report(a, `${season}/rounds/1`, 1, { A: 200, B: 150 });
  await b.call("POST", `${season}/rounds/1/tables/1/report/dispute`, {});
  const page = await pageOf(a, season);
  await waitForText(page.locator(".match.decided"), "Disputed");
  await waitForText(cardOf(page, "Rounds"), "Disputed");
});

async function cup(names) {
  const made = await club(names);
  await made.organiser.call("POST", `${made.season}/playoff`, { entrants: Object.values(made.members).map(({ id }) => id) });
  return made;
}

test("finishing does not crown another than the champion whom it named", async () => {
  const { organiser, season, saveScores } = await cup("AB");
  await saveScores(`${season}/rounds/1`, 1, { A: 200, B: 150 });
  const page = await pageOf(organiser, season);
  await clickButton(page, "Finish the season");
  await waitForText(page, "A will be champion.");
  await saveScores(`${season}/rounds/1`, 1, { B: 250 });
  await clickButton(page.getByRole("dialog"), "Finish the season");
  await waitForText(page, "The playoff’s winner has just changed.");
  assert.equal((await organiser.call("GET", season)).status, "active");
});

test("correcting or voiding a playoff's match warns of what becomes of those that follow", async () => {
  const { organiser, season, saveScores } = await cup("ABC");
  await saveScores(`${season}/rounds/1`, 1, { B: 200, C: 150 });
  const page = await pageOf(organiser, `${season}/rounds/1`);
  const notice = page.locator(".warning", { hasText: "the next round was seated again. Print its sheets again" });
  const correct = async (scores) => {
    await typeScores(page, scores);
    await page.getByLabel("Reason, for a correction").fill("misread");
    await clickButton(page, "Save");
    await waitForText(page, /^Saved\.$/);
  };
  await Promise.all([page.waitForResponse(/playoff/), correct({ C: 160 })]);
  assert.equal(await notice.count(), 0);
  await correct({ C: 250 });
  assert.equal(await notice.getByRole("link", { name: "Final" }).getAttribute("href"), `#${season}/rounds/2`);
  await clickButton(page, "Void the table");
  await waitForText(page.getByRole("dialog"), "The matches that follow from it will be removed");
});

test("scheduling points out a date in the past", async () => {
  const { organiser, season } = await club("AB");
  const page = await pageOf(organiser, `${season}/schedule`);
  await page.getByLabel("Date").fill("2020-01-07");
  await waitForText(page, "The first date is in the past.");
});

test("a new season begins with the settings of the latest", async () => {
  const { organiser, league } = await club("AB");
  await organiser.call("POST", `/leagues/${league.id}/seasons`, { name: "Spring", scoring: { bye_points: 4 } });
  const page = await pageOf(organiser, `/leagues/${league.id}`);
  await cardOf(page, "New season").getByLabel("Name").fill("Summer");
  await clickButton(page, "Create");
  await page.waitForURL(/#\/seasons\//);
  const { items } = await organiser.call("GET", `/leagues/${league.id}/seasons`);
  assert.equal(items.find(({ name }) => name === "Summer").scoring.bye_points, 4);
});

test("a replay does not wipe a result that came while its question was open", async () => {
  const { organiser, season, saveScores } = await cup("AB");
  const round = `${season}/rounds/1`;
  await saveScores(round, 1, { A: 222, B: 111 });
  const page = await pageOf(organiser, round);
  const replay = async (meanwhile) => {
    await clickButton(page, "Replay the match");
    await page.getByRole("dialog").getByLabel("Reason").fill("cocked die");
    await meanwhile?.();
    await clickButton(page.getByRole("dialog"), "Replay the match");
  };
  await replay(() => saveScores(round, 1, { A: 233 }));
  await waitForText(page, "The totals have just been changed.");
  assert.equal((await organiser.call("GET", round)).tables[0].seats[0].result.score, 233);
  await clickButton(page, "Go back");
  await replay();
  await waitForText(page, "No totals yet:");
});
