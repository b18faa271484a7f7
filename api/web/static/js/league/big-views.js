// What the big screen can show. Each sizes its text by how many rows and columns it has.

/** @import { View } from "./pager.js" */
import { h, note } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { bracket, hasTie, nameCell, noShowAdvances } from "./bracket.js";
import { resultText } from "./common.js";
import { championBanner } from "./season-end.js";
import { movement, rankingFigure } from "./standings.js";

const rowsPerColumn = 14;
/** How many lines of tables or matches a page can have. */
const linesPerPage = 20;

/** @param {HTMLElement} element @param {number} columns @param {number} [rows] */
function sized(element, columns, rows = 1) {
  element.style.setProperty("--columns", String(columns));
  element.style.setProperty("--rows", String(rows));
  return element;
}

/**
 * @template {{rank: number, name: string}} Row
 * @param {string} title
 * @param {Row[]} rows
 * @param {(row: Row) => Child} figures
 * @returns {View}
 */
function rankedView(title, rows, figures) {
  const line = (/** @type {Row} */ row) =>
    h(
      "li",
      { value: row.rank, class: row.rank === 1 && "leader" },
      h("span", { class: "rank" }, row.rank),
      nameCell(row.name),
      figures(row),
    );
  return {
    title,
    length: rows.length,
    perPage: 3 * rowsPerColumn,
    render(start, end, size) {
      if (!rows.length) return note(t("No result counts yet."));
      const columns = Math.ceil(size / rowsPerColumn);
      return sized(h("ol", { class: "ranked" }, rows.slice(start, end).map(line)), columns, Math.ceil(size / columns));
    },
  };
}

/** @param {Api["Season"]} season @param {Api["StandingRow"][]} standings */
export const standingsView = (season, standings) =>
  rankedView(season.scoring.rank_by === "average" ? t("Standings by average") : t("Standings"), standings, (row) => [
    h("small", {}, row.qualified ? movement(row) : t("not qualified")),
    h("strong", {}, rankingFigure(season, row)),
  ]);

/** @param {Api["Placing"][]} ranking */
export const rankingView = (ranking) => rankedView(t("Final ranking"), ranking, () => null);

/** @param {Api["Placing"][]} ranking @returns {View} */
export const championView = (ranking) => ({
  title: t("Season over"),
  length: 1,
  perPage: 1,
  render: () => championBanner(ranking) || note(),
});

/** @param {string} title @param {Api["Round"]} round @param {string[]} byes their names @returns {View} */
export function seatingView(title, { tables }, byes) {
  const mostSeats = 8; // a challenge seats everyone at one table
  /** @param {string} label @param {{name: string, result: Api["MemberResult"]}[]} seats */
  const split = (label, seats) =>
    Array.from({ length: Math.ceil(seats.length / mostSeats) }, (_, i) => ({
      label,
      seats: seats.slice(i * mostSeats, (i + 1) * mostSeats),
    }));
  const groups = [
    ...tables.filter(({ voided }) => !voided).flatMap(({ table, seats }) => split(t("Table {0}", table), seats)),
    ...split(
      t("Sits out"),
      byes.map((name) => ({ name, result: null })),
    ),
  ];
  const lines = 2 + Math.max(0, ...groups.map(({ seats }) => seats.length));
  const box = (/** @type {(typeof groups)[number]} */ { label, seats }) =>
    h(
      "section",
      {},
      h("h3", {}, label),
      seats.map(({ name, result }) =>
        h("p", {}, h("span", { class: "name" }, name), result && h("strong", {}, resultText(result))),
      ),
    );
  return {
    title,
    length: groups.length,
    perPage: 4 * Math.floor(linesPerPage / lines),
    leastZoom: 0.8,
    render(start, end, size) {
      const columns = Math.min(4, size, Math.ceil(Math.sqrt((size * lines) / 4)));
      return sized(h("div", { class: "seating" }, groups.slice(start, end).map(box)), columns, lines * Math.ceil(size / columns));
    },
  };
}

/** @param {Api["PlayoffRound"]} round */
const linesOf = ({ matches }) => matches.reduce((sum, { seats }) => sum + seats.length + 0.5, 0);

/**
 * A large playoff's first rounds have too many matches for a page. They are left out, and shown as seating while they are played.
 * @param {Api["PlayoffRound"]} round
 */
export const fitsInBracket = (round) => linesOf(round) <= linesPerPage;

/** @param {Api["Playoff"]} playoff @returns {View} */
export function bracketView(playoff) {
  const shown = playoff.rounds.filter(fitsInBracket);
  return {
    title: t("Playoff"),
    length: shown.length,
    perPage: 4,
    leastZoom: 0.3,
    render(start, end) {
      const rounds = shown.slice(start, end);
      const matches = rounds.flatMap((round) => round.matches);
      const footnotes = [
        matches.some(hasTie) && h("p", {}, "* ", t("The tie went to the higher seed.")),
        matches.some(noShowAdvances) && h("p", {}, t("Too few came, so seeds decide among the no-shows.")),
      ];
      return sized(h("div", { class: "tree" }, bracket(playoff, { rounds, starsTies: true }), footnotes), rounds.length);
    },
  };
}
