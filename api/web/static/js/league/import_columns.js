// A file's first rows, with a role to choose above each column.

import { h, note, replace, row } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { t } from "../lib/i18n.js";

/** @type {Record<string, string>} */
const roleLabels = {
  "-": t("Leave out"),
  player: t("Player"),
  first_name: t("First name"),
  last_name: t("Last name"),
  score: t("Score"),
  round: t("Round"),
  date: t("Date"),
  table: t("Table"),
  game: t("Game number"),
  opponent: t("Opponent"),
  opponent_score: t("Opponent’s score"),
  status: t("Status"),
  id: t("Member number"),
  total: t("Total, to check"),
};

const nameRoles = ["-", "player", "first_name", "last_name"];

/** @type {Record<string, string>} */
const layouts = {
  list: t("Each row is one player’s score."),
  grid: t("Each row is a player, and each score column a round or a game."),
  names_across: t("Each row is a game, and each score column a player."),
  matches: t("Each row is a match."),
  names: t("Only the names are read."),
};

/**
 * @param {boolean} namesOnly
 * @param {() => void} onChange
 */
export function columnChooser(namesOnly, onChange) {
  const heading = h("h3", {});
  const summary = note();
  const scroller = h("div", {
    class: "scroller file-rows",
    role: "group",
    "aria-label": t("The file’s first rows"),
    tabindex: 0,
  });
  const actions = h("div", {});
  const element = h("div", { class: "stack", hidden: true }, heading, summary, scroller, actions);
  const selects = () => [...scroller.querySelectorAll("select")];
  let chosen = false;
  /** The cells on show. The table is rebuilt only when they change, so that it keeps its focus and its scrolling. */
  let shown = "";

  /** @param {boolean} byOrganiser */
  function choose(byOrganiser) {
    chosen = byOrganiser;
    onChange();
  }

  /** @param {Api["FileColumn"]} column @param {number} i */
  function roleSelect({ heading, role }, i) {
    const offered = Object.keys(roleLabels).filter((value) => !namesOnly || nameRoles.includes(value) || value === role);
    return h(
      "select",
      { id: `role-${i}`, "aria-label": t("Role of the column {0}", heading || i + 1), onchange: () => choose(true) },
      offered.map((value) => h("option", { value }, roleLabels[value])),
    );
  }

  /** @param {Api["FileReading"]} read */
  function rowsTable({ columns, first_rows }) {
    const heads = columns.map((column, i) => h("th", { scope: "col" }, roleSelect(column, i), h("div", {}, column.heading)));
    const cellsOf = (/** @type {string[]} */ cells) => columns.map((_, i) => h("td", {}, h("div", {}, cells[i])));
    const rows = first_rows.map(({ cells }) => h("tr", {}, cellsOf(cells)));
    return h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
  }

  return {
    element,
    /** The organiser's roles as the API takes them, or undefined to let it guess. */
    value: () => (chosen ? selects().map((select) => select.value) : undefined)?.join(),
    focus: () => selects()[0]?.focus(),
    forget() {
      chosen = false;
    },
    /** @param {Api["FileReading"] | undefined} read @param {boolean} inDoubt whether confirming the roles may settle a problem */
    show(read, inDoubt) {
      element.hidden = !read?.columns.length;
      if (!read) return;
      const cells = JSON.stringify([read.columns.map(({ heading }) => heading), read.first_rows]);
      if (cells !== shown) replace(scroller, rowsTable(read));
      shown = cells;
      selects().forEach((select, i) => (select.value = read.columns[i].role ?? "-"));
      heading.textContent = `${t("Columns")} (${read.columns.length})`;
      summary.textContent = [
        read.sheets_read.length > 1 && t("{0} sheets are read in the same way as {1}.", read.sheets_read.length, read.sheet),
        read.header_row ? t("The headings are in row {0}.", read.header_row) : t("There are no headings."),
        layouts[read.layout ?? ""],
      ]
        .filter(Boolean)
        .join(" ");
      const action = chosen
        ? button(t("Guess the roles again"), () => choose(false), { id: "roles-action" })
        : inDoubt && button(t("Use these roles"), () => choose(true), { id: "roles-action" });
      replace(actions, action && row(action));
    },
  };
}
