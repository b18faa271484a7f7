// The leaderboards.

import { call, fetchAllPages, hasErrorCode } from "../lib/api.js";
import { h, link, note, row, table } from "../lib/dom.js";
import { filters, select } from "../lib/forms.js";
import { formatDateTime, formatNumber, t } from "../lib/i18n.js";
import { rulesets, rulesFields } from "../lib/rulesets.js";
import { signedInPlayer } from "../lib/storage.js";

/** @type {Record<string, string>} */
const metrics = { best: t("Best score"), average: t("Average"), wins: t("Wins"), rating: t("Rating") };
const periods = [
  ["all", t("All time")],
  ["year", t("This year")],
  ["month", t("This month")],
  ["week", t("This week")],
];
const kinds = await fetchAllPages("GET /v1/leaderboards", {});

/** @param {Api["Leaderboard"]} board @param {string} metric @param {URLSearchParams} query */
function results(board, metric, query) {
  const pageLink = (/** @type {string | null} */ cursor, /** @type {string} */ label) =>
    cursor && link(`/boards?${new URLSearchParams({ ...Object.fromEntries(query), cursor })}`, label, "button");
  if (!board.items.length) return note(t("Nobody is on this board yet."));
  return [
    table(
      metrics[metric],
      [t("Rank"), t("Player"), `#${metrics[metric]}`, `#${t("Games")}`],
      board.items.map((r) => [
        r.rank,
        link(`/players/${r.player_id}`, r.name, r.player_id === signedInPlayer()?.id ? "me" : undefined),
        r.game_id
          ? link(`/games/${r.game_id}`, r.value)
          : [formatNumber(r.value), r.provisional && h("abbr", { title: t("provisional") }, "?")],
        r.games,
      ]),
    ),
    row(pageLink(board.prev_cursor, t("Previous page")), pageLink(board.next_cursor, t("Next page"))),
    board.period_end && note(t("Until {0}", formatDateTime(board.period_end))),
  ];
}

/** @type {Page} */
export default async function leaderboards({ query }) {
  const { ruleset = rulesets[0].id, variant = rulesets[0].variants[0].id, view, cursor, ...wanted } = Object.fromEntries(query);
  const offered = kinds.filter(
    (kind) => kind.ruleset === ruleset && kind.variant === variant && kind.of === (wanted.of ?? "game"),
  );
  const { metric, of, periods: available } = offered.find((kind) => kind.metric === wanted.metric) ?? offered[0];
  const period = available.length > 1 ? wanted.period : "all";
  const params = {
    ruleset,
    variant,
    metric,
    of,
    period,
    cursor,
    around: view === "me" ? "me" : undefined,
    following: view === "following",
  };
  const content = await call("GET /v1/leaderboards/{ruleset}/{variant}/{metric}", params).then(
    (board) => results(board, metric, query),
    (error) => (hasErrorCode(error, "not_on_board") ? note(t("You are not on this board yet.")) : Promise.reject(error)),
  );
  return [
    h("h1", {}, t("Leaderboards")),
    filters(
      "/boards",
      rulesFields(ruleset, variant),
      select(
        t("Match"),
        "of",
        [
          ["game", t("One game")],
          ["series", "La Gaspésienne"],
        ],
        of,
      ),
      select(
        t("Ranked by"),
        "metric",
        offered.map((kind) => [kind.metric, metrics[kind.metric]]),
        metric,
      ),
      select(t("Period"), "period", periods.slice(0, available.length), period),
      signedInPlayer() &&
        select(
          t("Show"),
          "view",
          [
            ["top", t("The top")],
            ["me", t("Around me")],
            ["following", t("Players I follow")],
          ],
          view,
        ),
    ),
    h("div", { class: "card" }, content),
    row(
      link("/players", t("Find players"), "button"),
      signedInPlayer()?.guest !== false && link("/account", t("Register to be listed"), "button"),
    ),
  ];
}
