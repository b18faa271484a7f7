import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { desktop, follow, press, sees, server, show, visitor } from "./support.js";

await server.start();

async function preview(page, text) {
  await page
    .getByLabel("CSV or .xlsx file")
    .setInputFiles({ name: "club.csv", mimeType: "text/csv", buffer: Buffer.from(text, "latin1") });
  await press(page, "Preview");
}

async function saved(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  return readFileSync(await download.path(), "utf8");
}

test("an organiser imports a night, draws the next, corrects it and exports the standings", async () => {
  const page = await visitor(desktop);
  await show(page, "/account");
  await page.getByLabel("Username").first().fill("organiser");
  await page.getByLabel("Password").first().fill("five dice and a pen");
  await press(page, "Register");
  await sees(page, "Sign out");
  await follow(page, "Leagues");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Thursday club");
  await press(page, "Create");
  await sees(page, "New season");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Winter");
  await press(page, "Create");
  await follow(page, "Import results");

  const file = "Ronde;Table;Joueur;Score\r\n1;1;Zoé;212\r\n1;1;North;187\r\n1;1;South;150\r\n";
  await preview(page, file.replace("187", "l87"));
  await page.getByRole("row", { name: /^3 .*not a whole number/ }).waitFor();
  await preview(page, file);
  await sees(page, "New members (3)");
  await press(page, "Import");
  await page.getByRole("row", { name: "1 Zoé 6 1 1 212" }).waitFor();

  await follow(page, "New round");
  await page.getByRole("radiogroup", { name: "South" }).getByLabel("Away").check();
  await press(page, "Draw the tables");
  await page.getByRole("textbox", { name: "Zoé" }).fill("200");
  await page.getByRole("textbox", { name: "North" }).fill("190");
  await press(page, "Save");
  await page.getByLabel("Reason, for a correction").waitFor();
  await page.getByRole("textbox", { name: "North" }).fill("9999");
  await press(page, "Save");
  await sees(page, "North cannot have that score.");
  for (const score of ["290", "190", "290"]) {
    await page.getByRole("textbox", { name: "North" }).fill(score);
    await page.getByLabel("Reason, for a correction").fill("misread");
    await press(page, "Save");
    await page.locator(`input[value="${score}"]`).waitFor();
  }
  await page.getByRole("textbox", { name: "Zoé" }).fill("201");
  await page.getByText("Reseat by hand").click();
  await page.locator("details[open] button.primary").click();
  await page.locator('input[value="201"]').waitFor();
  assert.match(await saved(page, "Print the scoresheets"), /^%PDF/);

  await follow(page, "Winter");
  await sees(page, "190 → 290");
  assert.match(await saved(page, "Standings .csv"), /\n1,North,2,1,9,477,290,/);

  const stranger = await visitor(desktop);
  await stranger.goto(`${page.url()}/hall`);
  await stranger.locator(".leader", { hasText: "North" }).waitFor();
});
