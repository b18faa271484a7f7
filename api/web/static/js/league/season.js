// A season: its standings, its rounds and its latest corrections.

import { tableLine } from "../game/lines.js";
import { call, download } from "../lib/api.js";
import { card, columns, h, joinWithDots, link, list, note, row, stack } from "../lib/dom.js";
import { filters } from "../lib/filters.js";
import { button, select } from "../lib/forms.js";
import { formatDate, formatDateTime, language, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { currentQuery } from "../lib/screen.js";
import { isHeld, isOrganiser, loadRounds, loadSeason, resultText } from "./common.js";
import { hasUnsavedScores } from "./round-drafts.js";
import { loadStandings, standingsTable } from "./standings.js";

const actionLabels = {
  moved: t("moved"),
  voided: t("void"),
  restored: t("restored"),
  removed: t("removed"),
  withdrew: t("withdrawn"),
  returned: t("brought back"),
  merged: t("merged"),
  unmerged: t("merge undone"),
};

/** @param {Api["LoggedCorrection"]} correction */
function correctionText({ action, old, new: now }) {
  const change = `${resultText(old)} → ${resultText(now)}`;
  if (action === "corrected") return change;
  return resultText(old) === resultText(now) ? actionLabels[action] : `${actionLabels[action]}, ${change}`;
}

const chosenRound = () => Number(currentQuery().get("after")) || undefined;

/** @param {Api["Season"]} season */
function exportCard({ id, name }) {
  /** @type {Api["CsvDelimiter"]} */
  const delimiter = language === "fr" ? "semicolon" : "comma";
  const headings = language === "fr" ? "fr" : "en";
  return card(
    t("Export"),
    /** @type {const} */ (["xlsx", "csv"]).map((format) =>
      row(
        button(`${t("Standings")} .${format}`, () =>
          download(
            "GET /v1/seasons/{id}/standings",
            { id, format, delimiter, headings, after_round: chosenRound() },
            `${name} - ${t("Standings")}.${format}`,
          ),
        ),
        button(`${t("Results")} .${format}`, () =>
          download("GET /v1/seasons/{id}/results", { id, format, delimiter, headings }, `${name} - ${t("Results")}.${format}`),
        ),
      ),
    ),
  );
}

/** @param {Api["LoggedCorrection"][]} corrections */
function correctionsCard(corrections) {
  const lines = corrections.map((correction) => {
    const { round, name, reason, by_name, at } = correction;
    return [
      t("{0}: {1}", `${t("Round {0}", round)} · ${name}`, correctionText(correction)),
      h("small", {}, joinWithDots([reason, by_name, formatDateTime(at)])),
    ];
  });
  return lines.length > 0 && card(t("Latest corrections"), list(lines));
}

/** @param {string} id @param {Api["Round"]} round */
function roundLine(id, round) {
  const state = round.complete ? t("Complete") : isHeld(round) ? t("Results held back") : t("In play");
  const title = h(
    "span",
    {},
    h("strong", {}, t("Round {0}", round.number)),
    h("small", {}, round.date && formatDate(round.date)),
    hasUnsavedScores(id, round) && h("small", { class: "state unsaved" }, t("Scores typed here are not saved yet")),
  );
  return link(`/seasons/${id}/rounds/${round.number}`, [title, h("span", { class: "aside" }, state)], "line");
}

/** @param {Api["Season"]} season @param {Api["League"]} league */
async function loadProgress({ id }, league) {
  const [standings, rounds, corrections, myTables] = await Promise.all([
    loadStandings(id, chosenRound()),
    loadRounds(id),
    isOrganiser(league) ? call("GET /v1/seasons/{id}/corrections", { id, limit: 50 }) : null,
    league.my_member_id ? call("GET /v1/me/tables", {}) : null,
  ]);
  return {
    standings,
    rounds,
    corrections: corrections?.items ?? [],
    myTable: myTables?.items.find((table) => table.season_id === id),
  };
}

/** @type {Page} */
export default async function seasonScreen({ parts: [id] }) {
  const { season, league, breadcrumbs, organiser } = await loadSeason(id);
  const progress = await Live.load(() => loadProgress(season, league));
  progress.follow({ seconds: 30 });
  const roundFilter = part(progress, ({ rounds }) => {
    const choices = [["", t("All rounds")], ...rounds.map(({ number }) => [number, t("Round {0}", number)])];
    return rounds.length > 1 && filters(progress, select(t("After"), "after", choices, chosenRound()));
  });
  const standings = part(
    progress,
    ({ standings, rounds }) => [
      rounds.filter(isHeld).map(({ number }) => note(t("Round {0} is held back, and will count once it is complete.", number))),
      standingsTable(season, league, standings),
    ],
    h("div", { class: "stack filtered" }),
  );
  return [
    breadcrumbs,
    h("h1", {}, season.name),
    part(progress, ({ myTable }) => myTable && h("div", { class: "card mine" }, tableLine(myTable))),
    row(
      organiser && [
        link(`/seasons/${id}/draw`, t("New round"), "button primary"),
        link(`/seasons/${id}/import`, t("Import results"), "button"),
        link(`/seasons/${id}/scoring`, t("Scoring"), "button"),
      ],
      league.my_member_id && link(`/seasons/${id}/members/${league.my_member_id}`, t("My results"), "button"),
      link(`/seasons/${id}/hall`, t("Big screen"), "button"),
    ),
    card(t("Standings"), roundFilter, standings),
    columns(
      part(progress, ({ rounds }) =>
        card(
          t("Rounds"),
          list(
            rounds.map((round) => roundLine(id, round)),
            t("Nothing yet."),
          ),
        ),
      ),
      stack(
        exportCard(season),
        part(progress, ({ corrections }) => correctionsCard(corrections)),
      ),
    ),
  ];
}
