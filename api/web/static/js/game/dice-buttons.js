// The five dice, as buttons that hold them.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { die } from "./dice.js";

/**
 * @param {number[]} faces 0 for a die not yet thrown
 * @param {number[]} held positions
 * @param {((position: number) => void) | null} toggle null if none can be held
 */
export function dieButtons(faces, held, toggle) {
  const dieButton = (/** @type {number} */ face, /** @type {number} */ position) =>
    h(
      "button",
      {
        id: `die-${position}`,
        disabled: !toggle,
        "aria-pressed": String(held.includes(position)),
        "aria-label": t("Die {0}: {1}", position + 1, face || t("not thrown")),
        onclick: () => toggle?.(position),
      },
      die(face),
    );
  return h("div", { class: "dice" }, faces.map(dieButton));
}
