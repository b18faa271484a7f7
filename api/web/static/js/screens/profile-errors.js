// The part of a player's record that is about their mistakes. It can take seconds to work out, so it comes after the rest.

/** @import { Watched } from "../lib/parts.js" */
import { call } from "../lib/api.js";
import { lineChart } from "../lib/charts.js";
import { card, h, list, note } from "../lib/dom.js";
import { formatDate, formatNumber, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { statList } from "./stats.js";

/** @type {Record<Api["MistakeKind"], string>} */
const kindNames = {
  wrong_hold: t("Holding the wrong dice"),
  stopped_early: t("Stopping too early"),
  threw_again: t("Throwing again instead of scoring"),
  wrong_box: t("Scoring in the wrong box"),
  wrong_zero: t("Writing a zero in the wrong box"),
};

/** The latest games are compared with as many before them. */
const longestSpan = 10;

/** @param {number[]} values */
const formatMean = (values) => formatNumber(values.reduce((sum, value) => sum + value) / values.length, 2);

/** @param {Api["GameErrors"][]} games newest first */
function trendCard(games) {
  const errors = games.map(({ errors_per_turn }) => errors_per_turn);
  const span = Math.min(longestSpan, Math.floor(games.length / 2));
  const title = t("Errors per turn");
  const [first, last] = [games[games.length - 1], games[0]].map(({ finished_at }) => formatDate(finished_at));
  const trend = () => [
    [t("Latest {0} games", span), formatMean(errors.slice(0, span))],
    [t("The {0} before", span), formatMean(errors.slice(span, 2 * span))],
  ];
  return card(
    title,
    statList([t("Average"), formatMean(errors)], ...(span > 1 ? trend() : [])),
    games.length > 1 && lineChart(title, [...errors].reverse(), first, last),
    note(t("The points given away in a turn, over the latest 100 ranked games at most. Good gambles do not count.")),
  );
}

/** @param {Api["PlayerErrors"]} errors */
function kindsCard({ games, kinds }) {
  const lines = kinds.map(({ kind, mistakes, errors }) => [
    h("span", {}, kindNames[kind]),
    h("small", {}, t("Points lost per game: {0} · Times in all: {1}", formatNumber(errors / games.length), mistakes)),
  ]);
  return card(t("Costliest mistakes"), list(lines, t("None.")));
}

/** @param {string} id @param {Watched<{record: Api["Record"], results: Api["Result"][]}>} chosen */
export function errorCards(id, chosen) {
  const errors = new Live(null, async () => {
    const { ruleset, variant, of } = chosen.value.record;
    return of === "game" ? call("GET /v1/players/{id}/errors", { id, ruleset, variant }) : null;
  });
  chosen.watch(() => {
    errors.set(null);
    errors.refresh();
  });
  const cards = (/** @type {Api["PlayerErrors"] | null} */ found) =>
    found && found.games.length > 0 && [trendCard(found.games), kindsCard(found)];
  return part(errors, cards, h("div", { class: "columns" }));
}
