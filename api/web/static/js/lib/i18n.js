// English and French. The English text is the key, and {0}, {1} … stand for values.

import { readStored } from "./storage.js";

const preferred = navigator.languages.find((tag) => /^(en|fr)\b/.test(tag)) ?? "en";
export const language = readStored("language") || preferred.slice(0, 2);
const locale = preferred.startsWith(language) ? preferred : language;

/** @type {Record<string, string>} */
const translations = language === "fr" ? { ...(await import("../french/home.js")).default } : {};

/** Loads the phrases that the first screen does without. A module may translate as it is imported, so this comes before. */
export async function loadAllPhrases() {
  if (language !== "fr") return;
  const areas = await Promise.all([
    import("../french/games.js"),
    import("../french/leagues.js"),
    import("../french/accounts.js"),
  ]);
  Object.assign(translations, ...areas.map((area) => area.default));
}

/** @param {string} english @param {(string | number | null)[]} values */
export const t = (english, ...values) => (translations[english] ?? english).replace(/\{(\d)\}/g, (_, i) => String(values[i]));

/** @param {number} count @param {string} one @param {string} other */
export const plural = (count, one, other) => (new Intl.PluralRules(locale).select(count) === "one" ? one : other);

/** @param {string[]} items */
export const formatList = (items) => new Intl.ListFormat(locale).format(items);

/** @param {string[]} items */
export const formatAlternatives = (items) => new Intl.ListFormat(locale, { type: "disjunction" }).format(items);

/** @param {number} value @param {number} [decimals] the most to show */
export const formatNumber = (value, decimals = 1) => value.toLocaleString(locale, { maximumFractionDigits: decimals });

/** @param {number} value @param {number} [decimals] the most to show */
export const formatSigned = (value, decimals = 1) =>
  value.toLocaleString(locale, { maximumFractionDigits: decimals, signDisplay: "exceptZero" });

/** @param {number} share from 0 to 1 @param {number} [decimals] the most to show */
export const formatPercent = (share, decimals = 0) =>
  share.toLocaleString(locale, { style: "percent", maximumFractionDigits: decimals });

/** @param {number} bytes */
export function formatBytes(bytes) {
  const [unit, size] = bytes >= 1e9 ? ["gigabyte", 1e9] : bytes >= 1e6 ? ["megabyte", 1e6] : ["kilobyte", 1e3];
  return (bytes / size).toLocaleString(locale, { style: "unit", unit, maximumSignificantDigits: 3 });
}

/** @param {string} time */
export const formatDateTime = (time) => new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} time a date, or an instant */
export const formatDate = (time) =>
  new Date(time).toLocaleDateString(locale, { dateStyle: "medium", timeZone: time.includes("T") ? undefined : "UTC" });

/** The device's time zone, if it knows it. */
export const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone?.replace("Etc/Unknown", "");

/** @param {number} seconds */
export function formatDuration(seconds) {
  const units = /** @type {const} */ ([
    ["day", 86400],
    ["hour", 3600],
    ["minute", 60],
  ]);
  const [unit, size] = units.find(([, size]) => seconds >= 2 * size || seconds === size) ?? ["second", 1];
  return Math.max(0, Math.round(seconds / size)).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}
