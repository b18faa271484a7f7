// A player's leagues.

import { call, everything } from "../lib/api.js";
import { card, go, h, link, list, note } from "../lib/dom.js";
import { checkbox, fields, form, input } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { rulesFields, title } from "../lib/rulesets.js";
import { player } from "../lib/storage.js";

/** @param {Record<string, string>} values */
async function create({ name, ruleset, variant, open }) {
  go(`/leagues/${(await call("POST /v1/leagues", {}, { name, ruleset, variant, visibility: open ? "public" : "private" })).id}`);
}

/** @type {Page} */
export default async function leagues() {
  const mine = player() ? await everything("GET /v1/leagues", {}) : [];
  return [
    h("h1", {}, t("Leagues")),
    h(
      "div",
      { class: "columns" },
      card(
        t("My leagues"),
        list(
          mine.map((l) => link(`/leagues/${l.id}`, [h("strong", {}, l.name), h("small", {}, title(l))], "line")),
          t("To join a league, open the link that its organiser sends you."),
        ),
      ),
      card(
        t("Found a league"),
        player()?.guest === false
          ? form(
              t("Create"),
              create,
              input(t("Name"), "name", { required: true, maxlength: 64 }),
              fields(rulesFields()),
              checkbox(t("Anyone with the link may see the standings"), "open", true),
            )
          : [
              note(t("Register first, so that you can always get back to it.")),
              link("/account", t("Register or sign in"), "button"),
            ],
      ),
    ),
  ];
}
