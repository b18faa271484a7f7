import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { api, clickButton, clickLink, desktop, newPage, openScreen, server, storedGrant, waitForText } from "./support.js";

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
  await waitForText(page, "North cannot have that score.");
  for (const score of ["290", "190", "290"]) {
    await page.getByRole("textbox", { name: "North" }).fill(score);
    await page.getByLabel("Reason, for a correction").fill("misread");
    await clickButton(page, "Save");
    await page.locator(`input[value="${score}"]`).waitFor();
  }
  await page.getByRole("textbox", { name: "Zoé" }).fill("201");
  await page.getByText("Reseat by hand").click();
  await page.locator("details[open] button.primary").click();
  await page.locator('input[value="201"]').waitFor();
  assert.match(await downloadText(page, "Print the scoresheets"), /^%PDF/);

  await clickLink(page, "Winter");
  await waitForText(page, "190 → 290");
  assert.match(await downloadText(page, "Standings .csv"), /\n1,North,2,1,9,477,290,/);

  const anonymous = await newPage(desktop);
  await anonymous.goto(`${page.url()}/hall`);
  await anonymous.locator(".leader", { hasText: "North" }).waitFor();
});

/** Signs a page in as a new guest, and returns a function that calls the API as them. */
async function guest(page) {
  const grant = await api("", "POST", "/guests", {});
  await page.goto("/");
  await page.evaluate((text) => localStorage.setItem("valyum.grant", text), JSON.stringify(grant));
  return async (method, path, body) => api((await storedGrant(page)).access_token, method, path, body);
}

async function clubOf(page, ...names) {
  const call = await guest(page);
  const league = await call("POST", "/leagues", { name: "Club", ruleset: "valyum" });
  const season = await call("POST", `/leagues/${league.id}/seasons`, { name: "Winter" });
  const members = {};
  for (const name of names) members[name] = await call("POST", `/leagues/${league.id}/members`, { name });
  return { call, league, season, members };
}

const openMember = (page, name) => page.locator("summary", { hasText: name }).click();

test("an organiser confirms a namesake, and undoes a merge", async () => {
  const page = await newPage();
  const { league } = await clubOf(page, "North", "South");
  await openScreen(page, `/leagues/${league.id}/roster`);
  await page.locator("#new-member").fill("North");
  await clickButton(page, "Add");
  await waitForText(page, "North (1)");
  await openMember(page, "North (2)");
  await page.getByLabel("This is the same person as").selectOption({ label: "South" });
  await clickButton(page, "Merge");
  await page.locator("summary", { hasText: "North (2)" }).waitFor({ state: "detached" });
  await openMember(page, "South");
  await clickButton(page, "Undo the merge of North (2)");
  await page.locator("summary", { hasText: "North (2)" }).waitFor();
});

test("dissolving a table on screen leaves the others as they were printed", async () => {
  const page = await newPage();
  const { call, season, members } = await clubOf(page, ..."ABCDEF");
  const round = `/seasons/${season.id}/rounds/1`;
  await call("POST", `/seasons/${season.id}/rounds`, { table_size: 8 });
  await call("PUT", `${round}/seating`, {
    tables: ["AB", "DC", "FE"].map((table) => [...table].map((name) => members[name].id)),
  });
  await openScreen(page, round);
  await page.getByText("Reseat by hand").click();
  await page.getByRole("combobox", { name: /^A\b/ }).selectOption({ label: "Table 2" });
  await page.getByRole("combobox", { name: /^B\b/ }).selectOption({ label: "–" });
  await page.locator("details[open] button.primary").click();
  await page.getByRole("heading", { name: "Table 1" }).waitFor({ state: "detached" });
  const { tables } = await call("GET", round);
  assert.deepEqual(
    tables.map(({ table, seats }) => table + seats.map((seat) => seat.name).join("")),
    ["2DCA", "3FE"],
  );
});

test("an organiser cancels a member's abandoned sheet, and the member leaves the league", async () => {
  const [page, memberPage] = [await newPage(), await newPage()];
  const { call, league, season, members } = await clubOf(page, "North", "South");
  const asMember = await guest(memberPage);
  await asMember("POST", `/league-invites/${members.North.claim_code}/accept`, {});
  await call("POST", `/seasons/${season.id}/rounds`, {});
  await asMember("POST", `/seasons/${season.id}/rounds/1/tables/1/game`, { dice: "real" });
  await openScreen(page, `/seasons/${season.id}/rounds/1`);
  await clickLink(page, "See the game");
  await clickButton(page, "Cancel the sheet");
  await waitForText(page, "This sheet was set aside");

  await openScreen(memberPage, `/leagues/${league.id}/roster`);
  await clickButton(memberPage, "Leave the league");
  await memberPage.getByRole("heading", { name: "Leagues", exact: true }).waitFor();
  assert.deepEqual((await asMember("GET", "/leagues")).items, []);
});
