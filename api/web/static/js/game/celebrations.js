// The moments worth a cheer: five alike, a bonus, a win and a personal best.

/** @import { Watched } from "../lib/parts.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { isMyTurn, mySeat, playsFor } from "./seats.js";
import { isMyWin, statusText } from "./status.js";

const cheerMs = 2200;
const confettiPieces = 36;

/** @param {number} index */
function confetti(index) {
  const piece = h("i", {});
  piece.style.setProperty("--angle", `${(360 * index) / confettiPieces}deg`);
  piece.style.setProperty("--distance", `${7 + 9 * Math.random()}rem`);
  return piece;
}

/**
 * Shows a few words over the screen, for a moment. Taps go through them.
 * @param {string[]} lines
 */
function cheer(lines) {
  const pieces = Array.from({ length: confettiPieces }, (_, index) => confetti(index));
  const words = h(
    "div",
    {},
    lines.map((line) => h("p", {}, line)),
  );
  const element = h("div", { class: "cheer", "aria-hidden": "true" }, pieces, words);
  document.querySelector(".cheer")?.remove();
  document.body.append(element);
  setTimeout(() => element.remove(), cheerMs);
}

/** @param {Api["Game"]} game */
const resultCheers = (game) => [
  isMyWin(game) && !game.next_game_id && statusText(game),
  mySeat(game)?.personal_best?.previous && t("A personal best!"),
];

/** @param {Api["Game"]} before @param {Api["Game"]} game */
function moveCheers(before, game) {
  const dice = game.turn?.dice ?? [];
  const isFiveAlike = (/** @type {number[]} */ faces) => new Set(faces).size === 1;
  const bonuses = game.seats
    .filter((seat) => playsFor(game, seat))
    .flatMap(({ seat, columns }) => columns.filter(({ bonus }, c) => bonus > before.seats[seat].columns[c]?.bonus));
  return [
    isMyTurn(game) && isFiveAlike(dice) && !isFiveAlike(before.turn?.dice ?? []) && t("Five alike!"),
    bonuses.length > 0 && t("Bonus! +{0}", bonuses[0].bonus),
  ];
}

/**
 * Cheers what happens from now on, and a result that the player has not seen yet.
 * @param {Watched<Api["Game"]>} source
 */
export function celebrate(source) {
  let before = source.value;
  let resultIsNew = before.unseen || before.status !== "finished";
  source.watch((game) => {
    const showsResult = resultIsNew && game.status === "finished";
    const lines = [...(showsResult ? resultCheers(game) : []), ...moveCheers(before, game)].filter(
      (line) => typeof line === "string",
    );
    if (showsResult) resultIsNew = false;
    if (lines.length) cheer(lines);
    before = game;
  });
}
