// The current screen's lifetime, and moving between screens. Requests, timers and streams end with their screen.

let current = new AbortController();

/** Aborts when the current screen is replaced. */
export const screenSignal = () => current.signal;

/** Ends the current screen, and returns the next one's signal. */
export function beginScreen() {
  current.abort();
  current = new AbortController();
  return current.signal;
}

/**
 * Whether an action stopped because its screen was left or its question declined. That needs no message.
 * @param {unknown} error
 */
export const isAbort = (error) => error instanceof DOMException && error.name === "AbortError";

/** Opens the current screen afresh. Only for when the player, or what they may see, has changed. */
export const reopenScreen = () => void dispatchEvent(new Event("reopen"));

/** The current screen's path, with its query. */
export const currentPath = () => location.hash.slice(1) || "/";

export const currentQuery = () => new URLSearchParams(currentPath().split("?")[1]);

/** @param {URLSearchParams} query */
export const currentPathWith = (query) => `${currentPath().split("?")[0]}?${query}`;

/**
 * Changes the URL's query without leaving the screen, so that Back and a reload find the same view.
 * @param {URLSearchParams} query
 */
export const replaceQuery = (query) => history.replaceState(null, "", `#${currentPathWith(query)}`);

/** @param {string} path */
export function navigate(path) {
  if (currentPath() === path) reopenScreen();
  else location.hash = path;
}

/**
 * Goes to a screen in place of this one, which Back then skips.
 * @param {string} path
 */
export const redirect = (path) => location.replace(`#${path}`);

/**
 * Waits, but no longer once the signal aborts or the network comes back.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    const listeners = new AbortController();
    const end = () => {
      clearTimeout(timer);
      listeners.abort();
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : milliseconds);
    signal.addEventListener("abort", end, { signal: listeners.signal });
    addEventListener("online", end, { signal: listeners.signal });
  });
}
