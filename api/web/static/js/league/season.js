// A season: its standings, its rounds and its latest corrections.

import { call, download, fetchAllPages } from "../lib/api.js";
import { card, h, link, list, row } from "../lib/dom.js";
import { button, filters, select } from "../lib/forms.js";
import { formatDate, formatDateTime, language, t } from "../lib/i18n.js";
import { loadSeason, resultText } from "./common.js";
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

/** @param {Api["Season"]} season @param {number | undefined} after_round */
function exportCard({ id, name }, after_round) {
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
            { id, format, delimiter, headings, after_round },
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

/** @param {string} id */
async function correctionsCard(id) {
  const { items } = await call("GET /v1/seasons/{id}/corrections", { id, limit: 50 });
  return (
    items.length > 0 &&
    card(
      t("Latest corrections"),
      list(
        items.map((c) => [
          `${t("Round {0}", c.round)} · ${c.name}: `,
          correctionText(c),
          h("small", {}, [c.reason, c.by_name, formatDateTime(c.at)].filter(Boolean).join(" · ")),
        ]),
      ),
    )
  );
}

/** @type {Page} */
export default async function seasonScreen({ parts: [id], query }) {
  const after = Number(query.get("after")) || undefined;
  const [{ season, breadcrumbs, organiser }, standings, rounds] = await Promise.all([
    loadSeason(id),
    loadStandings(id, after),
    fetchAllPages("GET /v1/seasons/{id}/rounds", { id }),
  ]);
  const roundLine = (/** @type {Api["Round"]} */ r) =>
    link(
      `/seasons/${id}/rounds/${r.number}`,
      [
        h("span", {}, h("strong", {}, t("Round {0}", r.number)), h("small", {}, r.date && formatDate(r.date))),
        r.complete ? t("Complete") : t("In play"),
      ],
      "line",
    );
  return [
    breadcrumbs,
    h("h1", {}, season.name),
    row(
      organiser && [
        link(`/seasons/${id}/draw`, t("New round"), "button primary"),
        link(`/seasons/${id}/import`, t("Import results"), "button"),
        link(`/seasons/${id}/scoring`, t("Scoring"), "button"),
      ],
      link(`/seasons/${id}/hall`, t("Big screen"), "button"),
    ),
    card(
      t("Standings"),
      rounds.length > 1 &&
        filters(
          `/seasons/${id}`,
          select(t("After"), "after", [["", t("All rounds")], ...rounds.map((r) => [r.number, t("Round {0}", r.number)])], after),
        ),
      standingsTable(standings),
    ),
    h(
      "div",
      { class: "columns" },
      card(t("Rounds"), list(rounds.map(roundLine), t("Nothing yet."))),
      h("div", { class: "stack" }, exportCard(season, after), organiser && (await correctionsCard(id))),
    ),
  ];
}
