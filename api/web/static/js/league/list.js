// A player's leagues.

import { call, fetchAllPages } from "../lib/api.js";
import { card, columns, h, link, list, note, row } from "../lib/dom.js";
import { checkbox, fields, form, input } from "../lib/forms.js";
import { signInLink } from "../lib/guests.js";
import { t } from "../lib/i18n.js";
import { gameTitle, rulesFields } from "../lib/rulesets.js";
import { navigate } from "../lib/screen.js";
import { isRegistered, signedInPlayer } from "../lib/session.js";

/** @param {Record<string, string>} values */
async function create({ name, ruleset, variant, open }) {
  const league = await call("POST /v1/leagues", {}, { name, ruleset, variant, visibility: open ? "public" : "private" });
  navigate(`/leagues/${league.id}`);
}

/** @type {Page} */
export default async function leagues() {
  const mine = signedInPlayer() ? await fetchAllPages("GET /v1/leagues", {}) : [];
  return [
    h("h1", {}, t("Leagues")),
    columns(
      card(
        t("My leagues"),
        list(
          mine.map((l) => link(`/leagues/${l.id}`, [h("strong", {}, l.name), h("small", {}, gameTitle(l))], "line")),
          t("To join a league, open the link that its organiser sends you."),
        ),
      ),
      card(
        t("Found a league"),
        isRegistered()
          ? form(
              t("Create"),
              create,
              input(t("Name"), "name", { required: true, maxlength: 64 }),
              fields(rulesFields()),
              checkbox(t("Anyone with the link may see the standings"), "open", true),
            )
          : [
              note(t("Register first, so that you can always get back to it.")),
              row(link("/account?next=/leagues", t("Register"), "button"), signInLink(t("Sign in"), "button")),
            ],
      ),
    ),
  ];
}
