// Error messages, toasts and screen reader announcements.

import { ApiError } from "./api.js";
import { t } from "./i18n.js";

/**
 * The server's messages are in English, so common errors are translated here. A key is "code" or "code field".
 * @type {Record<string, string>}
 */
const errorMessages = {
  unauthenticated: t("Sign in to do that."),
  invalid_credentials: t("The username or the password is wrong."),
  wrong_password: t("That is not your current password."),
  username_taken: t("That username is taken."),
  unknown_player: t("There is no such player."),
  not_found: t("It does not exist, or it is private."),
  not_accepting: t("You cannot play with that player."),
  not_on_board: t("You are not on this board yet."),
  game_not_waiting: t("That game has started, or was cancelled."),
  no_open_seat: t("Every seat is taken."),
  challenge_closed: t("That challenge has closed."),
  name_taken: t("The league already has that name."),
  "registration_closed signup_code": t("New players need an invitation that is neither used up nor expired."),
  banned: t("This account is banned."),
  registration_closed: t("This server takes no new players."),
  "invalid_value username": t("A username has 3 to 32 letters, digits, dots or dashes."),
  "invalid_value reason": t("Give a reason, for the season’s log."),
  "invalid_value code": t("This link has been used, or has expired."),
};

/** @param {unknown} error */
export function errorMessage(error) {
  if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
  const { code, field, detail } = error.problem;
  return errorMessages[`${code} ${field}`] ?? errorMessages[code] ?? detail;
}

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
