// A league's history: its champions, its best scores, and the all-time table with the club ratings.

import { call } from "../lib/api.js";
import { card, columns, h, joinWithDots, link, list, note, row } from "../lib/dom.js";
import { filters, pageLink } from "../lib/filters.js";
import { select } from "../lib/forms.js";
import { growingList } from "../lib/growing-list.js";
import { formatDate, formatList, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { matchTitle } from "../lib/rulesets.js";
import { currentQuery } from "../lib/screen.js";
import { detailColumn, numberColumn, plainColumn, table, wrappingColumn } from "../lib/table.js";
import { careerLink } from "./common.js";

const chosenOrder = () => (currentQuery().get("order") === "rating" ? "rating" : "titles");

/** @param {Api["FinishedSeason"]} season */
function seasonLine({ season_id, name, finished_at, entrants, podium }) {
  const champions = podium.filter(({ rank }) => rank === 1).map((placing) => placing.name);
  const others = podium.filter(({ rank }) => rank > 1).map((placing) => `${placing.rank}. ${placing.name}`);
  const details = [joinWithDots(others), joinWithDots([formatDate(finished_at), t("{0}: {1}", t("Players"), entrants)])];
  const title = h("strong", {}, t("{0}: {1}", name, formatList(champions) || "–"));
  return link(
    `/seasons/${season_id}`,
    h(
      "span",
      {},
      title,
      details.map((detail) => h("small", {}, detail)),
    ),
    "line",
  );
}

/** @param {Api["BestScore"]} best */
function bestScoreLine(best) {
  const { name, score, season_id, season_name, round } = best;
  const details = h("small", {}, joinWithDots([matchTitle(best), season_name, t("Round {0}", round)]));
  return link(`/seasons/${season_id}/rounds/${round}`, [h("span", {}, name, details), h("strong", {}, score)], "line");
}

/** @param {Api["League"]} league @param {Api["AllTimeTable"]} page */
function allTimeTable(league, { items, next_cursor }) {
  if (!items.length) return note(t("No result counts yet."));
  const rows = items.map(({ rank, member_id, name, titles, rating, seasons, played, wins }) => [
    rank,
    careerLink(league, member_id, name),
    titles,
    rating === null ? "–" : `${rating.value}${rating.provisional ? "?" : ""}`,
    seasons,
    played,
    wins,
  ]);
  const figures = [
    ...[t("Titles"), t("Club rating")].map(numberColumn),
    ...[t("Seasons"), t("Played"), t("Wins")].map(detailColumn),
  ];
  return [
    table(t("All-time table"), [plainColumn(t("Rank")), wrappingColumn(t("Name")), ...figures], rows),
    items.some(({ rating }) => rating?.provisional) && note(t("A rating with ? rests on fewer than ten matches.")),
    row(pageLink(next_cursor, t("Next page"))),
  ];
}

/** @type {Page} */
export default async function historyScreen({ params: [id] }) {
  const loadHall = (/** @type {string} */ cursor) => call("GET /v1/leagues/{id}/hall-of-fame", { id, cursor });
  const [league, hall, allTime] = await Promise.all([
    call("GET /v1/leagues/{id}", { id }),
    loadHall(""),
    Live.load(() =>
      call("GET /v1/leagues/{id}/all-time", { id, order: chosenOrder(), limit: 100, cursor: currentQuery().get("cursor") ?? "" }),
    ),
  ]);
  const champions = await growingList(
    async (cursor) => (cursor ? loadHall(cursor) : hall),
    (seasons) => list(seasons.map(seasonLine), t("No season is finished yet.")),
  );
  const orders = [
    ["titles", t("Titles, then wins")],
    ["rating", t("Club rating")],
  ];
  return [
    h("p", { class: "breadcrumbs" }, link(`/leagues/${id}`, league.name)),
    h("h1", {}, t("Hall of fame")),
    columns(
      card(t("Champions"), champions),
      hall.best_scores.length > 0 && card(t("Best scores"), list(hall.best_scores.map(bestScoreLine))),
    ),
    card(
      t("All-time table"),
      filters(allTime, select(t("Ranked by"), "order", orders, chosenOrder())),
      part(allTime, (page) => allTimeTable(league, page), h("div", { class: "stack filtered" })),
    ),
  ];
}
