// The fields for a round's date, time and venue.

import { fields, input, select } from "../lib/forms.js";
import { t, timeZone } from "../lib/i18n.js";

/** @param {Partial<Api["Round"]>} round */
export const whenValues = ({ date, start_time, time_zone, venue }) => ({
  date: date ?? "",
  start_time: start_time ?? "",
  time_zone: time_zone ?? (timeZone || "UTC"),
  venue: venue ?? "",
});

/** @param {ReturnType<typeof whenValues>} values @param {Attributes} [dateAttributes] */
export function whenFields({ date, start_time, time_zone, venue }, dateAttributes) {
  // A browser's list may have a zone only under another of its names.
  const zones = [...new Set([time_zone, ...Intl.supportedValuesOf("timeZone")])].sort();
  return [
    fields(
      input(t("Date"), "date", { type: "date", value: date, ...dateAttributes }),
      input(t("Start time"), "start_time", { type: "time", value: start_time }),
    ),
    select(
      t("Time zone"),
      "time_zone",
      zones.map((zone) => [zone, zone.replaceAll("_", " ")]),
      time_zone,
    ),
    input(t("Where"), "venue", { value: venue, maxlength: 200 }),
  ];
}
