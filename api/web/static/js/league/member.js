// One member's record in a league: their figures, results, seasons and opponents.

import { call } from "../lib/api.js";
import { lineChart } from "../lib/charts.js";
import { card, columns, h, joinWithDots, link, list, note, row, stack } from "../lib/dom.js";
import { growingList } from "../lib/growing-list.js";
import { formatDate, formatNumber, t } from "../lib/i18n.js";
import { matchTitle } from "../lib/rulesets.js";
import { redirect } from "../lib/screen.js";
import { numberColumn, table, wrappingColumn } from "../lib/table.js";
import { statList } from "../screens/stats.js";
import { careerLink, isOrganiser, resultText } from "./common.js";
import { deleteMemberButton } from "./deletions.js";

/** @param {Api["CareerScores"]} scores @param {Api["MemberMatch"][]} matches the newest first */
function scoresCard(scores, matches) {
  const title = matchTitle(scores);
  const played = matches.filter((match) => matchTitle(match) === title && match.result?.status === "played").reverse();
  const label = (/** @type {Api["MemberMatch"]} */ { date, round }) => (date ? formatDate(date) : t("Round {0}", round));
  return card(
    title,
    statList(
      [t("Played to the end"), scores.played],
      [t("Average"), formatNumber(scores.average)],
      [t("Best score"), scores.best],
    ),
    played.length > 1 &&
      lineChart(
        t("Scores"),
        played.map(({ result }) => result?.score ?? 0),
        label(played[0]),
        label(played[played.length - 1]),
      ),
  );
}

/** @param {Api["MemberMatch"]} match */
function matchLine({ season_id, season_name, round, stage, third_place, date, result, place, players }) {
  const title = joinWithDots([season_name, t("Round {0}", round)]);
  const details = joinWithDots([
    stage === "playoff" && (third_place ? t("Match for third place") : t("Playoff")),
    place && players > 1 && t("Place {0} of {1}", place, players),
    date && formatDate(date),
  ]);
  const content = [h("span", {}, h("strong", {}, title), h("small", {}, details)), h("strong", {}, resultText(result))];
  return link(`/seasons/${season_id}/rounds/${round}`, content, "line");
}

/** @param {Api["MemberSeason"]} season */
function seasonLine({ season_id, name, finished, rank, entrants }) {
  const place = finished && rank === 1 ? t("Champion") : t("Place {0} of {1}", rank, entrants);
  return link(
    `/seasons/${season_id}`,
    [h("strong", {}, name), h("span", { class: "aside" }, place, !finished && h("small", {}, t("In play")))],
    "line",
  );
}

/** @param {Api["League"]} league @param {Api["Rivalry"][]} rivalries */
const headToHead = (league, rivalries) =>
  table(
    t("Head to head"),
    [wrappingColumn(t("Opponent")), ...[t("Ahead"), t("Level"), t("Behind")].map(numberColumn)],
    rivalries.map(({ member_id, name, wins, draws, losses }) => [careerLink(league, member_id, name), wins, draws, losses]),
  );

/** @param {Api["League"]} league @param {string} member_id */
export async function memberRecord(league, member_id) {
  const params = { id: league.id, member_id };
  const loadMatches = (/** @type {string} */ cursor) =>
    call("GET /v1/leagues/{id}/members/{member_id}/results", { ...params, cursor, limit: 30 });
  const [{ career, seasons, head_to_head, deletable }, latest] = await Promise.all([
    call("GET /v1/leagues/{id}/members/{member_id}/record", params),
    loadMatches(""),
  ]);
  const results = await growingList(
    async (cursor) => (cursor ? loadMatches(cursor) : latest),
    (matches) => list(matches.map(matchLine), t("Nothing yet.")),
  );
  const { name, withdrawn, played, wins, titles, rating, scores } = career;
  return [
    h("h1", {}, name, " ", withdrawn && h("small", {}, t("withdrawn"))),
    columns(
      stack(
        card(
          t("Record"),
          statList([t("Played"), played], [t("Wins"), wins], [t("Titles"), titles], [t("Club rating"), rating?.value ?? null]),
          rating?.provisional && note(t("The rating rests on fewer than ten matches.")),
        ),
        scores.map((kind) => scoresCard(kind, latest.items)),
        seasons.length > 0 && card(t("Seasons"), list(seasons.map(seasonLine))),
      ),
      stack(
        card(t("Results"), results),
        head_to_head.length > 0 &&
          card(
            t("Head to head"),
            note(t("How often {0} finished ahead of each opponent, level or behind.", name)),
            headToHead(league, head_to_head),
          ),
      ),
    ),
    deletable && isOrganiser(league) && row(deleteMemberButton(params, name, () => redirect(`/leagues/${league.id}/roster`))),
  ];
}

/** @type {Page} */
export default async function memberScreen({ params: [id, memberId] }) {
  const league = await call("GET /v1/leagues/{id}", { id });
  const breadcrumbs = h(
    "p",
    { class: "breadcrumbs" },
    link(`/leagues/${id}`, league.name),
    " › ",
    link(`/leagues/${id}/history`, t("Hall of fame")),
  );
  return [breadcrumbs, await memberRecord(league, memberId)];
}
