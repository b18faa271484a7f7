// The link by which a calendar app follows a season's rounds.

import { call } from "../lib/api.js";
import { confirmButton } from "../lib/dialog.js";
import { h, note, row } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { part, Watched } from "../lib/parts.js";
import { shareUrl } from "../lib/share.js";
import { isOrganiser, loadSeason } from "./common.js";

/** @param {Api["CalendarLink"]} link */
function subscription({ url }) {
  const { href } = new URL(url, location.origin);
  return [
    row(h("a", { href: href.replace(/^https?:/, "webcal:"), class: "button primary" }, t("Subscribe in my calendar"))),
    shareUrl(t("Or give your calendar app this link"), href),
  ];
}

/** @type {Page} */
export default async function calendarScreen({ params: [id] }) {
  const [{ league, breadcrumbs }, first] = await Promise.all([
    loadSeason(id),
    call("GET /v1/seasons/{id}/calendar-link", { id }),
  ]);
  const link = new Watched(first);
  const revoke = async () => link.set(await call("POST /v1/seasons/{id}/calendar-link/replace", { id }));
  const revoking = t("Calendars that use the present link will stop following the season. Members will find a new link here.");
  return [
    breadcrumbs,
    h("h1", {}, t("Calendar")),
    h(
      "div",
      { class: "card narrow" },
      note(t("Your calendar will show each round that has a date, and follow any change.")),
      part(link, subscription),
      isOrganiser(league) && league.visibility === "private" && row(confirmButton(t("Revoke the link"), revoking, revoke)),
    ),
  ];
}
