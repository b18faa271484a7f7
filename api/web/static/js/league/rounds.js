// What rounds and tables are called, and how far they have come.

import { t } from "../lib/i18n.js";
import { localDate } from "./common.js";

/** @param {Api["Round"]} round */
export const isScheduled = ({ tables, byes }) => !tables.length && !byes.length;

const yesterday = () => localDate(Date.now() - 86_400_000);

/**
 * Whether it is a scheduled night that is not past.
 * @param {Api["Round"]} round
 */
export const isUpcoming = (round) => isScheduled(round) && (round.date ?? "") >= yesterday();

/**
 * The earliest by date, since a night may have been postponed. One from before yesterday is offered only if no other is left.
 * @param {Api["Round"][]} rounds
 */
export function nextScheduled(rounds) {
  const waiting = rounds.filter(isScheduled).sort((a, b) => (a.date ?? "").localeCompare(b.date ?? ""));
  return waiting.find((round) => !round.date || isUpcoming(round)) ?? waiting[0];
}

/** @type {Partial<Record<Api["TableState"], string>>} */
export const tableStates = { waiting: t("To be confirmed"), disputed: t("Disputed"), done: t("Complete"), void: t("Void") };

/** @param {Api["Playoff"]} playoff @param {number} position among the playoff's rounds, from 1 */
export const playoffRoundName = ({ rounds }, position) =>
  [t("Final"), t("Semi-finals"), t("Quarter-finals")][rounds.length - position] ?? t("Playoff round {0}", position);

/** @param {Api["Round"]} round @param {Api["Playoff"] | null} playoff */
export const roundName = ({ number, playoff_round }, playoff) =>
  playoff && playoff_round ? playoffRoundName(playoff, playoff_round) : t("Round {0}", number);

/**
 * The round that is being played, if any. That is not an old one that lacks a result, nor one of several drawn ahead.
 * @param {Api["Round"][]} rounds
 */
export function currentRound(rounds) {
  const today = localDate();
  const seated = rounds.filter((round) => !isScheduled(round));
  const tonight = seated.filter(({ date }) => date === today);
  const candidates = tonight.some(({ complete }) => !complete) ? tonight : seated;
  const latest = candidates.findLastIndex(({ tables }) => tables.some(({ begun }) => begun));
  const open = candidates.slice(Math.max(0, latest)).filter(({ complete }) => !complete);
  const isJustDrawn = latest >= 0 && latest === candidates.length - 2;
  return isJustDrawn ? open.at(-1) : open[0];
}
