// A link's code is used up by joining, but people open the link again.

import { hasErrorCode } from "./api.js";
import { readStored, writeStored } from "./storage.js";

/** Leaves an invitation's page, and the browser's history of it, for where it leads. @param {string} code @param {string} path */
export function completeInvitation(code, path) {
  writeStored("arrivals", [[code, path], ...(readStored("arrivals") ?? [])].slice(0, 200));
  location.replace(`#${path}`);
}

/** Handles the failure to read an invitation. @param {string} code @returns {(error: unknown) => null} */
export const redirectIfAlreadyUsed = (code) => (error) => {
  const [, path] = readStored("arrivals")?.find(([used]) => used === code) ?? [];
  if (!path || !hasErrorCode(error, "not_found", "game_not_waiting")) throw error;
  location.replace(`#${path}`);
  return null;
};
