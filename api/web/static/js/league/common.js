// What the league screens share.

import { call, fetchAllPages } from "../lib/api.js";
import { h, link, note } from "../lib/dom.js";
import { formatDate, formatDateTime, t } from "../lib/i18n.js";
import { signedInPlayer } from "../lib/session.js";

/** @param {Api["League"]} league */
export const isOrganiser = (league) => league.organiser_ids.includes(signedInPlayer()?.id ?? "");

/**
 * Whether the player may change the season. Once it is finished, nobody may.
 * @param {{league: Api["League"], season: Api["Season"]}} context
 */
export const canEdit = ({ league, season }) => isOrganiser(league) && season.status === "active";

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
  return { season, league, breadcrumbs };
}

/** @param {string} id */
export async function loadSeasonAsOrganiser(id) {
  const loaded = await loadSeason(id);
  if (!isOrganiser(loaded.league)) throw new Error(t("Only the league’s organisers can do this."));
  if (!canEdit(loaded)) throw new Error(t("This season is finished. Reopen it to change it."));
  return loaded;
}

/** @param {string} id of the league */
export async function loadMembers(id) {
  const members = await fetchAllPages("GET /v1/leagues/{id}/members", { id });
  return members.sort((a, b) => a.name.localeCompare(b.name));
}

/** @param {string} id of the season */
export const loadRounds = (id) => fetchAllPages("GET /v1/seasons/{id}/rounds", { id });

/** @param {Api["Season"]} season */
export const loadPlayoff = async ({ id, has_playoff }) => (has_playoff ? call("GET /v1/seasons/{id}/playoff", { id }) : null);

/** @param {string} id of the season @param {number | null | undefined} round @param {string | null | undefined} table */
export const tablePath = (id, round, table) => `/seasons/${id}/rounds/${round}/tables/${encodeURIComponent(table ?? "")}`;

/** @param {{date: string | null, starts_at: string | null}} round */
export const whenText = ({ date, starts_at }) => (starts_at ? formatDateTime(starts_at) : date && formatDate(date));

/**
 * A name that leads to the member's results.
 * @param {Api["Season"]} season
 * @param {Api["League"]} league
 * @param {string} memberId
 * @param {string} name
 */
export const memberLink = (season, league, memberId, name) =>
  link(`/seasons/${season.id}/members/${memberId}`, name, memberId === league.my_member_id ? "me" : undefined);

/**
 * The same, from outside a season.
 * @param {Api["League"]} league
 * @param {string} memberId
 * @param {string} name
 */
export const careerLink = (league, memberId, name) =>
  link(`/leagues/${league.id}/members/${memberId}`, name, memberId === league.my_member_id ? "me" : undefined);

/** @param {Api["League"]} league */
export const accountsNote = (league) =>
  note(
    t("To play online, a member must first open their own link, which is under"),
    " ",
    link(`/leagues/${league.id}/roster`, t("Members")),
    ".",
  );

/** @param {Api["Round"]} round @param {string | null} memberId */
export const tableOf = (round, memberId) => round.tables.find(({ seats }) => seats.some((seat) => seat.member_id === memberId));

/**
 * The same for as long as the same members sit at the table.
 * @param {Api["LeagueTable"]} table
 */
export const tableKey = ({ table, seats }) => JSON.stringify([table, seats.map((seat) => seat.member_id)]);

/** @param {Api["Round"]} round */
export const isHeld = (round) => round.held && !round.complete;

/** @type {Record<string, string>} */
const resultStatuses = { no_show: t("no-show"), left: t("left"), unfinished: t("unfinished") };

/** @param {Api["MemberResult"]} result */
export const isWalkover = (result) => result?.status === "unfinished" && result.score === 0;

/** @param {Api["MemberResult"]} result */
export function resultText(result) {
  if (!result) return "–";
  if (result.status === "no_show") return resultStatuses.no_show;
  if (isWalkover(result)) return t("walkover");
  return result.status === "played" ? String(result.score) : `${result.score} (${resultStatuses[result.status]})`;
}

/** @param {{name: string, result: Api["MemberResult"]}[]} seats */
export const scoresText = (seats) => seats.map(({ name, result }) => `${name}\u00a0${resultText(result)}`).join(" · ");

/** @param {string} local the value of a datetime-local field */
export const localToIso = (local) => (local ? new Date(local).toISOString() : null);

/** @param {string | null} time */
export const isoToLocal = (time) =>
  time ? new Date(Date.parse(time) - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16) : "";

/** @param {number} [time] @returns {string} its date here, such as 2026-03-04 */
export const localDate = (time = Date.now()) => isoToLocal(new Date(time).toISOString()).slice(0, 10);
