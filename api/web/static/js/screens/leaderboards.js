// The leaderboards.

import { call, fetchAllPages } from "../lib/api.js";
import { h, link, note, row } from "../lib/dom.js";
import { filters, pageLink } from "../lib/filters.js";
import { select } from "../lib/forms.js";
import { hasErrorCode } from "../lib/http.js";
import { formatDateTime, formatNumber, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { rulesFields } from "../lib/rulesets.js";
import { currentQuery } from "../lib/screen.js";
import { isRegistered, signedInPlayer } from "../lib/session.js";
import { detailColumn, numberColumn, plainColumn, table, wrappingColumn } from "../lib/table.js";

/** @type {Record<string, string>} */
const metrics = { best: t("Best score"), average: t("Average"), wins: t("Wins"), rating: t("Rating") };
const periods = [
  ["all", t("All time")],
  ["year", t("This year")],
  ["month", t("This month")],
  ["week", t("This week")],
];

const matches = [
  ["game", t("One game")],
  ["series", "La Gaspésienne"],
];
const views = [
  ["top", t("The top")],
  ["me", t("Around me")],
  ["following", t("Players I follow")],
];

/** Few enough that the player's own row is near the top of a phone. */
const rowsAroundMe = 9;

/** @typedef {ListItem<"GET /v1/leaderboards">} Kind */

/**
 * The board that the URL asks for, or else the nearest one that exists.
 * @param {Kind[]} kinds
 */
function chosenBoard(kinds) {
  const wanted = Object.fromEntries(currentQuery());
  let offered = kinds;
  for (const field of /** @type {const} */ (["ruleset", "variant", "of"])) {
    const { [field]: value } = offered.find((kind) => kind[field] === wanted[field]) ?? offered[0];
    offered = offered.filter((kind) => kind[field] === value);
  }
  const kind = offered.find(({ metric }) => metric === wanted.metric) ?? offered[0];
  const period = kind.periods.length > 1 ? wanted.period : "all";
  return { ...kind, offered, period, view: signedInPlayer() ? wanted.view : "top", cursor: wanted.cursor };
}

/** @param {Kind[]} kinds */
async function loadBoard(kinds) {
  const { ruleset, variant, metric, of, period, view, cursor } = chosenBoard(kinds);
  const around = view === "me" ? { around: "me", limit: rowsAroundMe } : {};
  const params = { ruleset, variant, metric, of, period, cursor, following: view === "following", ...around };
  const board = await call("GET /v1/leaderboards/{ruleset}/{variant}/{metric}", params).catch((error) => {
    if (!hasErrorCode(error, "not_on_board")) throw error;
  });
  return { board, metric, aroundMe: view === "me" };
}

/** @param {Awaited<ReturnType<typeof loadBoard>>} loaded */
function results({ board, metric, aroundMe }) {
  if (!board) return note(isRegistered() ? t("You are not on this board yet.") : t("Only registered players are listed."));
  if (!board.items.length) return note(t("Nobody is on this board yet."));
  const rows = board.items.map(({ rank, player_id, name, game_id, value, provisional, games }) => {
    const isMine = player_id === signedInPlayer()?.id;
    return [
      rank,
      h("a", { href: `#/players/${player_id}`, class: isMine && "me", "data-reveal": isMine && aroundMe }, name),
      game_id
        ? link(`/games/${game_id}`, value)
        : [formatNumber(value), provisional && h("abbr", { title: t("provisional") }, "?")],
      games,
    ];
  });
  const headings = [plainColumn(t("Rank")), wrappingColumn(t("Player")), numberColumn(metrics[metric]), detailColumn(t("Games"))];
  return [
    table(metrics[metric], headings, rows),
    row(pageLink(board.prev_cursor, t("Previous page")), pageLink(board.next_cursor, t("Next page"))),
    board.period_end && note(t("Until {0}", formatDateTime(board.period_end))),
  ];
}

/** @param {ReturnType<typeof chosenBoard>} chosen */
function boardFields({ ruleset, variant, of, metric, period, view, offered, periods: available }) {
  const offeredMetrics = offered.map((kind) => [kind.metric, metrics[kind.metric]]);
  return [
    rulesFields(ruleset, variant),
    select(t("Match"), "of", matches, of),
    select(t("Ranked by"), "metric", offeredMetrics, metric),
    select(t("Period"), "period", periods.slice(0, available.length), period),
    signedInPlayer() && select(t("Show"), "view", views, view),
  ];
}

/** @type {Page} */
export default async function leaderboards() {
  const kinds = await fetchAllPages("GET /v1/leaderboards", {});
  const live = await Live.load(() => loadBoard(kinds));
  return [
    h("h1", {}, t("Leaderboards")),
    part(live, () => filters(live, boardFields(chosenBoard(kinds)))),
    part(live, results, h("div", { class: "card filtered" })),
    row(link("/players", t("Find players"), "button"), !isRegistered() && link("/account", t("Register to be listed"), "button")),
  ];
}
