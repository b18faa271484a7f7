// What a season's screen has for its organisers: the next thing to do, the open tables, and the rest.

/** @import { Live } from "../lib/live.js" */
/** @import { Progress } from "./season.js" */
import { card, h, link, row, stack } from "../lib/dom.js";
import { button, collapsible } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { tablePath } from "./common.js";
import { deleteSeason } from "./deletions.js";
import { latecomerButton } from "./latecomers.js";
import { openTables, tablesIn, voidMatches } from "./open-tables.js";
import { isScheduled, nextScheduled, roundName } from "./rounds.js";
import { finishSeason, reopenSeason } from "./season-end.js";

/** More rounds that only lack totals, as in a round robin, are folded away. */
const missingRoundsShown = 2;

/** @param {Live<Progress>} progress */
export function nextStep(progress) {
  const { season, rounds, playoff } = progress.value;
  const primary = (/** @type {string} */ path, /** @type {string} */ label) =>
    link(`/seasons/${season.id}/${path}`, label, "button primary");
  if (season.status === "finished") return null;
  if (playoff?.winner_id) return button(t("Finish the season"), () => finishSeason(progress), { class: "primary" });
  const latest = rounds.findLast(({ stage }) => stage === "playoff");
  if (latest) return primary(`rounds/${latest.number}`, roundName(latest, playoff));
  const waiting = nextScheduled(rounds);
  return waiting
    ? primary(`rounds/${waiting.number}/draw`, t("Seat round {0}", waiting.number))
    : primary("draw", t("New round"));
}

/** @param {Live<Progress>} progress */
export function openTablesCard(progress) {
  const { season, rounds, playoff } = progress.value;
  const refresh = () => progress.refresh();
  const section = (/** @type {Api["Round"]} */ round) =>
    stack(
      h("h3", {}, link(`/seasons/${season.id}/rounds/${round.number}`, roundName(round, playoff))),
      openTables(round, {
        target: ({ table }) => ({ params: { id: season.id, round: round.number, table }, onSaved: refresh, refresh }),
        toForm: ({ table }, label) => link(tablePath(season.id, round.number, table), label, "button"),
      }),
    );
  const open = rounds.filter((round) => tablesIn(round, "disputed", "waiting", "missing").length + voidMatches(round).length);
  const folded = open.filter((round) => !tablesIn(round, "disputed", "waiting").length).slice(missingRoundsShown);
  return (
    season.status === "active" &&
    open.length > 0 &&
    card(
      t("Open tables"),
      open.filter((round) => !folded.includes(round)).map(section),
      folded.length > 0 && collapsible(t("Later rounds: {0}", folded.length), folded.map(section)),
    )
  );
}

/** @param {Live<Progress>} progress @param {Api["Member"][]} members */
export function organiserCard(progress, members) {
  const { season, rounds, playoff } = progress.value;
  const to = (/** @type {string} */ path, /** @type {string} */ label) => link(`/seasons/${season.id}/${path}`, label, "button");
  const deletion = button(t("Delete the season"), () => deleteSeason(progress.value.season), { class: "danger" });
  if (season.status === "finished")
    return card(
      t("Organise"),
      row(
        button(t("Reopen the season"), () => reopenSeason(progress)),
        deletion,
      ),
    );
  const minorRow = (/** @type {Child[]} */ ...controls) => h("div", { class: "row minor" }, controls);
  return card(
    t("Organise"),
    minorRow(
      to("schedule", t("Schedule rounds")),
      (playoff || rounds.some(isScheduled)) && to("draw", t("New round")),
      to("import", t("Import results")),
      latecomerButton(season, rounds, members, progress),
      to("adjustments", t("Penalties and bonuses")),
      to("settings", t("Season settings")),
    ),
    minorRow(
      to("playoff", playoff ? t("Playoff") : t("Begin a playoff")),
      !playoff?.winner_id && button(t("Finish the season"), () => finishSeason(progress)),
      deletion,
    ),
  );
}
