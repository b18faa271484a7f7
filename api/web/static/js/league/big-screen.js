// The standings for a projector: as large as the screen allows, and reloaded every ten seconds.

import { sleep } from "../lib/api.js";
import { h, link, note, replace } from "../lib/dom.js";
import { formatNumber, t } from "../lib/i18n.js";
import { loadSeason } from "./common.js";
import { loadStandings, movement } from "./standings.js";

const rowsPerColumn = 14;
const refreshMs = 10_000;

/** @param {Api["StandingRow"][]} rows */
function standingsList(rows) {
  if (!rows.length) return note(t("No result counts yet."));
  const columns = Math.min(3, Math.ceil(rows.length / rowsPerColumn));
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
        h("strong", {}, formatNumber(r.points, 2)),
      ),
    ),
  );
  element.style.setProperty("--columns", String(columns));
  element.style.setProperty("--rows", String(Math.ceil(rows.length / columns)));
  return element;
}

/** @type {Page} */
export default async function bigScreen({ parts: [id], signal }) {
  const { season, league } = await loadSeason(id);
  const standings = h("div", {}, standingsList(await loadStandings(id)));
  const poll = async () => {
    await sleep(refreshMs);
    while (!signal.aborted) {
      replace(standings, standingsList(await loadStandings(id)));
      await sleep(refreshMs);
    }
  };
  poll();
  return h("div", { class: "big-screen" }, h("h1", {}, link(`/seasons/${id}`, `${league.name} · ${season.name}`)), standings);
}
