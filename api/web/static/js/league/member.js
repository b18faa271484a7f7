// One member's season: their standing, and their result in each round.

import { card, columns, h, joinWithDots, link, list } from "../lib/dom.js";
import { formatDate, formatNumber, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { statList } from "../screens/stats.js";
import { isHeld, loadMembers, loadRounds, loadSeason, resultText, tableOf } from "./common.js";
import { loadStandings } from "./standings.js";

/** @param {Api["StandingRow"]} standing */
const standingCard = ({ rank, points, played, wins, total_score, best_score }) =>
  card(
    t("Standings"),
    statList(
      [t("Rank"), rank],
      [t("Points"), formatNumber(points, 2)],
      [t("Played"), played],
      [t("Wins"), wins],
      [t("Total score"), total_score],
      [t("Best score"), best_score],
    ),
  );

/** @param {string} seasonId @param {Api["Round"]} round @param {string} memberId */
function roundLine(seasonId, round, memberId) {
  const table = tableOf(round, memberId);
  if (!table && !round.byes.includes(memberId)) return [];
  const opponents = table?.seats.filter((seat) => seat.member_id !== memberId) ?? [];
  const result = table?.seats.find((seat) => seat.member_id === memberId)?.result ?? null;
  const details = [
    [
      table ? t("Table {0}", table.table) : t("Sits out"),
      round.date && formatDate(round.date),
      table?.voided && t("void"),
      isHeld(round) && t("Results held back"),
    ],
    opponents.map(({ name, result }) => (result ? `${name} ${resultText(result)}` : name)),
  ].map((items) => h("small", {}, joinWithDots(items)));
  const content = [h("span", {}, h("strong", {}, t("Round {0}", round.number)), details), h("strong", {}, resultText(result))];
  return link(`/seasons/${seasonId}/rounds/${round.number}`, content, "line");
}

/** @type {Page} */
export default async function memberScreen({ parts: [id, memberId] }) {
  const { league, breadcrumbs } = await loadSeason(id);
  const [members, live] = await Promise.all([
    loadMembers(league.id),
    Live.load(() => Promise.all([loadStandings(id), loadRounds(id)])),
  ]);
  const member = members.find((other) => other.id === memberId);
  if (!member) throw new Error(t("The league has no such member."));
  live.follow();
  return [
    breadcrumbs,
    h("h1", {}, member.name),
    part(live, ([standings, rounds]) => {
      const standing = standings.find((row) => row.member_id === memberId);
      const lines = rounds.flatMap((round) => roundLine(id, round, memberId));
      return columns(standing && standingCard(standing), card(t("Results"), list(lines, t("Nothing yet."))));
    }),
  ];
}
