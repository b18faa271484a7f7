// Players, games and clubs, set up through the API.

import { api } from "./server.js";
import { clickButton, newPage, openScreen } from "./support.js";

const asPlayer = (grant) => ({ grant, id: grant.player.id, call: (...request) => api(grant.access_token, ...request) });

export const password = "five dice and a pen";

export const guest = async (name) => asPlayer(await api(null, "POST", "/guests", { name }));

export const registered = async (username, name) => asPlayer(await api(null, "POST", "/players", { username, password, name }));

/** Opens a page on which the player is signed in. */
export async function pageOf(player, path, options) {
  const page = await newPage(options);
  await page.addInitScript((stored) => {
    if (location.host) localStorage["valyum.grant"] ??= stored; // about:blank has no storage
  }, JSON.stringify(player.grant));
  if (path) await openScreen(page, path);
  return page;
}

export const createGame = (host, settings, ...others) =>
  host.call("POST", "/games", { ruleset: "valyum", ...settings, seats: [{ player_id: "me" }, ...others] });

export const realDiceSeries = (keeper, ...seats) => keeper.call("POST", "/series", { ruleset: "valyum", dice: "real", seats });

/** Starts a game between two players. */
export async function begin(host, other, settings) {
  const { id } = await createGame(host, settings, { player_id: other.id });
  return other.call("POST", `/games/${id}/join`);
}

export const sendMove = (player, game, kind, body) =>
  player.call("POST", `/games/${game.id}/${kind}`, { version: game.version, ...body });

const bestOption = ({ turn }) => turn.options.reduce((best, option) => (option.points > best.points ? option : best));

/** Plays badly: one throw a turn, scored in the box worth most. The players are listed by seat. */
export async function playTurns(players, game, turns = Infinity, choose = bestOption) {
  for (let turn = 0; turn < turns && game.turn; turn++) {
    const player = players[game.turn.seat] ?? players[0];
    if (!game.turn.dice.length) game = await sendMove(player, game, "rolls");
    const { box, column } = choose(game);
    game = await sendMove(player, game, "scores", { box, column });
  }
  return game;
}

/** Fills a game with real dice: each seat gets its number in Chance, and zero elsewhere. */
export async function keepScore(keeper, game, chances) {
  while (game.turn) {
    const [{ box }] = game.turn.options;
    game = await sendMove(keeper, game, "scores", { box, points: box === "chance" ? chances[game.turn.seat] : 0 });
  }
  return game;
}

/** A league with a season and members who have no accounts. */
export async function club(names, settings, seasonSettings) {
  const organiser = await guest("Organiser");
  const league = await organiser.call("POST", "/leagues", { name: "Club", ruleset: "valyum", ...settings });
  const season = `/seasons/${(await organiser.call("POST", `/leagues/${league.id}/seasons`, { name: "Winter", ...seasonSettings })).id}`;
  const members = {};
  for (const name of names) members[name] = await organiser.call("POST", `/leagues/${league.id}/members`, { name });
  const resultsOf = (scores) => Object.entries(scores).map(([name, score]) => ({ member_id: members[name].id, score }));
  return {
    organiser,
    league,
    season,
    members,
    async claim(name) {
      const player = await guest(name);
      await player.call("POST", `/league-invites/${members[name].claim_code}/accept`, {});
      return player;
    },
    /** Draws a round with these tables, each a list of names, and returns its path. */
    async seat(tables, round) {
      const { number } = await organiser.call("POST", `${season}/rounds`, { table_size: 8, ...round });
      const seating = { tables: tables.map((table) => [...table].map((name) => members[name].id)) };
      // Emptied first, since a table that is continued keeps the draw's random order of seats.
      await organiser.call("PUT", `${season}/rounds/${number}/seating`, { tables: [] });
      await organiser.call("PUT", `${season}/rounds/${number}/seating`, seating);
      return `${season}/rounds/${number}`;
    },
    saveScores: (round, table, scores) =>
      organiser.call("PATCH", `${round}/tables/${table}/results`, { results: resultsOf(scores), reason: "as on the sheet" }),
    report: (player, round, table, scores) =>
      player.call("POST", `${round}/tables/${table}/report`, { results: resultsOf(scores) }),
  };
}

export async function typeScores(page, scores) {
  for (const [name, score] of Object.entries(scores)) await page.getByRole("textbox", { name, exact: true }).fill(String(score));
}

export async function signIn(page, username, typed = password) {
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password").fill(typed);
  await clickButton(page, "Sign in");
}
