import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { api, server } from "./server.js";
import { clickButton, newPage, openScreen, phone, waitForText } from "./support.js";

await server.start();

const sample = (name) => new URL(`../../../cmd/internal/integration/testdata/imports/${name}`, import.meta.url).pathname;

/** Opens the import screen of a new season, on a phone. */
async function importScreen(options = phone) {
  const grant = await api(null, "POST", "/guests", {});
  const league = await api(grant.access_token, "POST", "/leagues", { name: "Club", ruleset: "valyum" });
  const season = await api(grant.access_token, "POST", `/leagues/${league.id}/seasons`, { name: "Winter" });
  const page = await newPage(options);
  await openScreen(page, "/leagues");
  await page.evaluate((stored) => (localStorage["valyum.grant"] = stored), JSON.stringify(grant));
  await openScreen(page, `/seasons/${season.id}/import`);
  const results = async () =>
    (await api(grant.access_token, "GET", `/seasons/${season.id}/results`)).items.map((r) => `${r.round} ${r.name} ${r.score}`);
  return { page, results };
}

const choose = (page, text) =>
  page.locator("[type=file]").setInputFiles({ name: "club.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

const rowOf = (page, name) => page.getByRole("row", { name }).first().waitFor();

async function importIt(page) {
  await page.locator(".stack:not([inert])").getByRole("button", { name: "Import", exact: true }).click();
  await waitForText(page, "Imported.");
}

test("the effect follows the roles that the organiser chooses", async () => {
  const { page, results } = await importScreen({ ...phone, bypassCSP: true });
  await choose(page, "Week,Name,Score,Net\n1,Ann,200,212\n1,Ben,190,187\n");
  await rowOf(page, /^1 1 Ann 200/);
  await waitForText(page, 'The column "Net" is not used');
  const [score, net] = [page.getByLabel("Role of the column Score"), page.getByLabel("Role of the column Net")];
  assert.deepEqual([await score.inputValue(), await net.inputValue()], ["score", "-"]);

  await score.selectOption("-");
  await waitForText(page, "No column has the scores");
  await net.focus();
  await net.selectOption("score");
  await rowOf(page, /^1 1 Ann 212/);
  assert(await net.evaluate((select) => select === document.activeElement), "the control keeps the focus");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
  await page.evaluate(axe.source);
  assert.deepEqual(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id)), []);

  await importIt(page);
  assert.deepEqual(await results(), ["1 Ann 212", "1 Ben 187"]);
});

test("a message leads to the control that settles it, and names no parameter", async () => {
  const { page, results } = await importScreen();
  await choose(page, "Rank,Name,Score\n1,Ann,212\n2,Ben,187\n");
  await waitForText(page, "There is no round column");
  assert.doesNotMatch(await page.locator("main").innerText(), /=/);
  await clickButton(page, "See “Round, if the file does not say”");
  await page.keyboard.type("12");
  await rowOf(page, /^12 1 Ann 212/);
  await page.getByLabel("Add names that the league does not have").uncheck();
  await waitForText(page, "See “Add names that the league does not have”");
  assert.doesNotMatch(await page.locator("main").innerText(), /add_members/);
  assert.deepEqual(await results(), []);

  await page.locator("[type=file]").setInputFiles(sample("rank-one-night.csv"));
  await waitForText(page, "There is no round column"); // the next night's file does not inherit the round
});

test("an assumed encoding is shown, and can be changed, in French too, as is the log of an import", async () => {
  const { page } = await importScreen({ ...phone, locale: "fr-CA" });
  await page.locator("[type=file]").setInputFiles(sample("mac-roman.csv"));
  await rowOf(page, /Le fichier n’indique pas son encodage.*ZoŽ.*Voir/);
  assert.equal(await page.locator("main [lang=en]").count(), 0);
  await page.getByRole("combobox", { name: "Encodage" }).selectOption("Mac Roman");
  await waitForText(page, "Zoé · André");
  assert.equal(await page.getByText("Avertissements").count(), 0);

  const path = new URL(page.url()).hash.slice(1);
  for (const score of [200, 210]) {
    await openScreen(page, path);
    await choose(page, `Week,Name,Score\n1,Ann,${score}\n1,Ben,190\n`);
    await rowOf(page, new RegExp(`^1 1 Ann .*${score}`));
    await page.locator(".stack:not([inert])").getByRole("button", { name: "Importer", exact: true }).click();
    await waitForText(page, "Importé.");
  }
  await waitForText(page, "importé d’un fichier");
});

test("a workbook offers its sheets, and another format is named", async () => {
  const { page, results } = await importScreen();
  await page.locator("[type=file]").setInputFiles(sample("total-average.ods"));
  await waitForText(page, "(.ods)");
  await page.locator("[type=file]").setInputFiles(sample("sheet-name-space.xlsx"));
  await waitForText(page, "could each be meant");
  await page.getByRole("combobox", { name: "Sheet" }).selectOption("Autumn");
  await importIt(page);
  assert.deepEqual(await results(), ["1 Ann 212", "1 Ben 187"]);
});

test("a late answer does not replace a newer one", async () => {
  const { page, results } = await importScreen({ ...phone, serviceWorkers: "block" });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/imports/, (route) => held.then(() => route.continue()), { times: 1 });
  await Promise.all([page.waitForRequest(/imports/), choose(page, "Week,Name,Score\n1,Old,200\n1,File,190\n")]);
  await choose(page, "Week,Name,Score\n1,Ann,212\n1,Ben,187\n");
  await rowOf(page, /^1 1 Ann 212/);
  await Promise.all([page.waitForEvent("requestfinished"), release()]);
  await importIt(page);
  assert.deepEqual(await results(), ["1 Ann 212", "1 Ben 187"]);
});
