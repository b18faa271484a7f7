// What the league screens share.

import { call } from "../lib/api.js";
import { h, link } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { signedInPlayer } from "../lib/storage.js";

/** @param {Api["League"]} league */
export const isOrganiser = (league) => league.organiser_ids.includes(signedInPlayer()?.id ?? "");

/** @param {string} id */
export async function loadSeason(id) {
  const season = await call("GET /v1/seasons/{id}", { id });
  const league = await call("GET /v1/leagues/{id}", { id: season.league_id });
  const breadcrumbs = h(
    "p",
    { class: "breadcrumbs" },
    link(`/leagues/${league.id}`, league.name),
    " › ",
    link(`/seasons/${id}`, season.name),
  );
  return { season, league, breadcrumbs, organiser: isOrganiser(league) };
}

/** @type {Record<string, string>} */
export const resultStatuses = { no_show: t("no-show"), left: t("left"), unfinished: t("unfinished") };

/** @param {Api["MemberResult"]} result */
export function resultText(result) {
  if (!result) return "–";
  if (result.status === "no_show") return resultStatuses.no_show;
  return result.status === "played" ? String(result.score) : `${result.score} (${resultStatuses[result.status]})`;
}

/** @param {string} local the value of a datetime-local field */
export const localToIso = (local) => (local ? new Date(local).toISOString() : null);
