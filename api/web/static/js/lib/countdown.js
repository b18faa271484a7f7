// The time left until a deadline, kept ticking.

import { h } from "./dom.js";
import { secondsUntil } from "./http.js";
import { formatDuration, t } from "./i18n.js";

/** @param {string} time */
const timeLeft = (time) => (secondsUntil(time) > 0 ? t("{0} left", formatDuration(secondsUntil(time))) : t("Time is up"));

/** @param {string} time */
export const countdown = (time) => h("time", { class: "countdown", datetime: time }, timeLeft(time));

setInterval(() => {
  for (const element of /** @type {NodeListOf<HTMLTimeElement>} */ (document.querySelectorAll("time.countdown"))) {
    const text = timeLeft(element.dateTime);
    if (element.textContent !== text) element.textContent = text;
  }
}, 1000);
