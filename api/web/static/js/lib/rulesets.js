// The rulesets, loaded from the API. The client has no scoring rules of its own.

import { fetchAllPages } from "./api.js";
import { joinWithDots } from "./dom.js";
import { select } from "./forms.js";
import { t } from "./i18n.js";

/**
 * Loaded before the first screen.
 * @type {Api["Ruleset"][]}
 */
export let rulesets = [];

export async function loadRulesets() {
  if (!rulesets.length) rulesets = await fetchAllPages("GET /v1/rulesets", {});
}

/** @param {string} id */
export const rulesetOf = (id) => rulesets.find((ruleset) => ruleset.id === id) ?? rulesets[0];

/** @param {string} ruleset @param {string | undefined} id */
export const boxLabel = (ruleset, id) => rulesetOf(ruleset).boxes.find((box) => box.id === id)?.label ?? "";

/** @param {{ruleset: string, variant: string, series_id?: string | null, challenge_id?: string | null}} settings */
export function gameTitle({ ruleset, variant, series_id, challenge_id }) {
  const { name, variants } = rulesetOf(ruleset);
  return joinWithDots([
    name,
    variants.slice(1).find(({ id }) => id === variant)?.name,
    series_id && "La Gaspésienne",
    challenge_id && t("Challenge"),
  ]);
}

/** @param {string | null} [ruleset] @param {string | null} [variant] */
export const rulesFields = (ruleset, variant) => [
  select(
    t("Game"),
    "ruleset",
    rulesets.map(({ id, name }) => [id, name]),
    ruleset,
  ),
  select(
    t("Variant"),
    "variant",
    rulesets[0].variants.map(({ id, name }) => [id, name]),
    variant,
  ),
];

/** @param {Api["MatchKind"]} [match] */
export const matchField = (match) =>
  select(
    t("Match"),
    "match",
    [
      ["game", t("One game")],
      ["series", t("La Gaspésienne (three games)")],
    ],
    match,
  );

/** @param {{ruleset: string, variant: string, match: Api["MatchKind"]}} kind */
export const matchTitle = (kind) => joinWithDots([gameTitle(kind), kind.match === "series" && "La Gaspésienne"]);

/** @param {{ruleset: string, variant: string}} settings */
export const variantOf = ({ ruleset, variant }) => rulesetOf(ruleset).variants.find(({ id }) => id === variant);

/**
 * North America prints on Letter.
 * @type {Api["PaperSize"]}
 */
export const defaultPaperSize = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
