// What an organiser has typed for a round and not saved.

import { readDraft, writeDraft } from "../lib/drafts.js";
import { formatResult } from "./score-form.js";

const roundForms = /** @type {const} */ (["scores", "seating", "schedule", "report", "draw"]);

/** @param {string} seasonId @param {number} round @param {(typeof roundForms)[number]} form */
export const roundDraft = (seasonId, round, form) => `season ${seasonId} round ${round} ${form}`;

/** @param {Api["LeagueTable"]} table */
export const reasonField = (table) => `reason ${table.table}`;

/** @param {string} seasonId @param {Api["Round"]} round */
export function hasUnsavedScores(seasonId, { number, tables }) {
  const draft = readDraft(roundDraft(seasonId, number, "scores"));
  return tables.some(({ seats }) =>
    seats.some(({ member_id, result }) => member_id in draft && draft[member_id] !== formatResult(result)),
  );
}

/** @param {string} seasonId @param {number} round */
export function discardRoundDrafts(seasonId, round) {
  for (const form of roundForms) writeDraft(roundDraft(seasonId, round, form), {});
}
