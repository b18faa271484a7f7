// What an organiser can do about one member.

/** @import { Live } from "../lib/live.js" */
/** @import { Watched } from "../lib/parts.js" */
import { call } from "../lib/api.js";
import { ask, confirmButton } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button, input, select, shareLink } from "../lib/forms.js";
import { hasErrorCode } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { part } from "../lib/parts.js";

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
  const remove = () => call("DELETE /v1/leagues/{id}/members/{member_id}", memberParams(member)).then(() => roster.refresh());
  const unmerge = (/** @type {string} */ member_id) =>
    call("POST /v1/leagues/{id}/members/{member_id}/unmerge", { id: member.league_id, member_id }).then(() => roster.refresh());
  const withdrawing = t("{0} will leave the tables that they have not played, and will not be drawn again.", name);
  const unlinking = t("{0} will need their own link again to play online.", name);
  const removing = t("{0} will be withdrawn, and will need their own link to come back. Their results will stay.", name);
  return [
    claim_code && shareLink(t("Send them this link, so that they can play online"), `/league-invites/${claim_code}`),
    h(
      "div",
      { class: "row minor" },
      button(t("Rename"), () => rename(roster, member)),
      roster.value.length > 1 && button(t("Merge"), () => merge(roster, member)),
      member.merged.map((merged) => button(t("Undo the merge of {0}", merged.name), () => unmerge(merged.id))),
      withdrawn
        ? button(t("Bring back"), update({ withdrawn: false }))
        : confirmButton(t("Withdraw"), withdrawing, update({ withdrawn: true })),
      player_id && confirmButton(t("Unlink their account"), unlinking, update({ unclaim: true })),
      player_id && confirmButton(t("Remove from the league"), removing, remove),
    ),
  ];
}

/**
 * The tools are built when first opened, since a league can have thousands of members.
 * @param {Roster} roster
 * @param {Watched<Api["Member"]>} member
 */
export function memberEditor(roster, member) {
  const details = h("details", {}, part(member, memberLabel, h("summary", {})));
  details.addEventListener("toggle", () => details.append(part(member, (value) => memberTools(roster, value))), { once: true });
  return h("li", {}, details);
}
