// One cell of the scoresheet: a written score, or a button for what may be written there.

/** @import { Choice, GameModel, Place } from "./model.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { rulesetOf } from "../lib/rulesets.js";
import { placeLabel, possiblePoints } from "./boxes.js";
import { isMyTurn, keepsScore } from "./seats.js";

/** @param {Place | null} a @param {Place} b */
const samePlace = (a, b) => a?.seat === b.seat && a.column === b.column && a.box === b.box;

/** @param {GameModel} model @param {Choice} choice @param {{class: string, "aria-label": string}} attributes @param {Child} content */
function boxButton(model, choice, attributes, content) {
  const chosen = samePlace(model.choice, choice);
  const onclick = (/** @type {Event} */ event) => {
    model.pick(chosen ? null : choice);
    const byKeyboard = /** @type {UIEvent} */ (event).detail === 0;
    if (byKeyboard) /** @type {HTMLElement | null} */ (document.querySelector(".chips button, #write"))?.focus();
  };
  const id = `box-${choice.seat}-${choice.column}-${choice.box}`;
  return h("button", { id, ...attributes, "aria-pressed": String(chosen), onclick }, content);
}

/** @param {GameModel} model @param {Place} place @param {number} points */
function writtenCell(model, place, points) {
  const { game, moving } = model;
  const mayCorrect = keepsScore(game) && game.status !== "cancelled" && !moving;
  if (!mayCorrect) return h("span", { class: samePlace(moving, place) ? "written moving" : "written" }, points);
  const label = t("Correct {0}: {1}", placeLabel(game, place), points);
  return boxButton(model, { ...place, points, corrects: place }, { class: "written", "aria-label": label }, points);
}

/** @param {GameModel} model @param {Place} place @param {Place & {points: number}} moving */
function destinationCell(model, place, { points, ...corrects }) {
  if (place.seat !== corrects.seat) return null;
  const choice = { ...place, corrects, points: possiblePoints(model.game, place.box).includes(points) ? points : null };
  return boxButton(model, choice, { class: "option", "aria-label": t("Move to {0}", placeLabel(model.game, place)) }, "→");
}

/** @param {GameModel} model @param {Place} place @param {Api["Box"]} box @param {number | null} points null with real dice */
function optionCell(model, place, box, points) {
  const { game } = model;
  const name = placeLabel(game, place);
  const choice = { ...place, points };
  if (points === null) return boxButton(model, choice, { class: "option", "aria-label": name }, "+");
  const { bonus } = rulesetOf(game.ruleset);
  const { upper } = game.seats[place.seat].columns[place.column];
  const progress = bonus && box.section === "upper" && points > 0 && `${upper + points}/${bonus.threshold}`;
  const label = progress ? t("{0}: {1}, {2} towards the bonus", name, points, progress) : t("{0}: {1}", name, points);
  const content = [points, progress && [" ", h("small", {}, progress)]];
  return boxButton(model, choice, { class: points ? "option" : "option zero", "aria-label": label }, content);
}

/** @param {GameModel} model @param {Api["Box"]} box @param {Api["Seat"]} seat @param {number} column */
export function boxCell(model, box, seat, column) {
  const { game, moving } = model;
  const place = { seat: seat.seat, column, box: box.id };
  const { boxes } = seat.columns[column];
  if (box.id in boxes) return writtenCell(model, place, boxes[box.id]);
  if (moving) return destinationCell(model, place, moving);
  const options = isMyTurn(game) && game.turn?.seat === seat.seat ? game.turn.options : [];
  const option = options.find((other) => other.box === box.id && other.column === column);
  return option && optionCell(model, place, box, option.points);
}
