// All of a player's games, with filters.

import { gameLine } from "../game/seats.js";
import { call } from "../lib/api.js";
import { h, link, list, note, row } from "../lib/dom.js";
import { filters, select } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { rulesets } from "../lib/rulesets.js";

/** @type {Record<string, {label: string, params: Params<"GET /v1/games">}>} */
const stages = {
  "": { label: t("All"), params: {} },
  open: { label: t("Under way"), params: { statuses: ["waiting", "active"] } },
  finished: { label: t("Finished"), params: { status: "finished", order: "ended" } },
  unseen: { label: t("New results"), params: { unseen: true, order: "ended" } },
};

/** @type {Page} */
export default async function games({ query }) {
  const [stage, ruleset, opponent, cursor] = ["stage", "ruleset", "opponent", "cursor"].map((name) => query.get(name) ?? "");
  const [{ items, next_cursor }, against] = await Promise.all([
    call("GET /v1/games", { ...stages[stage]?.params, ruleset, opponent, cursor }),
    opponent && call("GET /v1/players/{id}", { id: opponent }),
  ]);
  const nextPage = new URLSearchParams({ stage, ruleset, opponent, cursor: next_cursor ?? "" });
  return [
    h("h1", {}, t("All my games")),
    against && note(t("With {0}", against.name)),
    filters(
      "/games",
      select(
        t("Show"),
        "stage",
        Object.entries(stages).map(([value, { label }]) => [value, label]),
        stage,
      ),
      select(t("Game"), "ruleset", [["", t("Any")], ...rulesets.map(({ id, name }) => [id, name])], ruleset),
      h("input", { type: "hidden", name: "opponent", value: opponent }),
    ),
    h("div", { class: "card" }, list(items.map(gameLine), t("Nothing yet."))),
    row(next_cursor && link(`/games?${nextPage}`, t("Next page"), "button")),
  ];
}
