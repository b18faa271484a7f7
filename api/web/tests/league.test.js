import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { club, pageOf } from "./fixtures.js";
import { server } from "./server.js";
import { clickAndConfirm, clickButton, clickLink, desktop, newPage, openScreen, waitForText } from "./support.js";

await server.start();

async function preview(page, text) {
  await page
    .getByLabel("CSV or .xlsx file")
    .setInputFiles({ name: "club.csv", mimeType: "text/csv", buffer: Buffer.from(text, "latin1") });
  await clickButton(page, "Preview");
}

async function downloadText(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), clickButton(page, label)]);
  return readFileSync(await download.path(), "utf8");
}

test("an organiser imports a round, draws the next, corrects its scores and exports the standings", async () => {
  const page = await newPage(desktop);
  await openScreen(page, "/account");
  await page.getByLabel("Username").first().fill("organiser");
  await page.getByLabel("Password").first().fill("five dice and a pen");
  await clickButton(page, "Register");
  await waitForText(page, "Sign out");
  await clickLink(page, "Leagues");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Thursday club");
  await clickButton(page, "Create");
  await waitForText(page, "New season");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Winter");
  await clickButton(page, "Create");
  await clickLink(page, "Import results");

  const file = "Ronde;Table;Joueur;Score\r\n1;1;Zoé;212\r\n1;1;North;187\r\n1;1;South;150\r\n";
  await preview(page, file.replace("187", "l87"));
  await page.getByRole("row", { name: /^3 .*not a whole number/ }).waitFor();
  await preview(page, file);
  await waitForText(page, "New members (3)");
  await clickButton(page, "Import");
  await page.getByRole("row", { name: "1 Zoé 6 1 1 212" }).waitFor();

  await clickLink(page, "New round");
  await page.getByRole("radiogroup", { name: "South" }).getByLabel("Away").check();
  await clickButton(page, "Draw the tables");
  await page.getByRole("textbox", { name: "Zoé" }).fill("200");
  assert.equal(await page.getByRole("textbox", { name: "South" }).count(), 0, "an absent member is not seated");
  await page.getByRole("textbox", { name: "North" }).fill("190");
  await clickButton(page, "Save");
  await page.getByLabel("Reason, for a correction").waitFor();
  await page.getByRole("textbox", { name: "North" }).fill("9999");
  await clickButton(page, "Save");
  await clickButton(page, "Save anyway");
  await waitForText(page, "North cannot have that score.");
  for (const score of ["280", "190", "280"]) {
    await page.getByRole("textbox", { name: "North" }).fill(score);
    await page.getByLabel("Reason, for a correction").fill("misread");
    await clickButton(page, "Save");
    await waitForText(page, /^Saved\.$/);
  }
  await page.getByRole("textbox", { name: "Zoé" }).fill("201");
  await page.getByText("Reseat by hand").click();
  await page.locator("details[open] button.primary").click();
  await waitForText(page, "The seating is saved.");
  assert.equal(await page.getByRole("textbox", { name: "Zoé" }).inputValue(), "201");
  assert.match(await downloadText(page, "Print the scoresheets"), /^%PDF/);

  await clickLink(page, "Winter");
  await waitForText(page, "190 → 280");
  assert.match(await downloadText(page, "Standings .csv"), /\n1,North,2,1,9,467,280,/);

  const anonymous = await newPage(desktop);
  await anonymous.goto(`${page.url()}/hall`);
  await anonymous.locator(".leader", { hasText: "North" }).waitFor();
});

const openMember = (page, name) => page.locator("summary", { hasText: name }).click();

test("an organiser confirms a namesake, and undoes a merge", async () => {
  const { organiser, league } = await club(["North", "South"]);
  const page = await pageOf(organiser, `/leagues/${league.id}/roster`);
  await page.locator("#new-member").fill("North");
  await clickButton(page, "Add");
  await clickButton(page, "Another person");
  await waitForText(page, "North (1)");
  await openMember(page, "North (2)");
  await waitForText(page, "so that they can reply, report totals and play online");
  await clickButton(page, "Merge");
  await page.getByLabel("This is the same person as").selectOption({ label: "South" });
  await clickButton(page.getByRole("dialog"), "Merge");
  await page.locator("summary", { hasText: "North (2)" }).waitFor({ state: "detached" });
  await openMember(page, "South");
  await clickButton(page, "Undo the merge of North (2)");
  await page.locator("summary", { hasText: "North (2)" }).waitFor();
});

test("dissolving a table on screen leaves the others as they were printed", async () => {
  const { organiser, seat } = await club("ABCDEF");
  const round = await seat(["AB", "DC", "FE"]);
  const page = await pageOf(organiser, round);
  await page.getByText("Reseat by hand").click();
  await page.getByRole("combobox", { name: /^A\b/ }).selectOption({ label: "Table 2" });
  await page.getByRole("combobox", { name: /^B\b/ }).selectOption({ label: "–" });
  await page.locator("details[open] button.primary").click();
  await page.getByRole("heading", { name: "Table 1" }).waitFor({ state: "detached" });
  const { tables } = await organiser.call("GET", round);
  assert.deepEqual(
    tables.map(({ table, seats }) => table + seats.map((seat) => seat.name).join("")),
    ["2DCA", "3FE"],
  );
});

test("an organiser cancels a member's abandoned sheet, and the member leaves the league", async () => {
  const { organiser, league, claim, seat } = await club(["North", "South"]);
  const north = await claim("North");
  const round = await seat([["North", "South"]]);
  await north.call("POST", `${round}/tables/1/game`, { dice: "real" });
  const page = await pageOf(organiser, round);
  await clickLink(page, "See the game");
  await clickAndConfirm(page, "Cancel the sheet");
  await waitForText(page, "This sheet was set aside");

  const memberPage = await pageOf(north, `/leagues/${league.id}/roster`);
  await clickAndConfirm(memberPage, "Leave the league");
  await memberPage.getByRole("heading", { name: "Leagues", exact: true }).waitFor();
  assert.deepEqual((await north.call("GET", "/leagues")).items, []);
});
