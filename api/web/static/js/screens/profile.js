// A player's profile: statistics, charts and latest games.

import { nameOf } from "../game/seats.js";
import { call, fetchAllPages } from "../lib/api.js";
import { lineChart } from "../lib/charts.js";
import { card, h, link, note, refresh, row, table } from "../lib/dom.js";
import { button, collapsible, filters, select } from "../lib/forms.js";
import { formatDate, formatNumber, formatSigned, t } from "../lib/i18n.js";
import { gameTitle, rulesetOf } from "../lib/rulesets.js";
import { signedInPlayer } from "../lib/storage.js";
import { statList } from "./stats.js";

/**
 * @param {string} label
 * @param {Api["Result"][]} results newest first
 * @param {(result: Api["Result"]) => number | undefined} valueOf
 */
function historyChart(label, results, valueOf) {
  const shown = results.filter((result) => valueOf(result) !== undefined).reverse();
  return (
    shown.length > 1 &&
    card(
      label,
      lineChart(
        label,
        shown.map(valueOf).map(Number),
        formatDate(shown[0].finished_at),
        formatDate(shown[shown.length - 1].finished_at),
      ),
    )
  );
}

/** @param {string} id @param {Api["Record"]} record */
async function recordCards(id, record) {
  const { ruleset, variant, of, rating } = record;
  const results = (await call("GET /v1/players/{id}/results", { id, ruleset, variant, of, limit: 100 })).items.filter(
    ({ voided }) => !voided,
  );
  const boxes = rulesetOf(ruleset).boxes.filter((box) => box.id in record.box_averages);
  return h(
    "div",
    { class: "columns" },
    card(
      t("Record"),
      statList(
        [t("Games"), record.games],
        [t("Wins"), record.wins],
        [t("Best score"), record.best],
        [t("Average"), record.average && formatNumber(record.average)],
        [t("Rating"), rating && `${rating.value}${rating.provisional ? "?" : ""}`],
        [t("Trend"), record.trend && formatSigned(record.trend)],
        [t("Bonus"), record.bonus_rate === null ? null : `${formatNumber(100 * record.bonus_rate, 0)} %`],
        [t("Five alike"), record.five_alikes],
      ),
      boxes.length > 0 &&
        collapsible(
          t("Average by box"),
          table(
            t("Average by box"),
            [t("Box"), `#${t("Average")}`],
            boxes.map((box) => [box.label, formatNumber(record.box_averages[box.id])]),
          ),
        ),
    ),
    historyChart(t("Scores"), results, (result) => (result.ending === "complete" ? result.total : undefined)),
    historyChart(t("Rating"), results, (result) => result.rating?.value),
    card(
      t("Latest games"),
      table(
        t("Latest games"),
        [t("Date"), `#${t("Place")}`, `#${t("Total")}`, `#${t("Rating")}`],
        results
          .slice(0, 10)
          .map((r) => [
            [
              r.game_id ? link(`/games/${r.game_id}`, formatDate(r.finished_at)) : formatDate(r.finished_at),
              r.opponents?.[0] && h("small", { class: "opponents" }, t("With {0}", r.opponents.map(nameOf).join(", "))),
            ],
            `${r.place}/${r.players}`,
            r.total,
            r.rating?.value,
          ]),
      ),
    ),
  );
}

/** @param {Api["Profile"]} profile */
async function relationshipControls({ id, username, following, blocked }) {
  const { games, wins, draws, losses } = await call("GET /v1/players/{id}/head-to-head/{opponent_id}", {
    id: "me",
    opponent_id: id,
  });
  return [
    row(
      username && link(`/new?username=${encodeURIComponent(username)}`, t("Invite to a game"), "button primary"),
      button(
        following ? t("Unfollow") : t("Follow"),
        () => call(following ? "DELETE /v1/me/following/{id}" : "PUT /v1/me/following/{id}", { id }).then(refresh),
        { id: "follow" },
      ),
      button(
        blocked ? t("Unblock") : t("Block"),
        () => call(blocked ? "DELETE /v1/me/blocked/{id}" : "PUT /v1/me/blocked/{id}", { id }).then(refresh),
        { id: "block" },
      ),
      link(`/games?opponent=${id}`, t("Our games"), "button"),
    ),
    games > 0 && note(t("You against them: {0} ahead, {1} level, {2} behind.", wins, draws, losses)),
  ];
}

/** @type {Page} */
export default async function profile({ parts: [id], query }) {
  const [player, records] = await Promise.all([
    call("GET /v1/players/{id}", { id }),
    fetchAllPages("GET /v1/players/{id}/records", { id }),
  ]);
  const chosen = Number(query.get("record"));
  const names = records.map((record, i) => [i, gameTitle({ ...record, series_id: record.of === "series" ? record.of : null })]);
  return [
    h("h1", {}, player.name, " ", h("small", {}, player.username)),
    signedInPlayer() && signedInPlayer()?.id !== player.id && (await relationshipControls(player)),
    records.length > 1 && filters(`/players/${id}`, select(t("Game"), "record", names, chosen)),
    records[chosen] ? await recordCards(player.id, records[chosen]) : note(t("No ranked game yet.")),
  ];
}
