// Test helpers. Each test file gets its own Chromium.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { api, server } from "./server.js";

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const desktop = { viewport: { width: 1280, height: 800 } };

const findProgram = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

const fullBrowser = process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
assert(fullBrowser, "Install Chromium, or name it in CHROMIUM.");

/** The headless shell draws no window around a page, which nearly halves the tests' work. It cannot show notifications. */
const lightBrowser = process.env.CHROMIUM ?? findProgram("chromium-headless-shell") ?? fullBrowser;

/** Browsers trust plain HTTP on the loopback address, but not under another name for it. */
const insecureHost = "valyum.test";
export const insecureUrl = () => server.url.replace("127.0.0.1", insecureHost);

const browsers = new Map();
const failures = [];

/** The size of text is a setting of the browser, so each size has its own. */
function browserWith(executablePath, fontSize) {
  const args = [
    "--disable-quic",
    "--disable-sync",
    `--blink-settings=defaultFontSize=${fontSize}`,
    `--host-resolver-rules=MAP ${insecureHost} 127.0.0.1`,
  ];
  const key = `${executablePath} ${fontSize}`;
  if (!browsers.has(key)) browsers.set(key, chromium.launch({ executablePath, args }));
  return browsers.get(key);
}

after(async () => {
  for (const browser of browsers.values()) await (await browser).close();
  assert.deepEqual(failures, []);
});

/** Milliseconds by which to hold up each request to the API, so that a test that does not wait for one fails every time. */
const latency = Number(process.env.LATENCY ?? 0);

/** The test's own servers that a page may visit, besides Valyum. */
export const otherOrigins = [];

const contexts = [];

afterEach(() => Promise.all(contexts.splice(0).map((context) => context.close())));

/** Opens a page with its own storage, for one test. A script error, CSP violation or request to another host fails the test file. */
export async function newPage({ fontSize = 16, ...options } = phone) {
  const browser = await browserWith(options.permissions?.includes("notifications") ? fullBrowser : lightBrowser, fontSize);
  const context = await browser.newContext({ baseURL: server.url, reducedMotion: "reduce", serviceWorkers: "block", ...options });
  contexts.push(context);
  if (latency) await context.route("**/v1/**", (route) => sleep(latency).then(() => route.continue()));
  const page = await context.newPage();
  page.on("pageerror", (error) => failures.push(error.stack));
  page.on("console", (message) => {
    if (/Content.Security|Trusted/.test(message.text())) failures.push(message.text());
  });
  page.on("request", (request) => {
    if (![server.url, insecureUrl(), ...otherOrigins].includes(new URL(request.url()).origin)) failures.push(request.url());
  });
  return page;
}

const waitForScreen = (page) => page.locator("main:not([aria-busy]) h1").waitFor();

export async function openScreen(page, path) {
  await page.goto("about:blank");
  await page.goto(`/#${path}`);
  await waitForScreen(page);
}

/** Goes to a screen as a link does, with no reload. */
export async function followLink(page, path) {
  await page.locator("main").evaluate((main, path) => {
    main.setAttribute("aria-busy", "true"); // or the screen before would pass for it
    location.hash = path;
  }, path);
  await waitForScreen(page);
}

export const clickButton = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/** Taps a button that asks a question first, and accepts. */
export async function clickAndConfirm(page, name) {
  await clickButton(page, name);
  await clickButton(page.getByRole("dialog"), name);
}

export const clickLink = (page, name) => page.getByRole("link", { name }).first().click();

/** Playwright ignores case in a string, so "Saved." would match "Not saved.". It does not in a pattern. */
function withCase(text) {
  if (text instanceof RegExp) return text;
  const escaped = text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(escaped.replace(/\s+/g, "\\s+"));
}

/** Waits for text on screen. Playwright counts the screen reader's announcer as visible, so it is left out. */
export const waitForText = (page, text) =>
  page.getByText(withCase(text)).and(page.locator(":not(#announcer)")).filter({ visible: true }).first().waitFor();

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

export const cardOf = (page, title) => page.locator(".card", { has: page.getByRole("heading", { name: title, exact: true }) });
