// The screen of one game.

import { isOrganiser, loadSeason } from "../league/common.js";
import { call } from "../lib/api.js";
import { h, joinWithDots, note } from "../lib/dom.js";
import { announce } from "../lib/feedback.js";
import { registerNudge } from "../lib/guests.js";
import { t } from "../lib/i18n.js";
import { part } from "../lib/parts.js";
import { gameTitle } from "../lib/rulesets.js";
import { otherActions } from "./actions.js";
import { chanceOfBest } from "./advice.js";
import { celebrate } from "./celebrations.js";
import { chatSection } from "./chat.js";
import { turnControls } from "./controls.js";
import { gameOverCard } from "./game-over.js";
import { throwKey } from "./held.js";
import { describeEntry, entriesOf, recentMoves } from "./history.js";
import { watchLayout } from "./layout.js";
import { leagueText } from "./lines.js";
import { GameModel } from "./model.js";
import { seatNotices } from "./notices.js";
import { scoreboard } from "./scoreboard.js";
import { isCreator } from "./seats.js";
import { seriesTable } from "./series.js";
import { sheet } from "./sheet.js";
import { isOverdue, statusText } from "./status.js";
import { waitingRoom } from "./waiting.js";

/** @param {Api["Game"]} game */
async function mayCancelSheet(game) {
  if (game.dice !== "real" || !game.season_id) return false;
  if (isCreator(game)) return true;
  // Someone who has left a private league still sees their game, but not its season.
  const season = await loadSeason(game.season_id).catch(() => null);
  return season !== null && isOrganiser(season.league);
}

/** @param {GameModel} model */
function screenReaderSummary({ game, events, verdict }) {
  const last = entriesOf(events).at(-1);
  if (game.turn?.dice.length) return `${statusText(game)}: ${game.turn.dice.join(", ")}`;
  return verdict || [last && describeEntry(game, last), statusText(game)].filter(Boolean).join(". ");
}

/**
 * Tells the server that the result has been looked at, which it has not in a hidden tab.
 * @param {GameModel} model
 * @param {AbortSignal} signal
 */
function markResultSeen(model, signal) {
  let seenVersion = 0;
  const mark = () => {
    const { id, unseen, version } = model.game;
    if (!unseen || document.hidden || signal.aborted || seenVersion === version) return;
    seenVersion = version;
    call("PUT /v1/games/{id}/seen", { id }).catch(() => {}); // at worst it stays among the new results
  };
  document.addEventListener("visibilitychange", mark, { signal });
  model.watch(mark);
}

/**
 * Scrolls the boxes that can be picked out from behind the dice, and out from above the screen.
 * @param {HTMLElement} screen
 */
function revealOptions(screen) {
  const boxes = [...screen.querySelectorAll(".option")].map((option) => option.getBoundingClientRect());
  const controls = screen.querySelector(".controls");
  if (!boxes.length || !controls || getComputedStyle(controls).position !== "sticky") return;
  const top = Math.min(...boxes.map((box) => box.top));
  const hidden = Math.max(...boxes.map((box) => box.bottom)) + 4 - (innerHeight - controls.clientHeight);
  scrollBy(0, Math.min(top, Math.max(0, hidden)));
}

/**
 * Tumbles the dice that were just thrown, and brings into view what the player needs next.
 * @param {GameModel} model
 * @param {HTMLElement} screen
 */
function followThrows(model, screen) {
  let { status } = model.game;
  let lastThrow = "";
  model.watch((game) => {
    const isChatting = Boolean(document.activeElement?.matches(".chat input"));
    if (game.status !== status && !isChatting) scrollTo(0, 0);
    status = game.status;
    if (throwKey(game) === lastThrow) return;
    lastThrow = throwKey(game);
    if (game.turn?.dice.length) {
      for (const thrown of screen.querySelectorAll(".dice [aria-pressed=false]")) thrown.classList.add("tumbling");
    }
    if (!isChatting) requestAnimationFrame(() => revealOptions(screen));
  });
}

/** @param {GameModel} model */
function topOfScreen(model) {
  const { game } = model;
  return [seatNotices(model), game.status === "waiting" ? waitingRoom(model) : !game.turn && gameOverCard(model)];
}

/** @type {Page} */
export default async function gameScreen({ params: [id], signal }) {
  const model = new GameModel(await call("GET /v1/games/{id}", { id }));
  [model.mayCancelSheet] = await Promise.all([mayCancelSheet(model.game), model.loadSurroundings(model.game)]);
  signal.throwIfAborted();
  const { league, series } = model.game;
  const context = joinWithDots([leagueText(league), series && t("Game {0} of 3", series.game_number)]);
  const extras = () =>
    model.game.starter !== null && [chanceOfBest(model), recentMoves(model), seriesTable(model.game), otherActions(model)];
  // In the order of a turn, for the keyboard: the dice come before the sheet. The styles put them under it.
  const screen = h(
    "div",
    { class: "game" },
    h("div", { class: "title" }, h("h1", {}, gameTitle(model.game)), context && note(context)),
    part(model, () => topOfScreen(model), h("div", { class: "top stack" })),
    part(model, () => scoreboard(model), h("div", { class: "scoreboard", role: "group", "aria-label": t("Players") })),
    part(model, () => turnControls(model), h("section", { class: "controls", "aria-label": t("Dice") })),
    part(model, () => sheet(model), h("section", { class: "sheet", "aria-label": t("Scoresheet") })),
    h("div", { class: "extras stack" }, part(model, extras), chatSection(model), registerNudge()),
  );
  model.watch(() => announce(screenReaderSummary(model)));
  followThrows(model, screen);
  markResultSeen(model, signal);
  celebrate(model);
  watchLayout(() => model.notify(), signal);
  model.follow({ stream: model.stream(), isOverdue });
  return screen;
}
