// The daily challenges and the player's private challenges.

import { timeLeft } from "../game/seats.js";
import { call, ensureSignedIn } from "../lib/api.js";
import { card, h, link, list, navigate, note } from "../lib/dom.js";
import { fields, form, input } from "../lib/forms.js";
import { formatDate, t } from "../lib/i18n.js";
import { gameTitle, rulesFields } from "../lib/rulesets.js";
import { signedInPlayer } from "../lib/storage.js";

/** @param {Api["Challenge"]} c */
const line = (c) =>
  link(
    `/challenges/${c.id}`,
    [
      h("span", {}, h("strong", {}, c.name ?? gameTitle(c)), h("small", {}, t("Finished: {0}", c.entries))),
      h(
        "span",
        { class: "aside" },
        c.my_game_id ? t("Entered") : c.closed ? t("Closed") : t("Play"),
        h("small", {}, c.closed ? formatDate(c.opens_at) : timeLeft(c.closes_at)),
      ),
    ],
    "line",
  );

/** @param {Record<string, string>} values */
async function create({ name, ruleset, variant }) {
  await ensureSignedIn();
  const challenge = await call("POST /v1/challenges", {}, { name: name || undefined, ruleset, variant });
  navigate(`/challenges/${challenge.id}`);
}

/** @type {Page} */
export default async function challenges() {
  const daily = (await call("GET /v1/daily-challenges", {})).items;
  const mine = signedInPlayer()
    ? (await call("GET /v1/challenges", {})).items.filter((c) => !daily.some(({ id }) => id === c.id))
    : [];
  return [
    h("h1", {}, t("Challenges")),
    note(t("Everyone gets the same dice, and one attempt. Challenges are not ranked.")),
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "stack" },
        card(t("Today"), list(daily.map(line))),
        mine.length > 0 && card(t("My challenges"), list(mine.map(line))),
      ),
      card(
        t("Challenge your friends"),
        form(t("Create"), create, input(t("Name"), "name", { maxlength: 64 }), fields(rulesFields())),
      ),
    ),
  ];
}
