// One round: its tables, and the organiser's tools for it.

import { call, download, fetchAllPages } from "../lib/api.js";
import { card, h, navigate, note, refresh, row } from "../lib/dom.js";
import { button, checkbox, collapsible, confirmButton, form, input, select } from "../lib/forms.js";
import { formatDate, formatDateTime, t } from "../lib/i18n.js";
import { defaultPaperSize } from "../lib/rulesets.js";
import { signedInPlayer } from "../lib/storage.js";
import { loadSeason, localToIso } from "./common.js";
import { tableCard } from "./results.js";

/** @typedef {{id: string, round: number}} RoundParams */

/** @param {RoundParams} pathParams @param {Api["Round"]} round @param {Api["Member"][]} members */
function reseatForm(pathParams, { tables }, members) {
  const choices = [["", "–"], ...tables.map(({ table }, i) => [i, t("Table {0}", table)]), [tables.length, t("A new table")]];
  const tableOf = (/** @type {Api["Member"]} */ m) =>
    tables.findIndex(({ seats }) => seats.some((seat) => seat.member_id === m.id));
  const listed = members.filter((m) => !m.withdrawn || tableOf(m) >= 0).sort((a, b) => a.name.localeCompare(b.name));
  const save = (/** @type {Record<string, string>} */ values) => {
    // Those who stay at a table keep their order, and newcomers follow.
    const seating = choices.slice(1).map((_, i) => {
      const seatedNow = tables[i]?.seats.map((seat) => seat.member_id) ?? [];
      return [...new Set([...seatedNow, ...listed.map((m) => m.id)])].filter((member) => values[member] === String(i));
    });
    return call("PUT /v1/seasons/{id}/rounds/{round}/seating", pathParams, {
      tables: seating.filter((table) => table.length),
    }).then(refresh);
  };
  return collapsible(
    t("Reseat by hand"),
    form(
      t("Save"),
      save,
      h(
        "div",
        { class: "scores" },
        listed.map((m) => select(m.name, m.id, choices, tableOf(m))),
      ),
    ),
  );
}

/** @param {RoundParams} pathParams @param {Api["Round"]} round */
function scheduleForm(pathParams, { date, closes_at, held }) {
  const local = closes_at
    ? new Date(Date.parse(closes_at) - new Date(closes_at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16)
    : "";
  const save = (/** @type {Record<string, string>} */ values) =>
    call("PATCH /v1/seasons/{id}/rounds/{round}", pathParams, {
      date: values.date || null,
      held: Boolean(values.held),
      closes_at: values.closes === local ? undefined : localToIso(values.closes),
    }).then(refresh);
  return collapsible(
    t("Date and closing time"),
    form(
      t("Save"),
      save,
      input(t("Date"), "date", { type: "date", value: date }),
      input(t("Online games close at"), "closes", { type: "datetime-local", value: local }),
      checkbox(t("Hide the results until the round is complete"), "held", held),
    ),
  );
}

/** @param {RoundParams} pathParams @param {Api["Round"]} round */
async function startGames(pathParams, round) {
  const gameCount = (/** @type {Api["Round"]} */ { tables }) => tables.filter((table) => table.game_id).length;
  const after = await call("POST /v1/seasons/{id}/rounds/{round}/games", pathParams, {});
  if (gameCount(after) === gameCount(round))
    throw new Error(t("No game was started: it takes a table that has not begun, whose members all have accounts."));
  refresh();
}

/** @type {Page} */
export default async function roundScreen({ parts: [id, number] }) {
  const pathParams = { id, round: Number(number) };
  const [{ season, league, breadcrumbs, organiser }, round] = await Promise.all([
    loadSeason(id),
    call("GET /v1/seasons/{id}/rounds/{round}", pathParams),
  ]);
  const members = await fetchAllPages("GET /v1/leagues/{id}/members", { id: league.id });
  const heldBack = round.held && !round.complete;
  const context = {
    season,
    round: round.number,
    organiser,
    hidden: heldBack && !organiser,
    myMemberId: members.find((m) => m.player_id === signedInPlayer()?.id)?.id,
  };
  const byes = members.filter((m) => round.byes.includes(m.id)).map((m) => m.name);
  const remove = () => call("DELETE /v1/seasons/{id}/rounds/{round}", pathParams).then(() => navigate(`/seasons/${id}`));
  return [
    breadcrumbs,
    h("h1", {}, t("Round {0}", round.number), " ", h("small", {}, round.date && formatDate(round.date))),
    round.closes_at && note(t("Until {0}", formatDateTime(round.closes_at))),
    heldBack && note(t("Only organisers see the results until the round is complete.")),
    byes.length > 0 && note(t("Sitting out: {0}", byes.join(", "))),
    row(
      button(t("Print the scoresheets"), () =>
        download(
          "GET /v1/seasons/{id}/rounds/{round}/scoresheets",
          { ...pathParams, paper: defaultPaperSize },
          "scoresheets.pdf",
        ),
      ),
    ),
    organiser &&
      note(
        t("Type x for a no-show."),
        " ",
        season.match === "series" && t("Type a series as its total, or as three games with spaces between."),
      ),
    h(
      "div",
      { class: "columns" },
      round.tables.map((table) => tableCard(context, table)),
    ),
    organiser &&
      card(
        t("Settings"),
        reseatForm(pathParams, round, members),
        scheduleForm(pathParams, round),
        row(
          !round.complete && button(t("Start all games online"), () => startGames(pathParams, round)),
          confirmButton(t("Delete the round"), t("The round and its seating will be gone."), remove),
        ),
      ),
  ];
}
