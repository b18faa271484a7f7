// The standings for a projector: as large as the screen allows, and reloaded every ten seconds.

import { h, link, note } from "../lib/dom.js";
import { formatNumber, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { loadSeason } from "./common.js";
import { loadStandings, movement } from "./standings.js";

const rowsPerColumn = 14;
/** A longer name is set smaller, on two lines. */
const longName = 20;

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
        h("span", { class: r.name.length > longName ? "name long" : "name" }, r.name),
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
export default async function bigScreen({ parts: [id] }) {
  const [{ season, league }, standings] = await Promise.all([loadSeason(id), Live.load(() => loadStandings(id))]);
  standings.follow({ seconds: 10 });
  return h(
    "div",
    { class: "big-screen" },
    h("h1", {}, link(`/seasons/${id}`, `${league.name} · ${season.name}`)),
    part(standings, standingsList),
  );
}
