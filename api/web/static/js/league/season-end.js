// The end of a season: finishing it, its champion and final ranking, and reopening it.

/** @import { Live } from "../lib/live.js" */
/** @import { Progress } from "./season.js" */
import { call, fetchAllPages } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { checkbox, input } from "../lib/forms.js";
import { formatList, t } from "../lib/i18n.js";
import { detailColumn, plainColumn, table, wrappingColumn } from "../lib/table.js";
import { memberLink } from "./common.js";

/** @param {Api["Season"]} season */
export const loadRanking = async ({ id, status }) =>
  status === "finished" ? fetchAllPages("GET /v1/seasons/{id}/ranking", { id }) : [];

/** @param {Api["Placing"][]} ranking */
export function championBanner(ranking) {
  const names = ranking.filter(({ rank }) => rank === 1).map(({ name }) => name);
  return (
    names.length > 0 &&
    h(
      "p",
      { class: "champion" },
      h("span", {}, names.length > 1 ? t("Champions") : t("Champion")),
      " ",
      h("strong", {}, formatList(names)),
    )
  );
}

/** @param {Api["Season"]} season @param {Api["League"]} league @param {Api["Placing"][]} ranking */
export function rankingTable(season, league, ranking) {
  const hasStandings = ranking.some(({ standings_rank }) => standings_rank);
  return table(
    t("Final ranking"),
    [plainColumn(t("Rank")), wrappingColumn(t("Name")), ...(hasStandings ? [detailColumn(t("In the standings"))] : [])],
    ranking.map(({ rank, member_id, name, standings_rank }) => [
      rank,
      memberLink(season, league, member_id, name),
      standings_rank,
    ]),
  );
}

/** @param {Live<Progress>} progress */
export async function finishSeason(progress) {
  await progress.refresh();
  const { season, rounds, playoff } = progress.value;
  const winner = playoff?.seeds.find(({ member_id }) => member_id === playoff.winner_id);
  const unplayed = rounds
    .flatMap(({ stage, tables }) => (stage === "regular" || winner ? tables : []))
    .filter((table) => !table.voided && !table.begun);
  const thirdPlaceIsOpen = playoff?.rounds.at(-1)?.matches.some((match) => match.third_place && match.state !== "decided");
  const champion = playoff ? t("The playoff’s winner will be champion.") : t("Whoever leads the standings will be champion.");
  let isOvertaken = false;
  const submit = async (/** @type {Record<string, string>} */ { void_unplayed }) => {
    await progress.refresh();
    isOvertaken = progress.value.playoff?.winner_id !== playoff?.winner_id;
    if (!isOvertaken) await call("POST /v1/seasons/{id}/finish", { id: season.id }, { void_unplayed: Boolean(void_unplayed) });
  };
  await ask(t("Finish {0}? Its results cannot change unless you reopen it.", season.name), t("Finish the season"), {
    content: [
      h("p", {}, winner ? t("{0} will be champion.", winner.name) : champion),
      winner && thirdPlaceIsOpen && h("p", {}, t("Without its match, third place goes to the higher seed.")),
      unplayed.length > 0 && checkbox(t("Void the tables that were not played ({0})", unplayed.length), "void_unplayed"),
    ],
    submit,
  });
  if (isOvertaken) throw new Error(t("The playoff’s winner has just changed. Check the bracket, and finish the season again."));
  await progress.refresh();
  scrollTo(0, 0);
}

/** @param {Live<Progress>} progress */
export async function reopenSeason(progress) {
  const { id, name } = progress.value.season;
  await ask(
    t("{0} will have no champion, and will leave the hall of fame, until you finish it again.", name),
    t("Reopen the season"),
    {
      content: input(t("Reason (optional)"), "reason", { maxlength: 500 }),
      submit: ({ reason }) => call("POST /v1/seasons/{id}/reopen", { id }, { reason }),
    },
  );
  await progress.refresh();
}
