// Every screen, on the demo's data. With SCREENSHOTS set to a folder, it also saves a picture of each.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { api, desktop, newPage, openScreen, phone, runValyum, server } from "./support.js";

const [, username, password] = runValyum("demo").match(/sign in as (\S+) with the password (\S+)/);
await server.start();
const grant = await api(null, "POST", "/sessions", { username, password });
const callAsUser = (...request) => api(grant.access_token, ...request);
const firstItem = async (path) => (await callAsUser("GET", path)).items[0];

const league = await firstItem("/leagues");
const season = `/seasons/${(await firstItem(`/leagues/${league.id}/seasons`)).id}`;
const finished = `/games/${(await firstItem("/games?status=finished")).id}`;
const createGame = (settings, ...others) =>
  callAsUser("POST", "/games", { ruleset: "valyum", ...settings, seats: [{ player_id: "me" }, ...others] });
const waiting = await createGame({}, { open: true });

/** Plays badly: one throw a turn, scored in the box worth most. Returns the game's path. */
async function playTurns(game, turns) {
  const move = (kind, body) => callAsUser("POST", `/games/${game.id}/${kind}`, { version: game.version, ...body });
  game = await move("rolls");
  for (let turn = 0; turn < turns; turn++) {
    const { box, column } = game.turn.options.reduce((best, option) => (option.points > best.points ? option : best));
    game = await move("scores", { box, column });
    if (game.turn) game = await move("rolls");
  }
  return `/games/${game.id}`;
}

const screens = {
  home: "/",
  "new-game": "/new",
  games: "/games",
  playing: await playTurns(await createGame({ hints: true }, { name: "Zoé" }), 12),
  crowded: await playTurns(await createGame({ variant: "balconny" }, ...["North", "East", "South"].map((name) => ({ name }))), 9),
  keeping: `/games/${(await createGame({ ruleset: "dicezee", dice: "real" }, { name: "Zoé" })).id}`,
  waiting: `/games/${waiting.id}`,
  finished,
  review: `${finished}/review`,
  "review-with-errors": `${await playTurns(await createGame({ hints: true }), 14)}/review`,
  join: `/join/${waiting.join_code}`,
  challenges: "/challenges",
  challenge: `/challenges/${(await firstItem("/daily-challenges")).id}`,
  boards: "/boards",
  people: "/players",
  profile: `/players/${grant.player.id}`,
  settings: "/me",
  account: "/account",
  reset: "/reset/CODE",
  signup: "/signup/CODE",
  rules: "/rules",
  leagues: "/leagues",
  league: `/leagues/${league.id}`,
  roster: `/leagues/${league.id}/roster`,
  invite: `/league-invites/${league.join_code}`,
  season,
  hall: `${season}/hall`,
  draw: `${season}/draw`,
  import: `${season}/import`,
  scoring: `${season}/scoring`,
  round: `${season}/rounds/4`,
};

test("the screens under test cover every route in main.js", () => {
  const main = readFileSync(new URL("../static/js/main.js", import.meta.url), "utf8");
  const routes = [...main.matchAll(/^ {2}"?([\w*/-]*)"?: \(\) => import/gm)].map(([, route]) => route);
  const visited = Object.values(screens).map((path) =>
    path
      .split("/")
      .slice(1)
      .map((segment, i) => (i % 2 ? "*" : segment))
      .join("/"),
  );
  assert.deepEqual(new Set(visited), new Set(routes));
});

/** The error screen, the screen for a module that failed to load, and values that leaked into text. */
const brokenText = /Nothing to show|Rien à afficher|No connection|Pas de connexion|undefined|NaN|\bnull\b|\[object/;

async function findProblems(page) {
  const problems = [];
  const broken = (await page.innerText("body")).match(brokenText);
  if (broken) problems.push(`shows "${broken[0]}"`);
  const toast = await page.innerText("#toast");
  if (toast) problems.push(`shows the error "${toast}"`);
  if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) problems.push("is too wide");
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  for (const { id, impact, nodes } of violations)
    if (impact === "serious" || impact === "critical") problems.push(`${id} at ${nodes[0].target}`);
  return problems;
}

const devices = {
  "phone-light-en": { ...phone, locale: "en-GB" },
  "phone-dark-fr": { ...phone, locale: "fr-CA", colorScheme: "dark" },
  "desktop-light-en": { ...desktop, locale: "en-GB" },
};
for (const [device, options] of Object.entries(devices)) {
  test(`${device}: each screen renders, fits the width and has no serious accessibility violation`, async () => {
    const page = await newPage(options);
    await page.addInitScript((stored) => {
      if (location.host) localStorage["valyum.grant"] = stored; // about:blank has no storage
    }, JSON.stringify(grant));
    const problems = [];
    for (const [name, path] of Object.entries(screens)) {
      await openScreen(page, path);
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${device}-${name}.png`, fullPage: true });
      for (const problem of await findProblems(page)) problems.push(`${name}: ${problem}`);
      const summaries = await page.locator("summary").all();
      if (summaries.length === 0) continue;
      for (const summary of summaries) await summary.dispatchEvent("click");
      assert.equal(await page.locator("details:not([open])").count(), 0);
      for (const problem of await findProblems(page)) problems.push(`${name}, expanded: ${problem}`);
    }
    assert.deepEqual(problems, []);
  });
}

test("the first screen takes under 100 KB, and has a valid web app manifest", async (t) => {
  const page = await newPage({ ...phone, locale: "fr-CA", serviceWorkers: "block" });
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await openScreen(page, "/");
  await page.locator(".hero").waitFor(); // an error screen would be small too
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0);
  t.diagnostic(`${bytes} bytes in ${sizes.length} requests`);
  assert(bytes < 100_000, `${bytes} bytes`);
  const manifest = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(manifest.errors, []);
  const { icons } = JSON.parse(manifest.data);
  assert.notEqual(icons.length, 0);
  for (const { src } of icons) assert((await page.request.get(src)).ok(), src);
});

test("the service worker shows a pushed notification", async () => {
  const page = await newPage({ ...phone, locale: "fr-CA", permissions: ["notifications"] });
  await openScreen(page, "/");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const session = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    session.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [registration] }) => registration && resolve(registration),
    ),
  );
  await session.send("ServiceWorker.enable");
  const data = JSON.stringify({ type: "game.your_turn", data: { game_id: waiting.id } });
  await session.send("ServiceWorker.deliverPushMessage", {
    origin: server.url,
    registrationId: (await registered).registrationId,
    data,
  });
  const shown = () =>
    page.evaluate(async () => (await (await navigator.serviceWorker.ready).getNotifications()).map((n) => [n.title, n.tag]));
  let notifications = [];
  for (let tries = 0; tries < 100 && !notifications.length; tries++) {
    await page.waitForTimeout(200);
    notifications = await shown();
  }
  assert.deepEqual(notifications, [["C’est votre tour", waiting.id]]);
});
