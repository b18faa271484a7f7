// Joining uses up an invitation's code, but people often open the link again.

import { ApiError } from "./http.js";
import { redirect } from "./screen.js";

/**
 * Handles an error from loading an invitation. It leads a spent one's own players on, and otherwise rethrows.
 * @param {unknown} error
 */
export function followSpentInvitation(error) {
  const spent = error instanceof ApiError ? error.problem.invitation : undefined;
  if (spent?.game_id) redirect(`/games/${spent.game_id}`);
  else if (spent?.league_id) redirect(`/leagues/${spent.league_id}`);
  else throw error;
}
