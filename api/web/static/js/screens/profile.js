// A player's profile: statistics, charts and latest games.

import { occupantName } from "../game/seats.js";
import { reportAbuse } from "../lib/abuse.js";
import { call, fetchAllPages } from "../lib/api.js";
import { lineChart } from "../lib/charts.js";
import { card, h, link, note, row } from "../lib/dom.js";
import { filters } from "../lib/filters.js";
import { button, collapsible, select } from "../lib/forms.js";
import { playerName } from "../lib/guests.js";
import { formatDate, formatList, formatNumber, formatPercent, formatSigned, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { gameTitle, rulesetOf } from "../lib/rulesets.js";
import { currentQuery } from "../lib/screen.js";
import { signedInPlayer } from "../lib/session.js";
import { detailColumn, numberColumn, table, wrappingColumn } from "../lib/table.js";
import { errorCards } from "./profile-errors.js";
import { statList } from "./stats.js";

/**
 * @param {string} label
 * @param {Api["Result"][]} results newest first
 * @param {(result: Api["Result"]) => number | undefined} figureOf
 */
function historyChart(label, results, figureOf) {
  const shown = results.filter((result) => figureOf(result) !== undefined).reverse();
  return (
    shown.length > 1 &&
    card(
      label,
      lineChart(
        label,
        shown.map(figureOf).map(Number),
        formatDate(shown[0].finished_at),
        formatDate(shown[shown.length - 1].finished_at),
      ),
    )
  );
}

/** @param {Api["Record"]} record */
function recordCard(record) {
  const { rating, box_averages } = record;
  const boxes = rulesetOf(record.ruleset).boxes.filter((box) => box.id in box_averages);
  const averages = boxes.map((box) => [box.label, formatNumber(box_averages[box.id])]);
  return card(
    t("Record"),
    statList(
      [t("Games"), record.games],
      [t("Wins"), record.wins],
      [t("Best score"), record.best],
      [t("Average"), record.average && formatNumber(record.average)],
      [t("Rating"), rating && `${rating.value}${rating.provisional ? "?" : ""}`],
      [t("Trend"), record.trend && formatSigned(record.trend)],
      [t("Bonus"), record.bonus_rate === null ? null : formatPercent(record.bonus_rate)],
      [t("Five alike"), record.five_alikes],
    ),
    note(t("The best score takes a finished sheet. Wins and the rating take a second registered player.")),
    boxes.length > 0 &&
      collapsible(
        t("Average by box"),
        table(t("Average by box"), [wrappingColumn(t("Box")), numberColumn(t("Average"))], averages),
      ),
  );
}

/** @param {Api["Result"][]} results */
function latestGamesCard(results) {
  const rows = results
    .slice(0, 10)
    .map(({ game_id, finished_at, carried, opponents, place, players, total, rating }) => [
      [
        game_id ? link(`/games/${game_id}`, formatDate(finished_at)) : formatDate(finished_at),
        opponents?.[0] && h("small", {}, t("With {0}", formatList(opponents.map(occupantName)))),
        carried && h("small", {}, t("As a guest: not counted")),
      ],
      `${place}/${players}`,
      total,
      rating?.value,
    ]);
  const headings = [wrappingColumn(t("Date")), numberColumn(t("Place")), numberColumn(t("Total")), detailColumn(t("Rating"))];
  return card(t("Latest games"), table(t("Latest games"), headings, rows));
}

/** @param {string} id @param {Api["Record"][]} records */
async function recordSection(id, records) {
  const live = await Live.load(async () => {
    const record = records[Number(currentQuery().get("record"))] ?? records[0];
    const { ruleset, variant, of } = record;
    const { items } = await call("GET /v1/players/{id}/results", { id, ruleset, variant, of, limit: 100 });
    return { record, results: items.filter(({ voided }) => !voided) };
  });
  const names = records.map((record, i) => [i, gameTitle({ ...record, series_id: record.of === "series" ? record.of : null })]);
  /** @param {typeof live.value} value */
  const cards = ({ record, results }) => [
    recordCard(record),
    historyChart(t("Scores"), results, (result) => (result.ending === "complete" && !result.carried ? result.total : undefined)),
    historyChart(t("Rating"), results, (result) => result.rating?.value),
    latestGamesCard(results),
  ];
  return [
    records.length > 1 && filters(live, select(t("Game"), "record", names, currentQuery().get("record"))),
    part(live, cards, h("div", { class: "columns filtered" })),
    errorCards(id, live),
  ];
}

/** @param {Live<Api["Profile"]>} profile */
async function relationship(profile) {
  const { id } = profile.value;
  const { games, wins, draws, losses } = await call("GET /v1/players/{id}/head-to-head/{opponent_id}", {
    id: "me",
    opponent_id: id,
  });
  /** @param {"following" | "blocked"} relation @param {string} label */
  const toggle = (relation, label) => {
    const change = () => call(`${profile.value[relation] ? "DELETE" : "PUT"} /v1/me/${relation}/{id}`, { id });
    return button(label, () => change().then(() => profile.refresh()), { id: relation });
  };
  return part(profile, ({ username, following, blocked }) => [
    row(
      username && link(`/new?username=${encodeURIComponent(username)}`, t("Invite to a game"), "button primary"),
      toggle("following", following ? t("Unfollow") : t("Follow")),
      toggle("blocked", blocked ? t("Unblock") : t("Block")),
      link(`/games?opponent=${id}`, t("Our games"), "button"),
      button(t("Report this name"), () => reportAbuse("name", id, profile.value.name)),
    ),
    games > 0 && note(t("You against them: {0} ahead, {1} level, {2} behind.", wins, draws, losses)),
  ]);
}

/** @type {Page} */
export default async function profileScreen({ params: [id] }) {
  const [profile, records] = await Promise.all([
    Live.load(() => call("GET /v1/players/{id}", { id })),
    fetchAllPages("GET /v1/players/{id}/records", { id }),
  ]);
  const player = profile.value;
  return [
    h("h1", {}, playerName(player.name), " ", h("small", {}, player.username)),
    signedInPlayer() && signedInPlayer()?.id !== player.id && (await relationship(profile)),
    signedInPlayer()?.id === player.id && row(link("/puzzles", t("My puzzles"), "button")),
    records.length ? await recordSection(player.id, records) : note(t("No ranked game yet.")),
  ];
}
