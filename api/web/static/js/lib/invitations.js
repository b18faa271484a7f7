// Joining uses up an invitation's code, but people often open the link again. So we remember where each code led.

import { hasErrorCode } from "./api.js";
import { readStored, writeStored } from "./storage.js";

/**
 * Remembers where an invitation led and goes there, replacing the invitation's entry in the browser's history.
 * @param {string} code
 * @param {string} path
 */
export function completeInvitation(code, path) {
  writeStored("arrivals", [[code, path], ...(readStored("arrivals") ?? [])].slice(0, 200));
  location.replace(`#${path}`);
}

/**
 * Returns an error handler for loading an invitation. It redirects if this browser has used the code, and otherwise rethrows.
 * @param {string} code
 * @returns {(error: unknown) => null}
 */
export const redirectIfAlreadyUsed = (code) => (error) => {
  const [, path] = readStored("arrivals")?.find(([used]) => used === code) ?? [];
  if (!path || !hasErrorCode(error, "not_found", "game_not_waiting")) throw error;
  location.replace(`#${path}`);
  return null;
};
