// Telling an organiser that a correction has changed who plays in a playoff's next round.

/** @import { RoundContext } from "./round-context.js" */
import { call } from "../lib/api.js";
import { h, link, replace, warning } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { canEdit } from "./common.js";
import { playoffRoundName } from "./rounds.js";

/** @param {Api["PlayoffRound"]} round */
const seatingOf = ({ matches }) => JSON.stringify(matches.map(({ seats }) => seats.map((seat) => seat.member_id)));

/**
 * It compares brackets, since typed scores and a confirmed report can both change who goes on.
 * @param {RoundContext} context
 */
export function reseatedNotice(context) {
  const { season, round, playoff } = context;
  const position = round.value.playoff_round;
  if (!canEdit(context) || !position || !playoff?.rounds[position]) return null;
  const notice = h("div", { class: "stack", role: "status" });
  const latest = new Live(playoff, () => call("GET /v1/seasons/{id}/playoff", { id: season.id }));
  let known = playoff.rounds[position];
  latest.watch((value) => {
    const [before, next] = [known, value.rounds[position]];
    known = next;
    if (!next?.round) return replace(notice, null);
    if (!before?.round || seatingOf(before) === seatingOf(next)) return;
    const text = t("Another player goes on, so the next round was seated again. Print its sheets again, from its own page:");
    replace(
      notice,
      warning(text, " ", link(`/seasons/${season.id}/rounds/${next.round}`, playoffRoundName(value, position + 1))),
    );
    notice.scrollIntoView({ block: "center" });
  });
  round.watch(() => latest.refresh());
  return notice;
}
