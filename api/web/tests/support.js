// Test helpers. Each test file gets its own server, database and browser.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const desktop = { viewport: { width: 1280, height: 800 } };

const binaryDir = mkdtempSync(join(tmpdir(), "valyum-binary-"));
const dataDir = mkdtempSync(join(tmpdir(), "valyum-data-"));
const binary = join(binaryDir, "valyum");
execFileSync("go", ["build", "-o", binary, "valyum/cmd/valyum"]);

export const runValyum = (...args) => execFileSync(binary, [...args, "--data-dir", dataDir], { encoding: "utf8" });

export const server = {
  url: "http://127.0.0.1:0",
  async start(...extraFlags) {
    const flags = [
      "--listen",
      new URL(this.url).host,
      "--data-dir",
      dataDir,
      "--rate-limit",
      "off",
      "--log-level",
      "warn",
      ...extraFlags,
    ];
    this.process = spawn(binary, ["serve", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
    this.exited = once(this.process, "exit");
    const [firstOutput] = await Promise.race([once(this.process.stdout, "data"), this.exited]);
    this.url = String(firstOutput).match(/http:\S+/)[0];
    this.process.stdout.resume();
  },
  async stop() {
    this.process.kill("SIGINT");
    await this.exited;
  },
};

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find(existsSync);
assert(executablePath, "Install Chromium, or name it in CHROMIUM.");
const browser = await chromium.launch({ executablePath, args: ["--disable-quic", "--disable-sync"] });
const failures = [];

after(async () => {
  await browser.close();
  await server.stop();
  for (const folder of [binaryDir, dataDir]) rmSync(folder, { recursive: true });
  assert.deepEqual(failures, []);
});

/** Opens a page with its own storage. A script error, CSP violation or request to another host fails the test file. */
export async function newPage(options = phone) {
  const page = await (await browser.newContext({ baseURL: server.url, reducedMotion: "reduce", ...options })).newPage();
  page.on("pageerror", (error) => failures.push(error.stack));
  page.on("console", (message) => {
    if (/Content.Security|Trusted/.test(message.text())) failures.push(message.text());
  });
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(server.url).origin) failures.push(request.url());
  });
  page.on("dialog", (dialog) => dialog.accept());
  return page;
}

export async function openScreen(page, path) {
  await page.goto("about:blank");
  await page.goto(`/#${path}`);
  await page.locator("main:not([aria-busy]) h1").waitFor();
}

export const clickButton = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

export const clickLink = (page, name) => page.getByRole("link", { name }).first().click();

/** Waits for text on screen. Playwright counts the screen reader's announcer as visible, so it is left out. */
export const waitForText = (page, text) =>
  page.getByText(text).and(page.locator(":not(#announcer)")).filter({ visible: true }).first().waitFor();

export async function api(token, method, path, body) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${server.url}/v1${path}`, { method, headers, body: JSON.stringify(body) });
  assert(response.ok, `${method} ${path}: ${response.status}`);
  return response.status === 204 ? null : response.json();
}

export const storedGrant = (page) => page.evaluate(() => JSON.parse(localStorage["valyum.grant"]));

/** Fetches the game that a page shows, or a resource under it, from the API. */
export const fetchGame = async (page, subpath = "") =>
  api((await storedGrant(page)).access_token, "GET", new URL(page.url()).hash.slice(1) + subpath);

export async function scoreFirstOption(page) {
  await page.locator(".sheet .option").first().click();
  await page.locator("#write").click();
  await page.locator("#write").waitFor({ state: "detached" });
}

export async function playTurn(page) {
  await clickButton(page, "Throw the dice");
  await scoreFirstOption(page);
}
