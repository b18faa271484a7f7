// What an organiser can do about one member.

/** @import { Watched } from "../lib/parts.js" */
import { call } from "../lib/api.js";
import { ask, confirmButton } from "../lib/dialog.js";
import { h, link } from "../lib/dom.js";
import { button, input, select } from "../lib/forms.js";
import { hasErrorCode } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { shareLink } from "../lib/share.js";
import { deleteMemberButton } from "./deletions.js";

/** @typedef {Live<Api["Member"][]>} Roster */

/** @param {Api["Member"]} member */
export const memberParams = (member) => ({ id: member.league_id, member_id: member.id });

/** @param {Roster} roster @param {Api["Member"]} member @param {Api["MemberChanges"]} changes */
export async function updateMember(roster, member, changes) {
  await call("PATCH /v1/leagues/{id}/members/{member_id}", memberParams(member), changes);
  await roster.refresh();
}

/**
 * Sends a name and, if the league has it already, asks whether this is a namesake.
 * @param {string} name
 * @param {(body: Api["NewMember"]) => Promise<unknown>} send
 */
export async function sendName(name, send) {
  try {
    await send({ name });
  } catch (error) {
    if (!hasErrorCode(error, "name_taken")) throw error;
    await ask(t("The league already has {0}. Is this another person? Each will get a number.", name.trim()), t("Another person"));
    await send({ name, namesake: true });
  }
}

/** @param {Api["Member"]} member */
export const memberLabel = ({ name, withdrawn, player_id }) => [
  name,
  " ",
  h("small", {}, withdrawn ? t("withdrawn") : player_id && t("plays online")),
];

/** @param {Roster} roster @param {Api["Member"]} member */
const rename = (roster, member) =>
  ask(t("Rename {0}", member.name), t("Rename"), {
    content: input(t("Name"), "name", { value: member.name, required: true, maxlength: 64 }),
    submit: ({ name }) => sendName(name, (changes) => updateMember(roster, member, changes)),
  });

/** @param {Roster} roster @param {Api["Member"]} member */
function merge(roster, member) {
  const others = roster.value.filter(({ id }) => id !== member.id).map(({ id, name }) => [id, name]);
  return ask(t("{0} will become part of another member. You can undo this.", member.name), t("Merge"), {
    content: select(t("This is the same person as"), "into", [["", "–"], ...others], "", { required: true }),
    submit: ({ into }) =>
      call("POST /v1/leagues/{id}/members/{member_id}/merge", memberParams(member), { into }).then(() => roster.refresh()),
  });
}

/** @param {Roster} roster @param {Api["Member"]} member */
function memberTools(roster, member) {
  const { name, claim_code, player_id, withdrawn } = member;
  const update = (/** @type {Api["MemberChanges"]} */ changes) => () => updateMember(roster, member, changes);
  const unmerge = (/** @type {string} */ member_id) =>
    call("POST /v1/leagues/{id}/members/{member_id}/unmerge", { id: member.league_id, member_id }).then(() => roster.refresh());
  const withdrawing = t(
    "{0} will leave the tables that they have not played, forfeit any playoff, and not be drawn again.",
    name,
  );
  const returning = t("{0} will get back the matches that were not played without them. A playoff may be seated again.", name);
  const unlinking = t("{0} will need their own link again to play online.", name);
  return [
    claim_code &&
      shareLink(t("Send them this link, so that they can reply, report totals and play online"), `/league-invites/${claim_code}`),
    h(
      "div",
      { class: "row minor" },
      link(`/leagues/${member.league_id}/members/${member.id}`, t("Record"), "button"),
      button(t("Rename"), () => rename(roster, member)),
      roster.value.length > 1 && button(t("Merge"), () => merge(roster, member)),
      member.merged.map((merged) => button(t("Undo the merge of {0}", merged.name), () => unmerge(merged.id))),
      withdrawn
        ? confirmButton(t("Bring back"), returning, update({ withdrawn: false }), "")
        : confirmButton(t("Withdraw"), withdrawing, update({ withdrawn: true })),
      player_id && confirmButton(t("Unlink their account"), unlinking, update({ unclaim: true })),
    ),
  ];
}

/**
 * A member with no results can be deleted, and any other only removed. It takes their record to tell which.
 * @param {Roster} roster
 * @param {Watched<Api["Member"]>} member
 */
function removalButton(roster, member) {
  const params = memberParams(member.value);
  /** @type {Live<Api["MemberRecord"] | null>} */
  const record = new Live(null, () => call("GET /v1/leagues/{id}/members/{member_id}/record", params));
  member.watch(() => record.refresh());
  const remove = () => call("DELETE /v1/leagues/{id}/members/{member_id}", params).then(() => roster.refresh());
  const render = (/** @type {Api["MemberRecord"] | null} */ value) => {
    const { name, player_id } = member.value;
    if (value?.deletable) return deleteMemberButton(params, value.career.name, () => roster.refresh());
    const removing = t("{0} will be withdrawn, and will need their own link to come back. Their results will stay.", name);
    return value && player_id && h("span", { "data-name": name }, confirmButton(t("Remove from the league"), removing, remove));
  };
  return part(record, render, h("div", { class: "row minor" }));
}

/**
 * The tools are built when first opened, since a league can have thousands of members.
 * @param {Roster} roster
 * @param {Watched<Api["Member"]>} member
 */
export function memberEditor(roster, member) {
  const details = h("details", {}, part(member, memberLabel, h("summary", {})));
  details.addEventListener(
    "toggle",
    () =>
      details.append(
        part(member, (value) => memberTools(roster, value)),
        removalButton(roster, member),
      ),
    { once: true },
  );
  return h("li", {}, details);
}
