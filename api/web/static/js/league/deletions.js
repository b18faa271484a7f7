// Deleting a league, a season or a member, after a question that says what goes.

import { call } from "../lib/api.js";
import { ask, confirmButton } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redirect } from "../lib/screen.js";

const gamesStay = () => h("p", {}, t("Players keep their own games, and those under way go on."));

/** @param {Api["League"]} league */
export async function deleteLeague({ id, name }) {
  const question = t("{0} will be gone for good, with its members, seasons, results and hall of fame.", name);
  await ask(question, t("Delete the league"), { content: gamesStay(), destroys: true });
  await call("DELETE /v1/leagues/{id}", { id });
  redirect("/leagues");
}

/** @param {Api["Season"]} season */
export async function deleteSeason({ id, name, league_id, status }) {
  const question = t("{0} will be gone for good, with its rounds, results and log. The members will stay.", name);
  const title = status === "finished" && h("p", {}, t("Its champion will lose the title, and it will leave the hall of fame."));
  await ask(question, t("Delete the season"), { content: [title, gamesStay()], destroys: true });
  await call("DELETE /v1/seasons/{id}", { id });
  redirect(`/leagues/${league_id}`);
}

/** @param {{id: string, member_id: string}} params @param {string} name @param {() => unknown} onDeleted */
export const deleteMemberButton = (params, name, onDeleted) =>
  confirmButton(
    t("Delete the member"),
    t("{0} has no results, and will be gone from the league for good. Any games of their own will stay.", name),
    () => call("DELETE /v1/leagues/{id}/members/{member_id}", params).then(onDeleted),
  );
