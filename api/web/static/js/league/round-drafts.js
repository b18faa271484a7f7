// What an organiser has typed for a round and not saved.

import { writeDraft } from "../lib/drafts.js";

const roundForms = /** @type {const} */ (["scores", "seating", "schedule", "report", "draw"]);

/** @param {string} seasonId @param {number} round @param {(typeof roundForms)[number]} form */
export const roundDraft = (seasonId, round, form) => `season ${seasonId} round ${round} ${form}`;

/** @param {Api["LeagueTable"]} table */
export const reasonField = (table) => `reason ${table.table}`;

/** @param {string} seasonId @param {number} round */
export function discardRoundDrafts(seasonId, round) {
  for (const form of roundForms) writeDraft(roundDraft(seasonId, round, form), {});
}
