// One whole game in each of the engines that the other tests do not use.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { By, error } from "selenium-webdriver";
import { engines } from "./engines.js";
import { api, server } from "./server.js";

await server.start();

const button = (name) => By.xpath(`//button[normalize-space() = "${name}"]`);

/** What WebDriver throws while a screen is changing. */
const transientErrors = [
  error.NoSuchElementError,
  error.StaleElementReferenceError,
  error.ElementClickInterceptedError,
  error.ElementNotInteractableError,
];

/** Runs in the page, since WebDriver does not report script errors. */
function collectErrors() {
  const errors = (window.collectedErrors = []);
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}\n${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => errors.push(`${event.violatedDirective}: ${event.blockedURI}`));
}

/** Runs in the page. WebDriver would scroll only to the edge, where a fixed bar can cover the element. */
function prepareToTap(element) {
  element.scrollIntoView({ block: "center", behavior: "instant" });
  const disabled = element.matches(":disabled, [aria-disabled=true]") || getComputedStyle(element).pointerEvents === "none";
  const settling = ({ playState, effect }) => playState === "running" && effect.getTiming().iterations < Infinity;
  return !disabled && !element.getAnimations().some(settling) && !document.querySelector(".tap-shield");
}

/** Each action waits until it is possible. A locator is a CSS selector or a By. */
class Page {
  constructor(driver) {
    this.driver = driver;
  }

  find(locator) {
    return this.driver.findElement(typeof locator === "string" ? By.css(locator) : locator);
  }

  async has(selector) {
    return (await this.driver.findElements(By.css(selector))).length > 0;
  }

  until(what, condition) {
    const attempt = () =>
      condition().catch((failure) => {
        if (!transientErrors.some((kind) => failure instanceof kind)) throw failure;
      });
    return this.driver.wait(attempt, 30_000, `Waited for ${what}`, 50);
  }

  click(locator) {
    return this.until(`a click on ${locator}`, async () => {
      const element = await this.find(locator);
      if (!(await this.driver.executeScript(prepareToTap, element))) return false;
      await element.click();
      return true;
    });
  }

  waitFor(selector) {
    return this.until(selector, () => this.has(selector));
  }

  waitForText(text) {
    return this.until(text, async () => (await this.find("main").getText()).includes(text));
  }

  waitForDice(dice) {
    return this.until(`the dice ${dice}`, async () => {
      const labels = await this.driver.executeScript(() =>
        [0, 1, 2, 3, 4].map((i) => document.getElementById(`die-${i}`)?.getAttribute("aria-label")),
      );
      return dice.every((face, i) => labels[i] === `Die ${i + 1}: ${face}`);
    });
  }

  token() {
    return this.driver.executeScript(() => JSON.parse(localStorage["valyum.grant"]).access_token);
  }

  async saveScreenshot(name) {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}.png`), await this.driver.takeScreenshot(), "base64");
  }
}

async function playAlone(page, engine) {
  await page.click(button("Throw the dice"));
  await page.waitFor("#die-0");
  const token = await page.token();
  const path = new URL(await page.driver.getCurrentUrl()).hash.slice(1);
  const fetchGame = () => api(token, "GET", path);
  const waitForThrow = async (rollsLeft) => {
    await page.until(`${rollsLeft} throws left`, async () => (await fetchGame()).turn.rolls_left === rollsLeft);
    await page.waitForDice((await fetchGame()).turn.dice);
  };

  const turns = 14;
  for (let turn = 1; turn <= turns; turn++) {
    if (turn > 1) await page.click("#throw");
    await waitForThrow(2);
    await page.click("#die-0");
    await page.waitFor("#die-0[aria-pressed=true]");
    await page.click("#throw");
    await waitForThrow(1);
    if (turn === 8) await page.saveScreenshot(`game-${engine.toLowerCase()}`);
    const onlyBoxIsOffered = await page.has("#write");
    if (!onlyBoxIsOffered) await page.click(".sheet .option");
    await page.click("#write");
    await page.until("the box to be written", async () => !(await page.has("#write")));
  }

  await page.until("the game's end", async () => (await fetchGame()).status === "finished");
  await page.waitForText(`${(await fetchGame()).seats[0].total} points`);
  const { events } = await api(token, "GET", `${path}/log`);
  const holds = events.filter(({ type, hold }) => type === "rolled" && hold?.length).map(({ hold }) => hold);
  assert.deepEqual(holds, Array(turns).fill([0]));

  await page.click(button("Check the dice"));
  await page.waitForText("follow from the secret");
}

/** The second throw is made once the first is on screen, so only a stream that stays open can bring it. */
async function watchAnOpponent(page) {
  const tokens = [await page.token(), (await api(null, "POST", "/guests", { name: "Opponent" })).access_token];
  const seats = [{ player_id: "me" }, { open: true }];
  const { id, join_code } = await api(tokens[0], "POST", "/games", { ruleset: "valyum", seats });
  let game = await api(tokens[1], "POST", `/games/${id}/join`, { join_code });
  const move = async (route, body) => {
    game = await api(tokens[game.turn.seat], "POST", `/games/${id}/${route}`, { version: game.version, ...body });
  };
  if (game.turn.seat === 0) {
    await move("rolls");
    await move("scores", { box: "chance" });
  }

  await page.driver.executeScript((hash) => (location.hash = hash), `/games/${id}`);
  for (let throws = 0; throws < 2; throws++) {
    await move("rolls");
    await page.waitForDice(game.turn.dice);
  }
}

/** A colour that an engine cannot parse leaves the background transparent, and the text black. */
async function checkThemes(page) {
  const colours = {};
  for (const theme of ["light", "dark"]) {
    await page.driver.executeScript((name) => localStorage.setItem("valyum.theme", JSON.stringify(name)), theme);
    await page.driver.navigate().refresh();
    await page.waitFor("#die-0");
    colours[theme] = await page.driver.executeScript(() => {
      const { color, backgroundColor } = getComputedStyle(document.body);
      return { text: color, background: backgroundColor };
    });
    assert.match(colours[theme].background, /^rgb\(/);
  }
  assert.notEqual(colours.light.background, colours.dark.background);
  assert.notEqual(colours.light.text, colours.dark.text);
}

for (const [engine, start] of Object.entries(engines)) {
  test(`in ${engine}, a guest plays a whole game, sees an opponent's moves and has both themes`, async (t) => {
    const driver = await start(t);
    t.diagnostic(`${engine} ${(await driver.getCapabilities()).getBrowserVersion()}`);
    await driver.manage().window().setRect({ width: 500, height: 900 });
    await driver.get(server.url);
    await driver.executeScript(collectErrors);

    const page = new Page(driver);
    try {
      await playAlone(page, engine);
      await watchAnOpponent(page);
    } finally {
      // A script error says more than the timeout that it causes.
      assert.deepEqual(await driver.executeScript(() => window.collectedErrors), []);
    }
    await checkThemes(page);
  });
}
