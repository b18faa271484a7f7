// A league's members.

/** @import { Roster } from "./member-editor.js" */
import { call } from "../lib/api.js";
import { confirmButton } from "../lib/dialog.js";
import { card, columns, h, link, list, note, row, stack } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { form, input, valuesOf } from "../lib/forms.js";
import { hasErrorCode } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { keyedList, part } from "../lib/parts.js";
import { navigate } from "../lib/screen.js";
import { isOrganiser, loadMembers } from "./common.js";
import { memberEditor, memberLabel, memberParams, sendName, updateMember } from "./member-editor.js";
import { upload } from "./upload.js";

/**
 * What members may do about themselves.
 * @param {Roster} roster
 * @param {Api["Member"]} me
 */
function ownActions(roster, me) {
  const leave = async () => {
    // If the answer to a first try was lost, a private league is already out of sight.
    await call("DELETE /v1/leagues/{id}/members/{member_id}", memberParams(me)).catch((error) => {
      if (!hasErrorCode(error, "not_found")) throw error;
    });
    navigate("/leagues");
  };
  const withdraw = () => updateMember(roster, me, { withdrawn: true });
  return row(
    !me.withdrawn &&
      confirmButton(t("Withdraw from the draws"), t("You will leave the tables that you have not played."), withdraw),
    confirmButton(t("Leave the league"), t("You will no longer be a member. Your results will stay."), leave),
  );
}

/** @param {Api["League"]} league @param {Roster} roster */
const membersView = (league, roster) =>
  part(roster, (members) => {
    const me = members.find(({ id }) => id === league.my_member_id);
    return columns(
      h(
        "div",
        { class: "card" },
        list(
          members.map((member) => link(`/leagues/${league.id}/members/${member.id}`, h("span", {}, memberLabel(member)), "line")),
          t("Nobody."),
        ),
      ),
      me && ownActions(roster, me),
    );
  });

/** @param {Api["League"]} league @param {Roster} roster */
function organisersView({ id }, roster) {
  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  const add = async ({ name }, element) => {
    await sendName(name, (body) => call("POST /v1/leagues/{id}/members", { id }, body));
    if (valuesOf(element).name === name) element.reset(); // unless the next name is being typed
    toast(t("{0} is added.", name.trim()));
    roster.refresh();
  };
  const editors = keyedList(
    roster,
    { items: (members) => members, key: (member) => member.id, build: (member) => memberEditor(roster, member) },
    h("ul", { class: "list" }),
  );
  const importer = upload({
    send: (file, reading) => call("POST /v1/leagues/{id}/imports", { id, ...reading }, file),
    onImported: () => roster.refresh(),
    namesOnly: true,
  });
  return columns(
    h(
      "div",
      { class: "card" },
      editors,
      part(roster, (members) => !members.length && note(t("Nobody."))),
    ),
    stack(
      card(t("Add a member"), form(t("Add"), add, input(t("Name"), "name", { id: "new-member", required: true, maxlength: 64 }))),
      card(t("Import names"), importer),
    ),
  );
}

/** @type {Page} */
export default async function rosterScreen({ params: [id] }) {
  const [league, roster] = await Promise.all([call("GET /v1/leagues/{id}", { id }), Live.load(() => loadMembers(id))]);
  roster.follow({ seconds: 120 });
  return [
    h("p", { class: "breadcrumbs" }, link(`/leagues/${id}`, league.name)),
    h("h1", {}, t("Members")),
    isOrganiser(league) ? organisersView(league, roster) : membersView(league, roster),
  ];
}
