// Every screen, on the demo's data. With SCREENSHOTS set to a folder, it also saves a picture of each.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { begin, createGame, guest, keepScore, pageOf, playTurns, realDiceSeries, sendMove } from "./fixtures.js";
import { api, runValyum, server, settingsFile } from "./server.js";
import { desktop, followLink, newPage, openScreen, phone } from "./support.js";

const [, username, password] = runValyum("demo").match(/sign in as (\S+) with the password (\S+)/);
const providers = [{ id: "club", name: "Club ID", issuer: "https://id.invalid", client_id: "valyum" }];
// Nothing here sends mail or begins an outside sign-in: the flags only make their cards and buttons show.
await server.start(
  ...["--public-url", "https://dice.invalid", "--smtp-url", "smtp://mail.invalid", "--mail-from", "dice@dice.invalid"],
  ...["--oidc-providers", settingsFile("providers.json", JSON.stringify(providers)), "--terms-url", "https://dice.invalid/terms"],
);
runValyum("admin", "grant", username);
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

const roster = (await user.call("GET", `/leagues/${league.id}/members`)).items;
const newSeason = async (settings) => `/seasons/${(await user.call("POST", `/leagues/${league.id}/seasons`, settings)).id}`;
const totals = ({ seats }, step = 15) => ({ results: seats.map(({ member_id }, i) => ({ member_id, score: 200 + step * i })) });

// A club night: one table is disputed, one reported with its code, and one not at all. The next round is scheduled.
const night = await newSeason({
  name: "Spring",
  self_reporting: "confirmed",
  scoring: { tie_breaks: ["buchholz"], bye_points: 3 },
});
const pair = [await guest("Reporter"), await guest("Objector")];
const paired = [];
for (const player of pair) {
  await player.call("POST", `/league-invites/${league.join_code}/accept`, {});
  paired.push((await player.call("GET", `/leagues/${league.id}`)).my_member_id);
}
const dates = {
  dates: ["2040-01-05", "2040-01-12"],
  start_time: "19:00",
  time_zone: "America/Toronto",
  venue: "The parish hall",
};
await user.call("POST", `${night}/schedule`, dates);
await user.call("POST", `${night}/rounds/1/draw`, {});
const ids = roster.map(({ id }) => id);
const { tables } = await user.call("PUT", `${night}/rounds/1/seating`, { tables: [paired, ids.slice(0, 4), ids.slice(4)] });
const [disputed, coded, unreported] = [paired[0], ids[0], ids[4]].map((id) =>
  tables.find(({ seats }) => seats[0].member_id === id),
);
const disputedTable = `${night}/rounds/1/tables/${disputed.table}`;
await pair[0].call("POST", `${disputedTable}/report`, totals(disputed));
await pair[1].call("POST", `${disputedTable}/report/dispute`, { reason: "The bonus is missing." });
await api(null, "POST", `/table-codes/${coded.report_code}/report`, totals(coded));
await user.call("POST", `${night}/adjustments`, { member_id: member.member_id, points: -1.5, reason: "Late" });

// A cup that is over, with byes, ties and a match for third place.
const cup = await newSeason({ name: "Cup" });
await user.call("POST", `${cup}/playoff`, { entrants: [...new Set([member.member_id, ...ids])].slice(0, 6), third_place: true });
for (const number of [1, 2, 3]) {
  for (const table of (await user.call("GET", `${cup}/rounds/${number}`)).tables)
    await user.call("PATCH", `${cup}/rounds/${number}/tables/${table.table}/results`, totals(table, number === 2 ? 0 : 15));
}
await user.call("POST", `${cup}/finish`, {});

const chatting = await begin(user, pair[0]);
const message = await pair[0].call("POST", `/games/${chatting.id}/messages`, { text: longWord.repeat(4) });
await user.call("POST", `/games/${chatting.id}/messages`, { phrase: "good_luck" });
await user.call("POST", "/abuse-reports", { kind: "message", subject_id: message.id, reason: longName });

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
  puzzles: "/puzzles",
  settings: "/me",
  security: "/security",
  chat: `/games/${chatting.id}?chat`,
  admin: "/admin",
  ...Object.fromEntries(["players", "leagues", "tools", "server", "log"].map((name) => [`admin-${name}`, `/admin/${name}`])),
  "admin-player": `/admin-players/${user.id}`,
  rules: "/rules",
  leagues: "/leagues",
  league: `/leagues/${league.id}`,
  roster: `/leagues/${league.id}/roster`,
  season,
  member: `${season}/members/${member.member_id}`,
  hall: `${season}/hall`,
  draw: `${season}/draw`,
  import: `${season}/import`,
  "season-settings": `${season}/settings`,
  round: `${season}/rounds/4`,
  history: `/leagues/${league.id}/history`,
  career: `/leagues/${league.id}/members/${paired[0]}`,
  night,
  schedule: `${night}/schedule`,
  calendar: `${night}/calendar`,
  adjustments: `${night}/adjustments`,
  "open-tables": `${night}/rounds/1`,
  scheduled: `${night}/rounds/2`,
  "scheduled-draw": `${night}/rounds/2/draw`,
  "new-playoff": `${season}/playoff`,
  cup,
};

const playersScreens = { "members-home": "/", table: disputedTable };

const visitorsScreens = {
  welcome: "/",
  join: `/join/${waiting.join_code}`,
  account: "/account",
  "sign-in": "/sign-in",
  reset: "/reset/CODE",
  forgot: "/forgot",
  "confirm-email": "/confirm-email/CODE",
  unsubscribe: "/unsubscribe/digest-CODE",
  outside: "/outside/club",
  signup: "/signup/CODE",
  invite: `/league-invites/${league.join_code}`,
  "sheet-code": `/report/${unreported.report_code}`,
  "round-of-others": `${season}/rounds/4`,
};

test("the screens under test cover every route in main.js", () => {
  const main = readFileSync(new URL("../static/js/main.js", import.meta.url), "utf8");
  const routes = [...main.matchAll(/^ {2}"?([\w*/-]*)"?: \(\) => import/gm)].map(([, route]) => route);
  const visited = Object.values({ ...screens, ...playersScreens, ...visitorsScreens }).map((path) =>
    path
      .split("?")[0]
      .split("/")
      .slice(1)
      .map((segment, i) => (i % 2 ? "*" : segment))
      .join("/"),
  );
  assert.deepEqual(new Set(visited), new Set(routes));
});

/** The error screen, the screen for a module that failed to load, and values that leaked into text. */
const brokenText =
  /Nothing to show|Rien à afficher|need to sign in|peut-être vous connecter|No connection|Pas de connexion|undefined|NaN|\bnull\b|\[object/;

async function findProblems(page) {
  const problems = [];
  const broken = (await page.innerText("body")).match(brokenText);
  if (broken) problems.push(`shows "${broken[0]}"`);
  const failure = await page.innerText("#failure");
  if (failure) problems.push(`shows the error "${failure}"`);
  if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) problems.push("is too wide");
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  for (const { id, impact, nodes } of violations)
    if (impact === "serious" || impact === "critical") problems.push(`${id} at ${nodes[0].target}`);
  return problems;
}

/** One device loads each screen afresh, which is slow. The others go from screen to screen. */
const reloadingDevice = "large-text-dark-fr";

async function problemsOfScreens(page, device, paths) {
  const problems = [];
  for (const [i, [name, path]] of Object.entries(paths).entries()) {
    if (i === 0 || device === reloadingDevice) await openScreen(page, path);
    else await followLink(page, path);
    if (name === "chat") await page.locator(".messages").waitFor();
    if (name === "profile") await page.getByText(/^(Costliest mistakes|Les erreurs les plus coûteuses)$/).waitFor();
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
    assert.deepEqual(await problemsOfScreens(await pageOf(pair[1], null, options), device, playersScreens), []);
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
