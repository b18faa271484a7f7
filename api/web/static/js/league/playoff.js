// A season's playoff: its bracket or, until it has one, the form that begins it.

import { call } from "../lib/api.js";
import { confirmButton } from "../lib/dialog.js";
import { h, note, row } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { matchTitle } from "../lib/rulesets.js";
import { redirect } from "../lib/screen.js";
import { bracket } from "./bracket.js";
import { canEdit, loadSeason } from "./common.js";
import { newPlayoffForm } from "./new-playoff.js";

/** @type {Page} */
export default async function playoffScreen({ params: [id] }) {
  const loaded = await loadSeason(id);
  const { season, league, breadcrumbs } = loaded;
  if (!season.has_playoff) {
    if (canEdit(loaded)) return [breadcrumbs, h("h1", {}, t("Begin a playoff")), await newPlayoffForm(season)];
    return [breadcrumbs, h("h1", {}, t("Playoff")), note(t("This season has no playoff."))];
  }
  const playoff = await Live.load(() => call("GET /v1/seasons/{id}/playoff", { id }));
  playoff.follow({ seconds: 15 });
  const remove = () => call("DELETE /v1/seasons/{id}/playoff", { id }).then(() => redirect(`/seasons/${id}`));
  const removing = t("The bracket and its rounds will be gone. Any match that has begun must be void first.");
  return [
    breadcrumbs,
    h("h1", {}, t("Playoff"), " ", h("small", {}, matchTitle({ ...season, match: playoff.value.match }))),
    part(playoff, (value) => bracket(value, { seasonId: id, me: league.my_member_id }), h("div", { class: "card" })),
    canEdit(loaded) && row(confirmButton(t("Delete the playoff"), removing, remove)),
  ];
}
