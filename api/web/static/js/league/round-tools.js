// An organiser's tools for a whole round: its seating, its dates, and its online games.

/** @import { Save, Values } from "../lib/edit-form.js" */
/** @import { RoundContext } from "./round-context.js" */
import { call } from "../lib/api.js";
import { ask, confirmButton } from "../lib/dialog.js";
import { card, columns, h, row } from "../lib/dom.js";
import { readDraft, writeDraft } from "../lib/drafts.js";
import { EditForm } from "../lib/edit-form.js";
import { toast } from "../lib/feedback.js";
import { button, checkbox, collapsible, input, select } from "../lib/forms.js";
import { formatList, t } from "../lib/i18n.js";
import { keyedList, part } from "../lib/parts.js";
import { navigate, redirect } from "../lib/screen.js";
import { accountsNote, isoToLocal, localToIso, tableKey, tableOf } from "./common.js";
import { latecomerButton } from "./latecomers.js";
import { roundParams } from "./round-context.js";
import { discardRoundDrafts, roundDraft } from "./round-drafts.js";
import { isScheduled } from "./rounds.js";
import { hasUnsavedScores } from "./score-form.js";
import { whenFields, whenValues } from "./when-fields.js";

const newTable = "new table";

/** @param {Api["Round"]} round */
const tableLabelsByMember = ({ tables }) =>
  new Map(tables.flatMap(({ table, seats }) => seats.map((seat) => [seat.member_id, table])));

/**
 * Moves members, in the seating as the server has it now. Those who stay at a table keep their order, and newcomers follow.
 * @param {RoundContext} context
 * @param {Partial<Values>} moves by member: a table's label, newTable, or "" for none
 */
async function moveMembers(context, moves) {
  const { tables } = await call("GET /v1/seasons/{id}/rounds/{round}", roundParams(context));
  const staying = new Map(
    tables.map(({ table, seats }) => [table, seats.map((seat) => seat.member_id).filter((id) => (moves[id] ?? table) === table)]),
  );
  const labels = new Set([...staying.keys(), ...Object.values(moves).filter(Boolean)]);
  const seating = [...labels].map((label) => {
    const arriving = Object.keys(moves).filter((id) => moves[id] === label);
    return [...new Set([...(staying.get(label ?? "") ?? []), ...arriving])];
  });
  return call("PUT /v1/seasons/{id}/rounds/{round}/seating", roundParams(context), {
    tables: seating.filter((table) => table.length),
  });
}

/** @param {RoundContext} context @param {Api["Member"][]} members */
function reseatForm(context, members) {
  const round = context.round.value;
  const choices = [["", "–"], ...round.tables.map(({ table }) => [table, t("Table {0}", table)]), [newTable, t("A new table")]];
  const seatedAt = tableLabelsByMember(round);
  const listed = members.filter(({ id, withdrawn }) => !withdrawn || seatedAt.has(id));
  /** @type {Save} */
  const save = async (_, moves) => {
    const typed = readDraft(roundDraft(context.season.id, round.number, "scores"));
    const losing = listed.filter(({ id }) => moves[id] === "" && typed[id]).map(({ name }) => name);
    if (losing.length)
      await ask(t("A score is typed for {0}, and cannot be saved without a table.", formatList(losing)), t("Save anyway"));
    await moveMembers(context, moves);
    toast(t("The seating is saved."));
    context.round.refresh();
  };
  const seats = listed.map(({ id, name }) => select(name, id, choices, seatedAt.get(id)));
  return new EditForm(
    { draft: roundDraft(context.season.id, round.number, "seating"), save },
    h("div", { class: "scores" }, seats),
  ).element;
}

/** @param {Api["Round"]} round */
const scheduleValues = (round) => ({
  ...whenValues(round),
  closes: isoToLocal(round.closes_at),
  held: round.held ? "on" : "",
});

/** @param {RoundContext} context */
function scheduleForm(context) {
  const { season, round } = context;
  /** @type {Save} */
  const save = async (values, { date, start_time, time_zone, venue, closes, held }) => {
    const orNull = (/** @type {string | undefined} */ value) => (value === "" ? null : value);
    const changes = {
      date: orNull(date),
      start_time: orNull(start_time),
      time_zone: values.start_time && (start_time || time_zone) ? values.time_zone : undefined,
      venue: orNull(venue),
      closes_at: closes === undefined ? undefined : localToIso(closes),
      held: held === undefined ? undefined : Boolean(held),
    };
    round.set(await call("PATCH /v1/seasons/{id}/rounds/{round}", roundParams(context), changes));
    return scheduleValues(round.value);
  };
  const stored = scheduleValues(round.value);
  const schedule = new EditForm(
    { draft: roundDraft(season.id, round.value.number, "schedule"), save },
    whenFields(stored),
    input(t("Online games close at"), "closes", { type: "datetime-local", value: stored.closes }),
    checkbox(t("Hide the results until the round is complete"), "held", round.value.held),
  );
  round.watch((value) => schedule.showSaved(scheduleValues(value)));
  return schedule.element;
}

/** @param {RoundContext} context */
async function startGames(context) {
  const gameCount = (/** @type {Api["Round"]} */ { tables }) => tables.filter((table) => table.game_id).length;
  const before = gameCount(context.round.value);
  context.round.set(await call("POST /v1/seasons/{id}/rounds/{round}/games", roundParams(context), {}));
  const started = gameCount(context.round.value) - before;
  if (!started) throw new Error(t("No game was started: it takes a table that has not begun, whose members all have accounts."));
  toast(t("Games started: {0}", started));
}

/** @param {RoundContext} context */
const typedScoresNote = ({ season, round }) =>
  hasUnsavedScores(season.id, round.value) && h("p", {}, t("So will the scores that you have typed."));

/** @param {Api["Round"]} round */
const canDrawAgain = (round) =>
  round.stage === "regular" && !isScheduled(round) && !round.tables.some(({ begun, voided }) => begun || voided);

/** @param {RoundContext} context @param {Api["Member"][]} members */
async function drawAgain(context, members) {
  const { id, round } = roundParams(context);
  const content = [
    typedScoresNote(context),
    h("p", {}, t("The round keeps its date and replies. Print its sheets again afterwards.")),
  ];
  await ask(t("This round’s tables will be gone."), t("Draw again"), { content });
  const placed = [...tableLabelsByMember(context.round.value).keys(), ...context.round.value.byes];
  await call("PUT /v1/seasons/{id}/rounds/{round}/seating", { id, round }, { tables: [] });
  discardRoundDrafts(id, round);
  // Attendance has been taken once already.
  const attendance = members.map((member) => [member.id, placed.includes(member.id) ? "present" : "absent"]);
  writeDraft(roundDraft(id, round, "draw"), Object.fromEntries(attendance));
  navigate(`/seasons/${id}/rounds/${round}/draw`);
}

/** @param {RoundContext} context */
async function deleteRound(context) {
  const { id, round } = roundParams(context);
  const content = [
    typedScoresNote(context),
    context.round.value.date && h("p", {}, t("Its night will leave the schedule and the calendar, with the members’ replies.")),
  ];
  await ask(t("The round and its seating will be gone."), t("Delete the round"), { content });
  await call("DELETE /v1/seasons/{id}/rounds/{round}", { id, round });
  discardRoundDrafts(id, round); // the next round may get its number
  redirect(`/seasons/${id}`);
}

/** @param {RoundContext} context @param {Api["Member"][]} absent */
function seatOnline(context, absent) {
  const submit = async (/** @type {Record<string, string>} */ values) => {
    const chosen = Object.keys(values);
    if (chosen.length < 2) throw new Error(t("A table takes at least two members."));
    context.round.set(await moveMembers(context, Object.fromEntries(chosen.map((id) => [id, newTable]))));
    const params = { ...roundParams(context), table: tableOf(context.round.value, chosen[0])?.table ?? "" };
    context.round.set(await call("POST /v1/seasons/{id}/rounds/{round}/tables/{table}/game", params, { dice: "server" }));
  };
  const choices = absent.map(({ id, name, player_id }) =>
    checkbox(player_id ? name : `${name} (${t("no account yet")})`, id, Boolean(player_id), { disabled: !player_id }),
  );
  const content = [choices, absent.some(({ player_id }) => !player_id) && accountsNote(context.league)];
  return ask(t("These members will play this round online, at a table of their own."), t("Start their game"), {
    content,
    submit,
  });
}

/** @param {RoundContext} context @param {Api["Member"][]} members */
function absentMembers(context, members) {
  const round = context.round.value;
  const seatedAt = tableLabelsByMember(round);
  const absent = members.filter(({ id, withdrawn }) => !withdrawn && !seatedAt.has(id) && !round.byes.includes(id));
  if (
    !absent.length ||
    round.closed ||
    isScheduled(round) ||
    round.stage === "playoff" ||
    round.tables.some(({ challenge_id }) => challenge_id)
  )
    return null;
  return card(
    t("Not seated"),
    h("p", {}, formatList(absent.map(({ name }) => name))),
    row(
      button(t("Let them play online…"), () => seatOnline(context, absent)),
      latecomerButton(context.season, [round], absent, context.round),
    ),
  );
}

/** @param {RoundContext} context @param {Api["Member"][]} members */
export function roundTools(context, members) {
  const { round } = context;
  // The form has a choice for each table, so a new seating needs a new form. Its draft carries over.
  const reseating = keyedList(round, {
    items: (value) => [value],
    key: ({ tables }) => tables.map(tableKey).join(),
    build: () => reseatForm(context, members),
  });
  const startAll = t(
    "Every table that has not begun, and whose members all have accounts, will play online. The clocks start at once.",
  );
  const reseatingSection = collapsible(t("Reseat by hand"), reseating);
  round.watch((value) => (reseatingSection.hidden = value.stage === "playoff" || isScheduled(value)));
  return columns(
    part(round, () => absentMembers(context, members)),
    card(
      t("Settings"),
      reseatingSection,
      collapsible(t("Date, time and place"), scheduleForm(context)),
      part(round, ({ complete, tables, stage }) =>
        row(
          !complete && tables.length > 0 && confirmButton(t("Start all games online"), startAll, () => startGames(context), ""),
          canDrawAgain(round.value) && button(t("Draw again"), () => drawAgain(context, members)),
          stage === "regular" && button(t("Delete the round"), () => deleteRound(context), { class: "danger" }),
        ),
      ),
    ),
  );
}
