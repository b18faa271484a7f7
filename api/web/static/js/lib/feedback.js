// Error messages, toasts and screen reader announcements.

/**
 * The server words its refusals for people, in the language that the request asked for.
 * @param {unknown} error
 */
export const errorMessage = (error) => (error instanceof Error ? error.message : String(error));

let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  const element = /** @type {HTMLElement} */ (document.getElementById("toast"));
  element.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.textContent = ""), 6000);
}

/**
 * Announces a message to screen readers without showing it.
 * @param {string} message
 */
export function announce(message) {
  /** @type {HTMLElement} */ (document.getElementById("announcer")).textContent = message;
}
