// Joining uses up an invitation's code, but people often open the link again.

import { ApiError } from "./api.js";

/**
 * Goes where an invitation led, replacing the invitation's entry in the browser's history.
 * @param {string} path
 */
export const leaveInvitation = (path) => location.replace(`#${path}`);

/**
 * Handles an error from loading an invitation. It leads a spent one's own players on, and otherwise rethrows.
 * @param {unknown} error
 * @returns {null}
 */
export function followSpentInvitation(error) {
  const spent = error instanceof ApiError ? error.problem.invitation : undefined;
  if (spent?.game_id) leaveInvitation(`/games/${spent.game_id}`);
  else if (spent?.league_id) leaveInvitation(`/leagues/${spent.league_id}`);
  else throw error;
  return null;
}
