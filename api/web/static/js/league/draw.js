// Taking attendance and drawing a round, new or scheduled, or the rounds of a round robin.

import { call } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { card, columns, h, link, note, row, stack, warning } from "../lib/dom.js";
import { EditForm } from "../lib/edit-form.js";
import { button, checkbox, input, select, showField } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { part } from "../lib/parts.js";
import { redirect } from "../lib/screen.js";
import { shareLink } from "../lib/share.js";
import { readStored, writeStored } from "../lib/storage.js";
import { isoToLocal, loadMembers, loadRounds, loadSeasonAsOrganiser, localToIso, whenText } from "./common.js";
import { roundDraft } from "./round-drafts.js";
import { nextScheduled } from "./rounds.js";

/** @typedef {{season: Api["Season"], members: Api["Member"][], scheduled?: Api["Round"]}} Draw */

const tableGroupings = /** @type {const} */ (["mixed", "standing", "swiss"]);

/**
 * Those who said that they would come or, if nobody did, all who did not decline.
 * @param {Draw} draw
 */
function expectedMembers({ members, scheduled }) {
  const coming = members.filter(({ id }) => scheduled?.coming.includes(id));
  return coming.length ? coming : members.filter(({ id }) => !scheduled?.not_coming.includes(id));
}

/**
 * In many clubs only a few reply, and most come.
 * @param {Draw} draw
 * @param {EditForm} editor
 */
function addSilentButton({ members, scheduled }, editor) {
  if (!scheduled?.coming.length) return null;
  const values = editor.values();
  const replied = [...scheduled.coming, ...scheduled.not_coming];
  const silent = members.filter(({ id }) => values[id] === "absent" && !replied.includes(id));
  const markPresent = () => editor.fill(Object.fromEntries(silent.map(({ id }) => [id, "present"])));
  return silent.length > 0 && button(t("Add those who did not reply ({0})", silent.length), markPresent);
}

/** @param {Api["Member"]} member @param {string} chosen */
function attendance({ id, name }, chosen) {
  const choices = [
    ["present", t("Here")],
    ["online", t("Online")],
    ["absent", t("Away")],
  ];
  const radios = choices.map(([value, label]) =>
    h("label", {}, h("input", { type: "radio", name: id, value, checked: value === chosen }), label),
  );
  return h("div", { class: "attendance", role: "radiogroup", "aria-label": name }, h("span", {}, name), radios);
}

/**
 * The link that a member needs before they can play online.
 * @param {Api["Member"]} member
 */
const claimLink = ({ name, claim_code }) =>
  claim_code &&
  shareLink(t("{0} has no account yet. They must open this link before the draw.", name), `/league-invites/${claim_code}`);

/** @param {Draw} draw @param {Record<string, string>} values */
async function drawRounds({ season: { id, league_id }, members, scheduled }, values) {
  const marked = (/** @type {string[]} */ ...choices) =>
    members.map((member) => member.id).filter((member) => choices.includes(values[member]));
  if (values.grouping === "round_robin") {
    const playing = marked("present", "online");
    const rounds = (playing.length % 2 ? playing.length : playing.length - 1) * (values.double ? 2 : 1);
    if (rounds > 1) await ask(t("For {0} members, this adds {1} rounds.", playing.length, rounds), t("Add the rounds"));
    await call("POST /v1/seasons/{id}/round-robin", { id }, { double: Boolean(values.double), member_ids: playing });
    return redirect(`/seasons/${id}`);
  }
  const grouping = tableGroupings.find((name) => name === values.grouping);
  /** @type {Api["NewRound"]} */
  const request = {
    present: marked("present", "online"),
    online: values.grouping === "challenge" ? undefined : marked("online"),
    table_size: Number(values.size) || undefined,
    grouping,
    challenge: values.grouping === "challenge",
    date: values.date || undefined,
    closes_at: localToIso(values.closes),
    held: Boolean(values.held) && values.grouping !== "challenge",
  };
  const round = await (scheduled
    ? call("POST /v1/seasons/{id}/rounds/{round}/draw", { id, round: scheduled.number }, request)
    : call("POST /v1/seasons/{id}/rounds", { id }, request));
  if (grouping) writeStored("lastDraws", { ...readStored("lastDraws"), [league_id]: { grouping, size: values.size } });
  redirect(`/seasons/${id}/rounds/${round.number}`);
}

/** @param {Draw} draw */
function tableFields({ season, scheduled }) {
  const last = readStored("lastDraws")?.[season.league_id];
  const groupings = [
    ["mixed", t("Avoid repeats")],
    ["standing", t("By standing")],
    ["swiss", t("Swiss")],
    ...(season.match === "game" ? [["challenge", t("Same-dice challenge")]] : []),
    ...(scheduled ? [] : [["round_robin", t("Round robin")]]),
  ];
  const size = input(t("Players at a table"), "size", { type: "number", value: last?.size ?? 4, min: 2, max: 8, required: true });
  const oneRound = [
    ...(scheduled ? [] : [input(t("Date"), "date", { type: "date" })]),
    input(t("Online games close at"), "closes", { type: "datetime-local", value: isoToLocal(scheduled?.closes_at ?? null) }),
  ];
  const held = checkbox(t("Hide the results until the round is complete"), "held", scheduled?.held);
  const swiss = note(t("Members with about the same points meet, but not twice. In pairs, an odd member out has a bye."));
  const roundRobin = [
    note(t("Adds the rounds in which every two members meet, leaving out those who are away.")),
    checkbox(t("Meet twice"), "double"),
  ];
  /** @param {string} grouping */
  const adaptTo = (grouping) => {
    for (const field of [size, held])
      showField(
        field,
        tableGroupings.some((name) => name === grouping),
      );
    showField(swiss, grouping === "swiss");
    for (const field of oneRound) showField(field, grouping !== "round_robin");
    for (const field of roundRobin) showField(field, grouping === "round_robin");
  };
  return {
    element: card(
      t("Tables"),
      select(t("Seating"), "grouping", groupings, last?.grouping),
      size,
      swiss,
      oneRound,
      held,
      roundRobin,
    ),
    adaptTo,
  };
}

/**
 * A draw may have gone through although its answer was lost, or another organiser may have made it.
 * @param {string} id
 * @param {Api["Round"]} [last]
 */
const unfinishedRoundNotice = (id, last) =>
  last &&
  !last.complete &&
  warning(link(`/seasons/${id}/rounds/${last.number}`, t("Round {0} is already drawn, and is not complete.", last.number)));

/** @param {string} id @param {Api["Round"]} [waiting] */
const scheduledRoundNotice = (id, waiting) =>
  waiting &&
  warning(
    t("Round {0} is scheduled, and has no tables yet. A new round would come after it.", waiting.number),
    " ",
    link(`/seasons/${id}/rounds/${waiting.number}/draw`, t("Seat round {0}", waiting.number)),
  );

/** @type {Page} */
export default async function drawScreen({ params: [id, number] }) {
  const { season, league, breadcrumbs } = await loadSeasonAsOrganiser(id);
  const [roster, rounds] = await Promise.all([loadMembers(league.id), loadRounds(id)]);
  // One that is being drawn again still has its byes.
  const scheduled = rounds.find((round) => round.number === Number(number) && !round.tables.length);
  if (number && !scheduled) return redirect(`/seasons/${id}/rounds/${number}`);
  const members = roster.filter(({ withdrawn }) => !withdrawn);
  const draw = { season, members, scheduled };
  const expected = new Set(expectedMembers(draw));
  const claimLinks = stack();
  const tables = tableFields(draw);
  const draft = scheduled ? roundDraft(id, scheduled.number, "draw") : `season ${id} draw`;
  const headcount = h("p", { role: "status" });
  const addSilent = row();
  const editor = new EditForm(
    { draft, label: t("Draw the tables"), save: (values) => drawRounds(draw, values) },
    columns(
      card(
        t("Attendance"),
        members.length
          ? [
              note(
                scheduled && [t("This starts from the members’ replies."), " "],
                t("Members who cannot come may play online, among themselves."),
              ),
              members.map((member) => attendance(member, expected.has(member) ? "present" : "absent")),
              addSilent,
              headcount,
              claimLinks,
            ]
          : row(link(`/leagues/${league.id}/roster`, t("Add members first."))),
      ),
      tables.element,
    ),
  );
  part(
    editor.unsaved,
    () =>
      t(
        "{0}: {1}",
        t("Players"),
        Object.values(editor.values()).filter((value) => value === "present" || value === "online").length,
      ),
    headcount,
  );
  part(editor.unsaved, () => addSilentButton(draw, editor), addSilent);
  editor.unsaved.watch(() => tables.adaptTo(editor.values().grouping));
  part(
    editor.unsaved,
    (changed) => {
      const values = editor.values();
      return members.filter((member) => changed.includes(member.id) && values[member.id] === "online").map(claimLink);
    },
    claimLinks,
  );
  return [
    breadcrumbs,
    h("h1", {}, scheduled ? [t("Seat round {0}", scheduled.number), " ", h("small", {}, whenText(scheduled))] : t("New round")),
    !scheduled && scheduledRoundNotice(id, nextScheduled(rounds)),
    unfinishedRoundNotice(
      id,
      rounds.findLast((round) => round.tables.length > 0),
    ),
    editor.element,
  ];
}
