// Every screen, on the demo's data. With SCREENSHOTS set to a folder, it also saves a picture of each.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { createGame, keepScore, pageOf, playTurns, realDiceSeries, sendMove } from "./fixtures.js";
import { api, runValyum, server } from "./server.js";
import { desktop, newPage, openScreen, phone } from "./support.js";

const [, username, password] = runValyum("demo").match(/sign in as (\S+) with the password (\S+)/);
await server.start();
const grant = await api(null, "POST", "/sessions", { username, password });
const user = { grant, id: grant.player.id, call: (...request) => api(grant.access_token, ...request) };
const firstItem = async (path) => (await user.call("GET", path)).items[0];

// The longest names that are allowed: one of words, and one that cannot wrap at a space.
const longName = "Marie-Ève de la Tremblay-Beauchemin des Îles-de-la-Madeleine III";
const longWord = "W".repeat(64);
await user.call("PATCH", "/me", { name: longName });

const league = await firstItem("/leagues");
const season = `/seasons/${(await firstItem(`/leagues/${league.id}/seasons`)).id}`;
const member = await firstItem(`${season}/standings`);
await user.call("PATCH", `/leagues/${league.id}/members/${member.member_id}`, { name: longWord });
const finished = `/games/${(await firstItem("/games?status=finished")).id}`;
const waiting = await createGame(user, {}, { open: true });

/** Returns the path of a game in which some turns are played, and the dice thrown for the next. */
async function played(turns, settings, ...names) {
  const game = await playTurns([user], await createGame(user, settings, ...names.map((name) => ({ name }))), turns);
  if (game.turn) await sendMove(user, game, "rolls");
  return `/games/${game.id}`;
}

const series = await realDiceSeries(user, { player_id: "me" }, { name: longWord });
await keepScore(user, await user.call("GET", `/games/${series.current_game_id}`), [20, 12]);

const screens = {
  home: "/",
  "new-game": "/new",
  games: "/games",
  solo: await played(3, { variant: "down" }),
  playing: await played(12, { hints: true }, "Zoé"),
  crowded: await played(9, { variant: "balconny" }, longWord, "East", "South"),
  keeping: `/games/${(await createGame(user, { ruleset: "dicezee", dice: "real" }, { name: "Zoé" })).id}`,
  series: `/games/${series.current_game_id}`,
  waiting: `/games/${waiting.id}`,
  finished,
  review: `${finished}/review`,
  "review-with-errors": `${await played(14, { hints: true })}/review`,
  challenges: "/challenges",
  challenge: `/challenges/${(await firstItem("/daily-challenges")).id}`,
  boards: "/boards",
  people: "/players",
  profile: `/players/${grant.player.id}`,
  settings: "/me",
  rules: "/rules",
  leagues: "/leagues",
  league: `/leagues/${league.id}`,
  roster: `/leagues/${league.id}/roster`,
  season,
  member: `${season}/members/${member.member_id}`,
  hall: `${season}/hall`,
  draw: `${season}/draw`,
  import: `${season}/import`,
  scoring: `${season}/scoring`,
  round: `${season}/rounds/4`,
};

const visitorsScreens = {
  welcome: "/",
  join: `/join/${waiting.join_code}`,
  account: "/account",
  "sign-in": "/sign-in",
  reset: "/reset/CODE",
  signup: "/signup/CODE",
  invite: `/league-invites/${league.join_code}`,
  "round-of-others": `${season}/rounds/4`,
};

test("the screens under test cover every route in main.js", () => {
  const main = readFileSync(new URL("../static/js/main.js", import.meta.url), "utf8");
  const routes = [...main.matchAll(/^ {2}"?([\w*/-]*)"?: \(\) => import/gm)].map(([, route]) => route);
  const visited = Object.values({ ...screens, ...visitorsScreens }).map((path) =>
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
  const failure = await page.innerText("#failure");
  if (failure) problems.push(`shows the error "${failure}"`);
  if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) problems.push("is too wide");
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  for (const { id, impact, nodes } of violations)
    if (impact === "serious" || impact === "critical") problems.push(`${id} at ${nodes[0].target}`);
  return problems;
}

async function problemsOfScreens(page, device, paths) {
  const problems = [];
  for (const [name, path] of Object.entries(paths)) {
    await openScreen(page, path);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${device}-${name}.png`, fullPage: true });
    await page.locator("details").evaluateAll((sections) => sections.forEach((section) => (section.open = true)));
    await page.evaluate(() => new Promise(requestAnimationFrame)); // some are filled when they open
    for (const problem of await findProblems(page)) problems.push(`${name}: ${problem}`);
  }
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).fontSize), `${devices[device].fontSize ?? 16}px`);
  return problems;
}

const devices = {
  "phone-light-en": { ...phone, locale: "en-GB" },
  "large-text-dark-fr": { ...phone, locale: "fr-CA", colorScheme: "dark", fontSize: 24 },
  "desktop-light-fr": { ...desktop, locale: "fr-CA" },
};
for (const [device, options] of Object.entries(devices)) {
  test(`${device}: each screen renders, fits the width and has no serious accessibility violation`, async () => {
    assert.deepEqual(await problemsOfScreens(await pageOf(user, null, options), device, screens), []);
    assert.deepEqual(await problemsOfScreens(await newPage(options), device, visitorsScreens), []);
  });
}

test("the first screen takes under 100 KB, and has a valid web app manifest", async (t) => {
  const page = await newPage({ ...phone, locale: "fr-CA" });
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
  const page = await newPage({ ...phone, locale: "fr-CA", serviceWorkers: "allow", permissions: ["notifications"] });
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
