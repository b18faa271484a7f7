// Where the QR code on an organiser's printed sheet leads. It takes no account, and makes none.

import { call } from "../lib/api.js";
import { h, note, warning } from "../lib/dom.js";
import { signInLink } from "../lib/guests.js";
import { hasErrorCode } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { redirect } from "../lib/screen.js";
import { signedInPlayer } from "../lib/session.js";
import { scoresText, tablePath } from "./common.js";
import { seasonText } from "./my-nights.js";
import { askOverTotals, reportForm } from "./report-form.js";

/** @typedef {{table: Api["CodedTable"], refusal?: never} | {table?: never, refusal: Api["Problem"]}} Loaded */

/** @param {string} code @returns {Promise<Loaded>} a refusal once the table is gone, or its result is no longer open */
const loadTable = (code) =>
  call("GET /v1/table-codes/{code}", { code }).then(
    (table) => ({ table }),
    (error) => {
      if (hasErrorCode(error, "league_conflict", "not_found")) return { refusal: error.problem };
      throw error;
    },
  );

/**
 * @template T
 * @param {Promise<T>} request
 * @returns {Promise<T | null>} null in a private league of others
 */
const ifVisible = (request) =>
  request.catch((error) => {
    if (hasErrorCode(error, "not_found")) return null;
    throw error;
  });

/** @param {Api["CodedTable"]} table */
async function sitsHere({ league, seats }) {
  const seen = signedInPlayer() && league && (await ifVisible(call("GET /v1/leagues/{id}", { id: league.id })));
  return seen && seats.some(({ member_id }) => member_id === seen.my_member_id);
}

/**
 * Whoever may see the season is sent to the table, which has its totals and may still take a dispute.
 * @param {Api["Problem"]} refusal
 */
async function closedScreen({ closed_table: at, code, detail }) {
  if (at && (await ifVisible(call("GET /v1/seasons/{id}", { id: at.season_id }))))
    return redirect(tablePath(at.season_id, at.round, at.table));
  return [h("h1", {}, t("Scoresheet")), h("p", {}, detail), code === "not_found" && note(t("Ask an organiser for a new sheet."))];
}

/** @param {Loaded} loaded */
function stateOf({ table, refusal }) {
  if (!table) return h("p", {}, refusal.detail);
  if (!table.can_report) return h("p", {}, t("A player has already reported this table’s totals."));
  if (table.state === "missing") return note(t("Type each player’s total. They will count once an organiser confirms them."));
  return [
    warning(h("strong", {}, t("These totals do not count yet.")), " ", t("They wait for {0}.", t("an organiser"))),
    h("p", {}, scoresText(table.seats)),
  ];
}

/** @param {string} code @param {Live<Loaded>} live @param {Api["TypedResult"][]} results */
async function sendReport(code, live, results) {
  const shownTotals = () => scoresText(live.value.table?.seats ?? []);
  const seen = shownTotals();
  await live.refresh();
  if (live.value.table?.can_report && shownTotals() !== seen) await askOverTotals(shownTotals());
  live.set({ table: await call("POST /v1/table-codes/{code}/report", { code }, { results }) });
}

/** @type {Page} */
export default async function codedTableScreen({ params: [code] }) {
  const live = await Live.load(() => loadTable(code));
  const { table: first, refusal } = live.value;
  if (!first) return closedScreen(refusal);
  const { season_id, league, match } = first;
  if (await sitsHere(first)) return redirect(tablePath(season_id, league?.round, league?.table));
  live.follow({ seconds: 30 });
  const form = reportForm(live, {
    read: ({ table }) => ({
      seats: (table ?? first).seats,
      isReported: table?.state !== "missing",
      canReport: Boolean(table?.can_report),
    }),
    table: league?.table ?? "",
    match,
    likely: first,
    draft: `code ${code}`,
    send: (results) => sendReport(code, live, results),
  });
  return [
    h("p", { class: "breadcrumbs" }, seasonText(league)),
    h("h1", {}, t("Table {0}", league?.table ?? "")),
    h("div", { class: "card narrow" }, part(live, stateOf), form),
    !signedInPlayer() && note(t("Do you sit at this table, and have an account?"), " ", signInLink()),
  ];
}
