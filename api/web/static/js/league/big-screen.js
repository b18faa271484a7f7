// A season for a projector: the seating, the standings, the bracket or the champion, reloaded every ten seconds.

import { call } from "../lib/api.js";
import { h, link } from "../lib/dom.js";
import { Live } from "../lib/live.js";
import { bracketView, championView, fitsInBracket, rankingView, seatingView, standingsView } from "./big-views.js";
import { loadMembers, loadPlayoff, loadRounds, loadSeason } from "./common.js";
import { pager } from "./pager.js";
import { currentRound, roundName } from "./rounds.js";
import { loadRanking } from "./season-end.js";
import { loadStandings } from "./standings.js";

/** @param {Api["Season"]} season @param {Map<string, string>} names of members, which it fills when it lacks one */
async function loadNight(season, names) {
  const [standings, rounds, playoff, ranking] = await Promise.all([
    loadStandings(season.id),
    loadRounds(season.id),
    loadPlayoff(season),
    loadRanking(season),
  ]);
  const round = currentRound(playoff ? rounds.filter(({ stage }) => stage === "playoff") : rounds);
  if (round?.byes.some((id) => !names.has(id)))
    for (const { id, name } of await loadMembers(season.league_id)) names.set(id, name);
  return { season, standings, playoff, ranking, round, byes: round?.byes.map((id) => names.get(id) ?? "") ?? [] };
}

/** @param {Awaited<ReturnType<typeof loadNight>>} night */
function viewsOf({ season, standings, playoff, ranking, round, byes }) {
  if (ranking.length)
    return [
      championView(ranking),
      ...(playoff ? [bracketView(playoff), rankingView(ranking)] : [standingsView(season, standings)]),
    ];
  // An organiser's account sees results that are held back from the room.
  const withoutResults = (/** @type {Api["LeagueTable"]} */ table) => ({
    ...table,
    seats: table.seats.map((seat) => ({ ...seat, result: null })),
  });
  const seating = round
    ? [seatingView(roundName(round, playoff), round.held ? { ...round, tables: round.tables.map(withoutResults) } : round, byes)]
    : [];
  if (!playoff) return round && !standings.length ? seating : [...seating, standingsView(season, standings)];
  const isInBracket = playoff.rounds.some((shown) => shown.round === round?.number && fitsInBracket(shown));
  return [...(isInBracket ? [] : seating), bracketView(playoff)];
}

/** @type {Page} */
export default async function bigScreen({ params: [id] }) {
  const { season, league } = await loadSeason(id);
  const names = new Map();
  const night = new Live(await loadNight(season, names), async () =>
    loadNight(await call("GET /v1/seasons/{id}", { id }), names),
  );
  night.follow({ seconds: 10 });
  const { heading, stage } = pager(night, viewsOf);
  const title = h("h1", {}, link(`/seasons/${id}`, `${season.name} · ${league.name}`)); // a long one is cut at its end
  return h("div", { class: "big-screen" }, h("div", { class: "titles" }, title, heading), stage);
}
