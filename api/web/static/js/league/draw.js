// Taking attendance and drawing a round.

import { call, fetchAllPages } from "../lib/api.js";
import { card, h, navigate, note } from "../lib/dom.js";
import { checkbox, fields, form, input, select } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { loadSeason, localToIso } from "./common.js";

/** @param {Api["Member"]} member */
function attendance({ id, name, player_id }) {
  const choices = [["present", t("Here")], ...(player_id ? [["online", t("Online")]] : []), ["absent", t("Away")]];
  return h(
    "div",
    { class: "attendance", role: "radiogroup", "aria-label": name },
    h("span", {}, name),
    choices.map(([value, label]) =>
      h("label", {}, h("input", { type: "radio", name: id, value, checked: value === "present" }), label),
    ),
  );
}

/** @type {Page} */
export default async function draw({ parts: [id] }) {
  const { season, league, breadcrumbs } = await loadSeason(id);
  const members = (await fetchAllPages("GET /v1/leagues/{id}/members", { id: league.id }))
    .filter((m) => !m.withdrawn)
    .sort((a, b) => a.name.localeCompare(b.name));
  /** @param {Record<string, string>} values */
  async function drawTables(values) {
    const membersMarked = (/** @type {string} */ choice) =>
      members.map((m) => m.id).filter((member) => values[member] === choice);
    const round = await call(
      "POST /v1/seasons/{id}/rounds",
      { id },
      {
        absent: membersMarked("absent"),
        online: membersMarked("online"),
        table_size: Number(values.size),
        grouping: values.grouping === "standing" ? "standing" : "mixed",
        challenge: values.grouping === "challenge",
        date: values.date || null,
        closes_at: localToIso(values.closes),
        held: Boolean(values.held),
      },
    );
    navigate(`/seasons/${id}/rounds/${round.number}`);
  }
  const roundRobin = (/** @type {Record<string, string>} */ { double }) =>
    call("POST /v1/seasons/{id}/round-robin", { id }, { double: Boolean(double) }).then(() => navigate(`/seasons/${id}`));
  const groupings = [
    ["mixed", t("Avoid repeats")],
    ["standing", t("By standing")],
    ...(season.match === "game" ? [["challenge", t("Same-dice challenge")]] : []),
  ];
  return [
    breadcrumbs,
    h("h1", {}, t("New round")),
    form(
      t("Draw the tables"),
      drawTables,
      h(
        "div",
        { class: "columns" },
        card(t("Attendance"), members.length ? members.map(attendance) : note(t("Add members first."))),
        card(
          t("Tables"),
          fields(
            input(t("Players at a table"), "size", { type: "number", value: 4, min: 2, max: 8 }),
            select(t("Seating"), "grouping", groupings),
            input(t("Date"), "date", { type: "date" }),
          ),
          input(t("Online games close at"), "closes", { type: "datetime-local" }),
          checkbox(t("Hide the results until the round is complete"), "held"),
        ),
      ),
    ),
    card(
      t("Or a round robin"),
      note(t("Adds the rounds in which every two members meet.")),
      form(t("Add the rounds"), roundRobin, checkbox(t("Meet twice"), "double")),
    ),
  ];
}
