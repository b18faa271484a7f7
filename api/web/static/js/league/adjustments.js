// A season's penalties and bonuses.

import { call, fetchAllPages } from "../lib/api.js";
import { confirmButton } from "../lib/dialog.js";
import { card, columns, h, joinWithDots, list, note } from "../lib/dom.js";
import { fields, form, input, select } from "../lib/forms.js";
import { formatDate, formatSigned, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { canEdit, loadMembers, loadSeason } from "./common.js";

/** @param {string} id @param {Api["Member"][]} members @param {Live<Api["Adjustment"][]>} adjustments */
function newAdjustmentCard(id, members, adjustments) {
  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  const add = async ({ member_id, sign, points, reason }, element) => {
    await call("POST /v1/seasons/{id}/adjustments", { id }, { member_id, points: Number(sign) * Number(points), reason });
    element.reset();
    await adjustments.refresh();
  };
  const kinds = [
    [-1, t("Penalty")],
    [1, t("Bonus points")],
  ];
  return card(
    t("Give a penalty or a bonus"),
    form(
      t("Add"),
      add,
      select(t("Member"), "member_id", [["", "–"], ...members.map((member) => [member.id, member.name])], "", { required: true }),
      fields(
        select(t("Kind"), "sign", kinds),
        input(t("Points"), "points", { type: "number", min: 0, step: "any", required: true }),
      ),
      input(t("Reason"), "reason", { required: true, maxlength: 500 }),
      note(t("Everyone who sees the season sees the reason.")),
    ),
  );
}

/** @type {Page} */
export default async function adjustmentsScreen({ params: [id] }) {
  const [loaded, adjustments] = await Promise.all([
    loadSeason(id),
    Live.load(() => fetchAllPages("GET /v1/seasons/{id}/adjustments", { id })),
  ]);
  adjustments.follow();
  const line = (/** @type {Api["Adjustment"]} */ { id: adjustment_id, name, points, reason, created_at }) => {
    const amount = formatSigned(points, 2);
    const takeBack = () =>
      call("DELETE /v1/seasons/{id}/adjustments/{adjustment_id}", { id, adjustment_id }).then(() => adjustments.refresh());
    return [
      h("span", { class: "line", "data-adjustment": adjustment_id }, name, h("strong", {}, amount)),
      h("small", {}, joinWithDots([reason, formatDate(created_at)])),
      canEdit(loaded) &&
        h(
          "div",
          { class: "row minor" },
          confirmButton(t("Take it back"), t("The {0} for {1} will no longer count.", amount, name), takeBack),
        ),
    ];
  };
  return [
    loaded.breadcrumbs,
    h("h1", {}, t("Penalties and bonuses")),
    columns(
      part(adjustments, (items) => list(items.map(line), t("Nothing yet.")), h("div", { class: "card" })),
      canEdit(loaded) && newAdjustmentCard(id, await loadMembers(loaded.league.id), adjustments),
    ),
  ];
}
