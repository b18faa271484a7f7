// Taking attendance and drawing a round, or the rounds of a round robin.

import { call } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { card, columns, h, link, note, row, stack, warning } from "../lib/dom.js";
import { EditForm } from "../lib/edit-form.js";
import { checkbox, fields, input, select, shareLink, showField } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { part } from "../lib/parts.js";
import { redirect } from "../lib/screen.js";
import { loadMembers, loadRounds, loadSeasonAsOrganiser, localToIso } from "./common.js";

/** @param {Api["Member"]} member */
function attendance({ id, name }) {
  const choices = [
    ["present", t("Here")],
    ["online", t("Online")],
    ["absent", t("Away")],
  ];
  const radios = choices.map(([value, label]) =>
    h("label", {}, h("input", { type: "radio", name: id, value, checked: value === "present" }), label),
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

/** @param {string} id @param {Api["Member"][]} members @param {Record<string, string>} values */
async function drawRounds(id, members, values) {
  const marked = (/** @type {string[]} */ ...choices) =>
    members.map((member) => member.id).filter((member) => choices.includes(values[member]));
  if (values.grouping === "round_robin") {
    const playing = marked("present", "online");
    const rounds = (playing.length % 2 ? playing.length : playing.length - 1) * (values.double ? 2 : 1);
    if (rounds > 1) await ask(t("For {0} members, this adds {1} rounds.", playing.length, rounds), t("Add the rounds"));
    await call("POST /v1/seasons/{id}/round-robin", { id }, { double: Boolean(values.double), member_ids: playing });
    return redirect(`/seasons/${id}`);
  }
  /** @type {Api["NewRound"]} */
  const request = {
    present: marked("present", "online"),
    online: values.grouping === "challenge" ? undefined : marked("online"),
    table_size: Number(values.size) || undefined,
    grouping: values.grouping === "standing" ? "standing" : "mixed",
    challenge: values.grouping === "challenge",
    date: values.date || null,
    closes_at: localToIso(values.closes),
    held: Boolean(values.held) && values.grouping !== "challenge",
  };
  const round = await call("POST /v1/seasons/{id}/rounds", { id }, request);
  redirect(`/seasons/${id}/rounds/${round.number}`);
}

/** @param {Api["Season"]} season */
function tableFields(season) {
  const groupings = [
    ["mixed", t("Avoid repeats")],
    ["standing", t("By standing")],
    ...(season.match === "game" ? [["challenge", t("Same-dice challenge")]] : []),
    ["round_robin", t("Round robin")],
  ];
  const size = input(t("Players at a table"), "size", { type: "number", value: 4, min: 2, max: 8, required: true });
  const oneRound = [
    input(t("Date"), "date", { type: "date" }),
    input(t("Online games close at"), "closes", { type: "datetime-local" }),
  ];
  const held = checkbox(t("Hide the results until the round is complete"), "held");
  const roundRobin = [
    note(t("Adds the rounds in which every two members meet, leaving out those who are away.")),
    checkbox(t("Meet twice"), "double"),
  ];
  /** @param {string} grouping */
  const adaptTo = (grouping) => {
    for (const field of [size, held]) showField(field, grouping === "mixed" || grouping === "standing");
    for (const field of oneRound) showField(field, grouping !== "round_robin");
    for (const field of roundRobin) showField(field, grouping === "round_robin");
  };
  return {
    element: card(t("Tables"), fields(select(t("Seating"), "grouping", groupings), size), oneRound, held, roundRobin),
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

/** @type {Page} */
export default async function drawScreen({ parts: [id] }) {
  const { season, league, breadcrumbs } = await loadSeasonAsOrganiser(id);
  const [roster, rounds] = await Promise.all([loadMembers(league.id), loadRounds(id)]);
  const members = roster.filter(({ withdrawn }) => !withdrawn);
  const claimLinks = stack();
  const tables = tableFields(season);
  const editor = new EditForm(
    { draft: `season ${id} draw`, label: t("Draw the tables"), save: (values) => drawRounds(id, members, values) },
    columns(
      card(
        t("Attendance"),
        members.length
          ? [note(t("Members who cannot come may play online, among themselves.")), members.map(attendance), claimLinks]
          : row(link(`/leagues/${league.id}/roster`, t("Add members first."))),
      ),
      tables.element,
    ),
  );
  editor.unsaved.watch(() => tables.adaptTo(editor.values().grouping));
  part(
    editor.unsaved,
    (changed) => {
      const values = editor.values();
      return members.filter((member) => changed.includes(member.id) && values[member.id] === "online").map(claimLink);
    },
    claimLinks,
  );
  return [breadcrumbs, h("h1", {}, t("New round")), unfinishedRoundNotice(id, rounds.at(-1)), editor.element];
}
