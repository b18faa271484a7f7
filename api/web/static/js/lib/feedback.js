// Messages that float above any screen, and announcements for screen readers.

import { h, replace } from "./dom.js";
import { t } from "./i18n.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * The server words its refusals for people, in the language that the request asked for.
 * @param {unknown} error
 */
export const errorMessage = (error) => (error instanceof Error ? error.message : String(error));

let toastTimer = 0;

/**
 * Shows good news for a few seconds.
 * @param {string} message
 */
export function toast(message) {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), 4000);
}

export const clearFailure = () => replace(byId("failure"), null);

/**
 * Says that an action failed. It stays until the next action or screen, as a retried request can fail when nobody is looking.
 * @param {string} message
 */
export function showFailure(message) {
  const close = h("button", { "aria-label": t("Close"), onclick: clearFailure }, "×");
  replace(byId("failure"), [h("span", {}, message), close]);
}

/**
 * What is being retried, and why. One success must not hide another's trouble.
 * @type {Map<object, string>}
 */
const troubles = new Map();

/**
 * @param {object} source whatever is retrying
 * @param {string | null} message null once the trouble is over
 */
export function showTrouble(source, message) {
  if (message) troubles.set(source, message);
  else troubles.delete(source);
  const [first = ""] = troubles.values();
  if (byId("trouble").textContent !== first) byId("trouble").textContent = first;
}

/** What went wrong on one screen does not concern the next. */
export function clearProblems() {
  troubles.clear();
  byId("trouble").textContent = "";
  clearFailure();
}

/**
 * Announces a message to screen readers without showing it.
 * @param {string} message
 */
export function announce(message) {
  if (byId("announcer").textContent !== message) byId("announcer").textContent = message;
}
