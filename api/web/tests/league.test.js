import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { clickButton, clickLink, desktop, newPage, openScreen, server, waitForText } from "./support.js";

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
