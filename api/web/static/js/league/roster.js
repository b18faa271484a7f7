// A league's members.

import { call, fetchAllPages, hasErrorCode } from "../lib/api.js";
import { card, h, link, list, navigate, refresh, row } from "../lib/dom.js";
import { button, collapsible, confirmButton, form, input, select, shareLink } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { signedInPlayer } from "../lib/storage.js";
import { isOrganiser } from "./common.js";
import { upload } from "./upload.js";

/** @param {Api["Member"]} member */
const pathOf = (member) => ({ id: member.league_id, member_id: member.id });

/** @param {Api["Member"]} member @param {Api["MemberChanges"]} changes */
const updateMember = (member, changes) =>
  call("PATCH /v1/leagues/{id}/members/{member_id}", pathOf(member), changes).then(refresh);

/**
 * Sends a name and, if the league has it already, asks whether this is a namesake.
 * @param {string} name
 * @param {(body: Api["NewMember"]) => Promise<unknown>} send
 */
const sendName = (name, send) =>
  send({ name }).catch((error) => {
    const question = t("The league already has {0}. Is this another person? Each will get a number.", name.trim());
    if (!hasErrorCode(error, "name_taken") || !confirm(question)) throw error;
    return send({ name, namesake: true });
  });

/** @param {Api["Member"]} m */
const label = (m) => [m.name, " ", h("small", {}, m.withdrawn ? t("withdrawn") : m.player_id && t("plays online"))];

/** @param {Api["Member"]} member */
const unmergeButtons = (member) =>
  member.merged.map(({ id, name }) =>
    row(
      button(t("Undo the merge of {0}", name), () =>
        call("POST /v1/leagues/{id}/members/{member_id}/unmerge", { id: member.league_id, member_id: id }).then(refresh),
      ),
    ),
  );

/**
 * What members may do about themselves.
 * @param {Api["Member"]} me
 */
function ownActions(me) {
  const leave = async () => {
    // If the answer to a first try was lost, a private league is already out of sight.
    await call("DELETE /v1/leagues/{id}/members/{member_id}", pathOf(me)).catch((error) => {
      if (!hasErrorCode(error, "not_found")) throw error;
    });
    navigate("/leagues");
  };
  return row(
    !me.withdrawn &&
      confirmButton(t("Withdraw from the draws"), t("You will leave the tables that you have not played."), () =>
        updateMember(me, { withdrawn: true }),
      ),
    confirmButton(t("Leave the league"), t("You will no longer be a member. Your results will stay."), leave),
  );
}

/**
 * A member's editing forms. They are built when first opened, because each merge form lists every other member.
 * @param {Api["Member"]} member
 * @param {Api["Member"][]} members
 */
function memberEditor(member, members) {
  const merge = async (/** @type {Record<string, string>} */ { into }) => {
    const otherName = members.find((m) => m.id === into)?.name ?? "";
    const confirmed = confirm(t("{0} will become part of {1}. You can undo this.", member.name, otherName));
    if (!confirmed) return;
    await call("POST /v1/leagues/{id}/members/{member_id}/merge", pathOf(member), { into });
    refresh();
  };
  const remove = () => call("DELETE /v1/leagues/{id}/members/{member_id}", pathOf(member)).then(refresh);
  const tools = () =>
    h(
      "div",
      { class: "stack" },
      member.claim_code &&
        shareLink(t("Send them this link, so that they can play online"), `/league-invites/${member.claim_code}`),
      form(
        t("Rename"),
        ({ name }) => sendName(name, (changes) => updateMember(member, changes)),
        input(t("Name"), "name", { value: member.name, required: true, maxlength: 64 }),
      ),
      members.length > 1 &&
        form(
          t("Merge"),
          merge,
          select(
            t("This is the same person as"),
            "into",
            [["", "–"], ...members.filter((m) => m !== member).map((m) => [m.id, m.name])],
            "",
            { required: true },
          ),
        ),
      unmergeButtons(member),
      row(
        button(member.withdrawn ? t("Bring back") : t("Withdraw"), () => updateMember(member, { withdrawn: !member.withdrawn })),
        member.player_id && button(t("Unlink their account"), () => updateMember(member, { unclaim: true })),
        member.player_id &&
          confirmButton(
            t("Remove from the league"),
            t("{0} will be withdrawn, and will need their own link to come back. Their results will stay.", member.name),
            remove,
          ),
      ),
    );
  const details = collapsible(label(member));
  details.addEventListener("toggle", () => details.append(tools()), { once: true });
  return details;
}

/** @type {Page} */
export default async function roster({ parts: [id] }) {
  const [league, members] = await Promise.all([
    call("GET /v1/leagues/{id}", { id }),
    fetchAllPages("GET /v1/leagues/{id}/members", { id }),
  ]);
  const me = members.find((m) => m.player_id === signedInPlayer()?.id);
  members.sort((a, b) => a.name.localeCompare(b.name));
  return [
    h("p", { class: "breadcrumbs" }, link(`/leagues/${id}`, league.name)),
    h("h1", {}, t("Members")),
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "card" },
        list(
          members.map((m) => (isOrganiser(league) ? memberEditor(m, members) : label(m))),
          t("Nobody."),
        ),
      ),
      isOrganiser(league)
        ? h(
            "div",
            { class: "stack" },
            card(
              t("Add a member"),
              form(
                t("Add"),
                ({ name }) => sendName(name, (body) => call("POST /v1/leagues/{id}/members", { id }, body).then(refresh)),
                input(t("Name"), "name", { id: "new-member", required: true, maxlength: 64 }),
              ),
            ),
            card(
              t("Import names"),
              upload({
                send: (file, reading) => call("POST /v1/leagues/{id}/imports", { id, ...reading }, file),
                onImported: refresh,
                namesOnly: true,
              }),
            ),
          )
        : me && ownActions(me),
    ),
  ];
}
