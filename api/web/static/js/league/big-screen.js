// The standings for a projector: as large as the screen allows, and always current.

import { pause } from "../lib/api.js";
import { h, link, note, replace } from "../lib/dom.js";
import { number, t } from "../lib/i18n.js";
import { loadSeason } from "./common.js";
import { loadStandings, movement } from "./standings.js";

const rowsInAColumn = 14;

/** @param {Api["StandingRow"][]} rows */
function board(rows) {
  if (!rows.length) return note(t("No result counts yet."));
  const columns = Math.min(3, Math.ceil(rows.length / rowsInAColumn));
  const element = h(
    "ol",
    {},
    rows.map((r) =>
      h(
        "li",
        { value: r.rank, class: r.rank === 1 && "leader" },
        h("span", { class: "rank" }, r.rank),
        h("span", { class: "name" }, r.name),
        h("small", {}, movement(r)),
        h("strong", {}, number(r.points, 2)),
      ),
    ),
  );
  element.style.setProperty("--columns", String(columns));
  element.style.setProperty("--rows", String(Math.ceil(rows.length / columns)));
  return element;
}

/** @type {Page} */
export default async function hall({ parts: [id], signal }) {
  const { season, league } = await loadSeason(id);
  const standings = h("div", {}, board(await loadStandings(id)));
  const keepCurrent = async () => {
    for (await pause(10_000); !signal.aborted; await pause(10_000)) replace(standings, board(await loadStandings(id)));
  };
  keepCurrent();
  return h("div", { class: "hall" }, h("h1", {}, link(`/seasons/${id}`, `${league.name} · ${season.name}`)), standings);
}
