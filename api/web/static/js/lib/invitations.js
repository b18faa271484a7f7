// A link's code is used up by joining, but people open the link again.

import { refused } from "./api.js";
import { keep, recall } from "./storage.js";

/** Leaves an invitation's page, and the browser's history of it, for where it leads. @param {string} code @param {string} path */
export function arrive(code, path) {
  keep("arrivals", [[code, path], ...(recall("arrivals") ?? [])].slice(0, 200));
  location.replace(`#${path}`);
}

/** Handles the failure to read an invitation. @param {string} code @returns {(error: unknown) => null} */
export const revisit = (code) => (error) => {
  const [, path] = recall("arrivals")?.find(([used]) => used === code) ?? [];
  if (!path || !refused(error, "not_found", "game_not_waiting")) throw error;
  location.replace(`#${path}`);
  return null;
};
