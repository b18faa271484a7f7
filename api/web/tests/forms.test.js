// What is typed is kept, and looks unsaved until it is saved.

import assert from "node:assert/strict";
import { test } from "node:test";
import { club, pageOf, password, signIn } from "./fixtures.js";
import { server } from "./server.js";
import { clickButton, clickLink, openScreen, waitForText } from "./support.js";

await server.start();

const scoreOf = (page, name) => page.getByRole("textbox", { name, exact: true });
const looksUnsaved = (field) => field.evaluate((element) => getComputedStyle(element).borderStyle === "dashed");
async function storedScores(organiser, round) {
  const seats = (await organiser.call("GET", round)).tables.flatMap((table) => table.seats);
  return seats.sort((a, b) => a.name.localeCompare(b.name)).map(({ result }) => result?.score ?? null);
}

test("a refused score stays unsaved, on the season's screen and after a reload too", async () => {
  const { organiser, seat, saveScores } = await club("AB");
  const round = await seat(["AB"]);
  await saveScores(round, 1, { A: 150, B: 200 });
  const page = await pageOf(organiser, round);
  await scoreOf(page, "A").fill("1500");
  await clickButton(page, "Save");
  await clickButton(page, "Save anyway");
  await waitForText(page, "A cannot have that score.");
  await clickLink(page, "Winter");
  await waitForText(page, "Scores typed here are not saved yet");

  await openScreen(page, round);
  assert.equal(await scoreOf(page, "A").inputValue(), "1500");
  assert.deepEqual([await looksUnsaved(scoreOf(page, "A")), await looksUnsaved(scoreOf(page, "B"))], [true, false]);
  await waitForText(page, "Saved: 150");
  await clickButton(page, "Discard");
  await openScreen(page, round);
  assert.equal(await scoreOf(page, "A").inputValue(), "150");
});

test("Save answers for its own table, the others are counted, and Save all stores them", async () => {
  const { organiser, seat } = await club("ABCDEF");
  const round = await seat(["AB", "CD", "EF"]);
  const page = await pageOf(organiser, round);
  for (const [i, name] of [..."ABCDEF"].entries()) await scoreOf(page, name).fill(String(150 + i));
  await clickButton(page, "Save");
  await waitForText(page, "Tables not saved: 2");
  assert.deepEqual(await page.locator(".card:has(.scores input) .state").allInnerTexts(), [
    "Saved.",
    "Not saved yet",
    "Not saved yet",
  ]);
  assert.deepEqual(await storedScores(organiser, round), [150, 151, null, null, null, null]);
  await clickButton(page, "Save all");
  await page.locator(".unsaved-bar").waitFor({ state: "hidden" });
  assert.deepEqual(await storedScores(organiser, round), [150, 151, 152, 153, 154, 155]);
});

test("saving the round's date, and another organiser's score, leave what is being typed", async () => {
  const { organiser, seat, saveScores } = await club("AB");
  const round = await seat(["AB"]);
  await saveScores(round, 1, { A: 150, B: 200 });
  const page = await pageOf(organiser, round);
  await scoreOf(page, "A").fill("160");
  await page.getByLabel("Reason, for a correction").fill("misread");
  await saveScores(round, 1, { B: 201 });
  await page.getByText("Date, time and place").click();
  await page.getByLabel("Date", { exact: true }).fill("2030-03-04");
  await clickButton(page.locator("details[open]"), "Save");
  await page.getByRole("heading", { name: "Round 1 Mar 4, 2030" }).waitFor();
  const values = [scoreOf(page, "A"), scoreOf(page, "B"), page.getByLabel("Reason, for a correction")].map((field) =>
    field.inputValue(),
  );
  assert.deepEqual(await Promise.all(values), ["160", "201", "misread"]);
});

test("what is typed while a save is on its way stays unsaved", async () => {
  const { organiser, seat } = await club("AB");
  const round = await seat(["AB"]);
  const page = await pageOf(organiser, round);
  await page.route("**/results?", async (route) => {
    await scoreOf(page, "B").fill("190");
    await route.continue();
  });
  await scoreOf(page, "A").fill("160");
  await clickButton(page, "Save");
  await page.getByLabel("Reason, for a correction").waitFor();
  assert.deepEqual([await looksUnsaved(scoreOf(page, "A")), await looksUnsaved(scoreOf(page, "B"))], [false, true]);
  await waitForText(page, "Not saved yet");
});

test("an unlikely total is asked about", async () => {
  const { organiser, seat } = await club("AB");
  const round = await seat(["AB"]);
  const page = await pageOf(organiser, round);
  await scoreOf(page, "A").fill("21");
  await scoreOf(page, "B").fill("210");
  await clickButton(page, "Save");
  assert.match(
    await page.getByRole("dialog").innerText(),
    /Is this right at table 1\?\s+A: 21, where 95 to 289 is usual\.\s+Go back/,
  );
  await clickButton(page, "Go back");
  assert.deepEqual(await storedScores(organiser, round), [null, null]);
  await clickButton(page, "Save");
  await clickButton(page, "Save anyway");
  await waitForText(page, /^Saved\.$/);
  assert.deepEqual(await storedScores(organiser, round), [21, 210]);
});

test("attendance and a typed name survive a reload", async () => {
  const { organiser, season } = await club("AB");
  const page = await pageOf(organiser, `${season}/draw`);
  const away = page.getByRole("radiogroup", { name: "B" }).getByLabel("Away");
  await away.check();
  await openScreen(page, "/me");
  await page.getByLabel("Your name").fill("Half a na");
  await clickButton(page, "Start my vacation");
  await waitForText(page, "I am back");
  await openScreen(page, `${season}/draw`);
  assert(await away.isChecked());
  await openScreen(page, "/me");
  assert.equal(await page.getByLabel("Your name").inputValue(), "Half a na");
  assert.equal(await page.innerText("h1"), "Organiser");
  assert(await looksUnsaved(page.getByLabel("Your name")));
});

test("saving one field does not undo what another organiser did to the others", async () => {
  const { organiser, league, season, members, seat } = await club("ABCDEF", { visibility: "public" });
  const page = await pageOf(organiser, `/leagues/${league.id}`);
  await organiser.call("PATCH", `/leagues/${league.id}`, { visibility: "private" });
  await page.getByText("Name and visibility").click();
  await page.locator("details [name=name]").fill("Renamed");
  await clickButton(page, "Save");
  await waitForText(page, /^Saved\.$/);
  assert.equal((await organiser.call("GET", `/leagues/${league.id}`)).visibility, "private");
  assert.equal(await page.locator("[name=open]").isChecked(), false);

  await openScreen(page, `${season}/settings`);
  await organiser.call("PATCH", season, { scoring: { best_rounds: 5, no_shows: "ignore" } });
  await page.locator("[name=name]").fill("Spring");
  await clickButton(page, "Save");
  await page.getByRole("heading", { name: "Spring" }).waitFor();
  const { best_rounds, no_shows } = (await organiser.call("GET", season)).scoring;
  assert.deepEqual([best_rounds, no_shows], [5, "ignore"]);

  const round = await seat(["ABC", "DEF"]);
  await openScreen(page, round);
  await page.getByText("Reseat by hand").click();
  await page.getByRole("combobox", { name: /^A\b/ }).selectOption({ label: "Table 2" });
  await organiser.call("PUT", `${round}/seating`, {
    tables: ["ABCF", "DE"].map((table) => [...table].map((name) => members[name].id)),
  });
  await clickButton(page.locator("details[open]"), "Save");
  await waitForText(page, "The seating is saved.");
  const { tables } = await organiser.call("GET", round);
  assert.deepEqual(
    tables.map(({ seats }) => seats.map(({ name }) => name).join("")),
    ["BCF", "DEA"],
  );
});

test("a score that someone else has just saved is not replaced unseen", async () => {
  const { organiser, seat, saveScores } = await club("AB");
  const round = await seat(["AB"]);
  const page = await pageOf(organiser, round);
  await scoreOf(page, "A").fill("210");
  await saveScores(round, 1, { A: 221, B: 150 });
  await clickButton(page, "Save");
  await waitForText(page, "Someone has just saved 221 for A.");
  await page.getByLabel("Reason, for a correction").fill("misread");
  await clickButton(page, "Save");
  await waitForText(page, /^Saved\.$/);
  assert.deepEqual(await storedScores(organiser, round), [210, 150]);
});

test("typing over a sheet that is being kept, and unseating a typed score, ask first", async () => {
  const { organiser, seat } = await club("ABCDE");
  const round = await seat(["AB", "CDE"]);
  await organiser.call("POST", `${round}/tables/1/game`, { dice: "real" });
  const page = await pageOf(organiser, round);
  for (const name of "ABC") await scoreOf(page, name).fill("200");
  await clickButton(page, "Save all");
  await waitForText(page, "Table 1 has a game under way.");
  await clickButton(page, "Go back");
  await page.getByText("Reseat by hand").click();
  await page.getByRole("combobox", { name: /^C\b/ }).selectOption({ label: "–" });
  await clickButton(page.locator("details[open]"), "Save");
  await waitForText(page, "A score is typed for C, and cannot be saved without a table.");
  assert.deepEqual(await storedScores(organiser, round), [null, null, null, null, null]);
});

test("a save that was held up on its way does not replace a later correction", async () => {
  const { organiser, seat, saveScores } = await club("AB");
  const round = await seat(["AB"]);
  await saveScores(round, 1, { A: 196, B: 150 });
  const page = await pageOf(organiser, round);
  await scoreOf(page, "A").fill("197");
  await page.getByLabel("Reason, for a correction").fill("misread");
  await page.route("**/results?", (route) => saveScores(round, 1, { A: 120 }).then(() => route.abort()), { times: 1 });
  await clickButton(page, "Save");
  await waitForText(page, "Someone has just saved 120 for A.");
  assert.deepEqual(await storedScores(organiser, round), [120, 150]);
});

test("scores that are waiting for the network cannot be discarded", async () => {
  const { organiser, seat } = await club("AB");
  const page = await pageOf(organiser, await seat(["AB"]));
  await scoreOf(page, "A").fill("200");
  await page.context().setOffline(true);
  await clickButton(page, "Save");
  await waitForText(page, "No connection. Trying again…");
  assert.equal(await page.getByRole("button", { name: "Discard" }).count(), 0);
  await page.context().setOffline(false);
  await waitForText(page, /^Saved\.$/);
});

test("typed scores outlive signing out, and a league's only organiser is warned before leaving for good", async () => {
  const { organiser, seat } = await club("AB");
  await organiser.call("POST", "/me/registration", { username: "organiser", password });
  const round = await seat(["AB"]);
  const page = await pageOf(organiser, round);
  await scoreOf(page, "A").fill("200");
  await clickLink(page, /^Me$/);
  await clickButton(page, "Delete my account");
  await waitForText(page, "You are the only organiser of Club.");
  await clickButton(page, "Go back");
  await clickButton(page, "Sign out");
  await waitForText(page, "Throw the dice");
  await openScreen(page, `/sign-in?next=${round}`);
  await signIn(page, "organiser");
  assert.equal(await scoreOf(page, "A").inputValue(), "200");
});

test("typed scores are no longer called unsaved once someone else has saved the same", async () => {
  const { organiser, season, seat, saveScores } = await club("AB");
  const round = await seat(["AB"]);
  const page = await pageOf(organiser, round);
  await scoreOf(page, "A").fill("200");
  await openScreen(page, season);
  await waitForText(page, "Scores typed here are not saved yet");
  await saveScores(round, 1, { A: 200, B: 150 });
  await page.reload();
  await waitForText(page, "Complete");
  assert.equal(await page.getByText("Scores typed here are not saved yet").count(), 0);
});

test("Save all says so when the tables were reseated under what is typed", async () => {
  const { organiser, members, seat } = await club("ABCDEF");
  const round = await seat(["AB", "CD", "EF"]);
  const page = await pageOf(organiser, round);
  for (const name of "ABCDEF") await scoreOf(page, name).fill("200");
  const tables = ["AB", "CE", "DF"].map((names) => [...names].map((name) => members[name].id));
  await organiser.call("PUT", `${round}/seating`, { tables });
  await clickButton(page, "Save all");
  await waitForText(page, "The seating has changed: check who has which score.");
  assert.deepEqual(await storedScores(organiser, round), [200, 200, null, null, null, null]);
});
