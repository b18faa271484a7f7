// A season: first what concerns the member or the organiser now, then its standings and its rounds.

import { call } from "../lib/api.js";
import { card, columns, h, joinWithDots, link, list, note, row, stack } from "../lib/dom.js";
import { filters } from "../lib/filters.js";
import { select } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { currentQuery } from "../lib/screen.js";
import { bracket } from "./bracket.js";
import { isHeld, isOrganiser, loadMembers, loadPlayoff, loadRounds, loadSeason, whenText } from "./common.js";
import { exportCard } from "./exports.js";
import { hasRegularBye } from "./latecomers.js";
import { logCard } from "./log.js";
import { scheduledLine, tableLine } from "./my-nights.js";
import { currentRound, isScheduled, roundName } from "./rounds.js";
import { hasUnsavedScores } from "./score-form.js";
import { championBanner, loadRanking, rankingTable } from "./season-end.js";
import { nextStep, openTablesCard, organiserCard } from "./season-tools.js";
import { loadStandings, standingsTable } from "./standings.js";

/** @typedef {Awaited<ReturnType<typeof loadProgress>>} Progress */

const chosenRound = () => Number(currentQuery().get("after")) || undefined;

/** @param {Api["Season"] | Promise<Api["Season"]>} loading @param {string} id @param {Api["League"]} league */
async function loadProgress(loading, id, league) {
  const latest = Promise.resolve(loading);
  const [season, playoff, ranking, standings, rounds, log, mine] = await Promise.all([
    latest,
    latest.then(loadPlayoff),
    latest.then(loadRanking),
    loadStandings(id, chosenRound()),
    loadRounds(id),
    isOrganiser(league) ? call("GET /v1/seasons/{id}/corrections", { id, limit: 100 }) : null,
    league.my_member_id ? call("GET /v1/me/tables", {}) : null,
  ]);
  return {
    season,
    playoff,
    ranking,
    standings,
    rounds,
    log: log?.items ?? [],
    myTable: mine?.tables.find(({ season_id }) => season_id === id),
    myNextRound: mine?.scheduled.find(({ season_id }) => season_id === id),
  };
}

/** @param {Api["Round"]} round */
function roundState(round) {
  if (isScheduled(round)) return [t("Scheduled"), h("small", {}, t("{0}: {1}", t("Coming"), round.coming.length))];
  if (round.tables.some(({ state }) => state === "disputed")) return t("Disputed");
  return round.complete ? t("Complete") : isHeld(round) ? t("Results held back") : t("In play");
}

/** @param {Progress} progress */
function roundsCard({ season: { id, status }, rounds, playoff }) {
  const listed = rounds.filter((round) => status === "active" || !isScheduled(round));
  const lines = listed.map((round) => {
    const title = h(
      "span",
      {},
      h("strong", {}, roundName(round, playoff)),
      h("small", {}, joinWithDots([round.stage === "playoff" && t("Round {0}", round.number), whenText(round), round.venue])),
      status === "active" &&
        hasUnsavedScores(id, round) &&
        h("small", { class: "state unsaved" }, t("Scores typed here are not saved yet")),
    );
    return link(`/seasons/${id}/rounds/${round.number}`, [title, h("span", { class: "aside" }, roundState(round))], "line");
  });
  return card(t("Rounds"), list(lines, t("Nothing yet.")));
}

/** @param {Live<Progress>} progress @param {Api["League"]} league */
function myNight(progress, league) {
  const { myTable, myNextRound, rounds } = progress.value;
  const current = currentRound(rounds);
  return [
    myTable && h("div", { class: "card mine" }, tableLine(myTable)),
    current?.byes.includes(league.my_member_id ?? "") &&
      h("p", { class: "card mine" }, t("You sit out round {0}.", current.number)),
    myNextRound && h("section", { class: "card mine" }, h("h2", {}, t("Will you come?")), scheduledLine(myNextRound, progress)),
  ];
}

/** @param {Live<Progress>} progress @param {Api["League"]} league */
function standingsCard(progress, league) {
  const roundFilter = part(progress, ({ rounds }) => {
    const counting = rounds.filter((round) => round.stage === "regular" && !isScheduled(round));
    const choices = [["", t("All rounds")], ...counting.map(({ number }) => [number, t("Round {0}", number)])];
    return counting.length > 1 && filters(progress, select(t("After"), "after", choices, chosenRound()));
  });
  const table = part(
    progress,
    ({ season, standings, rounds }) => [
      rounds.filter(isHeld).map(({ number }) => note(t("Round {0} is held back, and will count once it is complete.", number))),
      standingsTable(season, league, standings),
      standings.some(({ adjustment }) => adjustment) &&
        row(link(`/seasons/${season.id}/adjustments`, t("Penalties and bonuses"))),
    ],
    h("div", { class: "stack filtered" }),
  );
  const element = card(t("Standings"), roundFilter, table);
  // A plain cup has none.
  progress.watch(
    ({ playoff, rounds }) => (element.hidden = Boolean(playoff) && rounds.every(({ stage }) => stage === "playoff")),
  );
  return element;
}

/** @type {Page} */
export default async function seasonScreen({ params: [id] }) {
  const { season: first, league, breadcrumbs } = await loadSeason(id);
  const progress = new Live(await loadProgress(first, id, league), () =>
    loadProgress(call("GET /v1/seasons/{id}", { id }), id, league),
  );
  const organiser = isOrganiser(league);
  const members = organiser && progress.value.rounds.some(hasRegularBye) ? await loadMembers(league.id) : [];
  progress.follow({ seconds: organiser ? 15 : 30 });
  return [
    breadcrumbs,
    part(
      progress,
      ({ season }) => [season.name, " ", season.status === "finished" && h("small", {}, t("Season over"))],
      h("h1", {}),
    ),
    part(progress, ({ ranking }) => championBanner(ranking)),
    part(progress, () => myNight(progress, league)),
    part(progress, ({ rounds }) =>
      row(
        organiser && nextStep(progress),
        league.my_member_id && link(`/seasons/${id}/members/${league.my_member_id}`, t("My results"), "button"),
        rounds.some(({ date }) => date) && link(`/seasons/${id}/calendar`, t("Calendar"), "button"),
        link(`/seasons/${id}/hall`, t("Big screen"), "button"),
      ),
    ),
    organiser && part(progress, () => openTablesCard(progress)),
    part(
      progress,
      ({ season, playoff, ranking }) =>
        playoff && [
          ranking.length > 0 && card(t("Final ranking"), rankingTable(season, league, ranking)),
          card(t("Playoff"), bracket(playoff, { seasonId: id, me: league.my_member_id })),
        ],
    ),
    standingsCard(progress, league),
    columns(
      stack(organiser && part(progress, () => organiserCard(progress, members)), part(progress, roundsCard)),
      stack(
        part(progress, ({ season }) => exportCard(season, chosenRound)),
        part(progress, ({ log }) => logCard(log)),
      ),
    ),
  ];
}
