// All of a player's games, with filters.

import { gameLine } from "../game/lines.js";
import { call } from "../lib/api.js";
import { h, list, note, row } from "../lib/dom.js";
import { filters, pageLink } from "../lib/filters.js";
import { select } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { rulesets } from "../lib/rulesets.js";
import { currentQuery } from "../lib/screen.js";

/** @type {Record<string, {label: string, params: Params<"GET /v1/games">}>} */
const stages = {
  "": { label: t("All"), params: {} },
  open: { label: t("Under way"), params: { statuses: ["waiting", "active"] } },
  finished: { label: t("Finished"), params: { status: "finished", order: "ended" } },
  unseen: { label: t("New results"), params: { unseen: true, order: "ended" } },
};

/** @param {URLSearchParams} query */
function loadGames(query) {
  const [stage, ruleset, opponent, cursor] = ["stage", "ruleset", "opponent", "cursor"].map((name) => query.get(name) ?? "");
  return call("GET /v1/games", { ...stages[stage]?.params, ruleset, opponent_id: opponent, cursor });
}

/** @type {Page} */
export default async function games({ query }) {
  const opponent = query.get("opponent") ?? "";
  const [page, against] = await Promise.all([
    Live.load(() => loadGames(currentQuery())),
    opponent && call("GET /v1/players/{id}", { id: opponent }),
  ]);
  page.follow();
  const stageChoices = Object.entries(stages).map(([value, { label }]) => [value, label]);
  const rulesetChoices = [["", t("Any")], ...rulesets.map(({ id, name }) => [id, name])];
  return [
    h("h1", {}, t("All my games")),
    against && note(t("With {0}", against.name)),
    filters(
      page,
      select(t("Show"), "stage", stageChoices, query.get("stage")),
      select(t("Game"), "ruleset", rulesetChoices, query.get("ruleset")),
      h("input", { type: "hidden", name: "opponent", value: opponent }),
    ),
    part(page, ({ items, next_cursor }) => [
      h("div", { class: "card filtered" }, list(items.map(gameLine), t("Nothing yet."))),
      row(pageLink(next_cursor, t("Next page"))),
    ]),
  ];
}
