// The daily challenges and the player's private challenges.

import { challengeLine } from "../game/lines.js";
import { call } from "../lib/api.js";
import { card, columns, h, list, note } from "../lib/dom.js";
import { fields, form, input } from "../lib/forms.js";
import { ensureNamed } from "../lib/guests.js";
import { t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { rulesFields } from "../lib/rulesets.js";
import { navigate } from "../lib/screen.js";
import { signedInPlayer } from "../lib/session.js";

/** @param {Record<string, string>} values */
async function create({ name, ruleset, variant }) {
  await ensureNamed();
  const challenge = await call("POST /v1/challenges", {}, { name: name || undefined, ruleset, variant });
  navigate(`/challenges/${challenge.id}`);
}

async function loadChallenges() {
  const daily = (await call("GET /v1/daily-challenges", {})).items;
  const mine = signedInPlayer() ? (await call("GET /v1/challenges", {})).items : [];
  return { daily, mine: mine.filter((challenge) => !daily.some(({ id }) => id === challenge.id)) };
}

/** @type {Page} */
export default async function challengesScreen() {
  const challenges = await Live.load(loadChallenges);
  challenges.follow();
  return [
    h("h1", {}, t("Challenges")),
    note(t("Everyone gets the same dice, and one attempt. Challenges are not ranked.")),
    columns(
      part(challenges, ({ daily, mine }) => [
        card(t("Today"), list(daily.map(challengeLine))),
        mine.length > 0 && card(t("My challenges"), list(mine.map(challengeLine))),
      ]),
      card(
        t("Challenge your friends"),
        form(t("Create"), create, input(t("Name"), "name", { maxlength: 64 }), fields(rulesFields())),
      ),
    ),
  ];
}
