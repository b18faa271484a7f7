// The devices on which the player is signed in.

import { call, fetchAllPages } from "../lib/api.js";
import { confirmButton } from "../lib/dialog.js";
import { card, h, joinWithDots, list, row } from "../lib/dom.js";
import { formatDateTime, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";

// In each list the first match counts, since most browsers also call themselves by the later names.
const browsers = {
  Edge: /Edg/,
  Opera: /OPR/,
  Samsung: /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrom|CriOS/,
  Safari: /Safari/,
};
const systems = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** @param {string} userAgent */
function deviceName(userAgent) {
  const named = [browsers, systems].map((names) => Object.entries(names).find(([, pattern]) => pattern.test(userAgent))?.[0]);
  return joinWithDots(named) || userAgent.slice(0, 40) || t("Unknown device");
}

export async function devicesCard() {
  const sessions = await Live.load(() => fetchAllPages("GET /v1/me/sessions", {}));
  sessions.follow();
  /** @param {Api["Session"]} session */
  const sessionLine = ({ id, current, user_agent, created_at, used_at }) => {
    const name = deviceName(user_agent);
    const end = () => call("DELETE /v1/me/sessions/{id}", { id }).then(() => sessions.refresh());
    return h(
      "div",
      { class: "line", "data-session": id },
      h(
        "span",
        {},
        h("strong", {}, name),
        h("small", {}, current ? t("This device") : t("Last used {0}", formatDateTime(used_at))),
        h("small", {}, t("Signed in {0}", formatDateTime(created_at))),
      ),
      !current && confirmButton(t("Sign out"), t("{0} will be signed out.", name), end, ""),
    );
  };
  const endOthers = () => call("DELETE /v1/me/sessions", {}).then(() => sessions.refresh());
  return card(
    t("Devices"),
    part(sessions, (all) => [
      list([...all.filter(({ current }) => current), ...all.filter(({ current }) => !current)].map(sessionLine)),
      all.length > 1 && row(confirmButton(t("Sign out everywhere else"), t("Only this device will stay signed in."), endOthers)),
    ]),
  );
}
