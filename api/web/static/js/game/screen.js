// The screen of one game. It renders again whenever its GameModel changes.

import { loadSeason } from "../league/common.js";
import { call } from "../lib/api.js";
import { h, note, replace } from "../lib/dom.js";
import { announce, errorMessage, toast } from "../lib/feedback.js";
import { formatDate, t } from "../lib/i18n.js";
import { gameTitle } from "../lib/rulesets.js";
import { followMyGames } from "../lib/stream.js";
import { otherActions } from "./actions.js";
import { turnControls } from "./controls.js";
import { gameOverCard } from "./game-over.js";
import { describeScore, recentMoves } from "./history.js";
import { GameModel } from "./model.js";
import { dueAt, isCreator, leagueText, nameOf, statusText, timeLeft } from "./seats.js";
import { sheet } from "./sheet.js";
import { waitingRoom } from "./waiting.js";

/** @param {GameModel} model */
function screenReaderSummary({ game, events }) {
  const last = events.findLast(({ type }) => type === "scored");
  return game.turn?.dice.length
    ? `${statusText(game)}: ${game.turn.dice.join(", ")}`
    : [last && describeScore(game, last), statusText(game)].filter(Boolean).join(". ");
}

/** @param {Api["Game"]} game */
const vacationNotes = (game) =>
  game.seats.map(
    (seat) => seat.vacation_until && note(t("{0} is on vacation until {1}.", nameOf(seat), formatDate(seat.vacation_until))),
  );

/** @param {HTMLElement} scroller */
function scrollToCurrentSeat(scroller) {
  const current = scroller.querySelector("thead .current");
  if (current instanceof HTMLElement) scroller.scrollLeft = current.offsetLeft + current.offsetWidth - scroller.clientWidth;
}

/** @param {Api["Game"]} game */
async function mayCancelSheet(game) {
  if (game.dice !== "real" || !game.season_id) return false;
  if (isCreator(game)) return true;
  // Someone who has left a private league still sees their game, but not its season.
  const season = await loadSeason(game.season_id).catch(() => null);
  return Boolean(season?.organiser);
}

/** @type {Page} */
export default async function gameScreen({ parts: [id], signal }) {
  const model = new GameModel(await call("GET /v1/games/{id}", { id }));
  model.mayCancelSheet = await mayCancelSheet(model.game);
  const topArea = h("div", { class: "top" });
  const sheetArea = h("div", { class: "sheet scroller", role: "group", "aria-label": t("Scoresheet"), tabindex: 0 });
  const controlsArea = h("section", { class: "controls", "aria-label": t("Dice") });
  const extrasArea = h("div", { class: "extras" });
  let renderedGame = model.game;
  let lastAnnouncement = "";
  let seenVersion = 0;
  // A result that arrives in a hidden tab has not been looked at.
  const markSeen = () => {
    if (!model.game.unseen || document.hidden || signal.aborted || seenVersion === model.game.version) return;
    seenVersion = model.game.version;
    call("PUT /v1/games/{id}/seen", { id }).catch(() => {}); // at worst it stays among the new results
  };

  model.onChange = () => {
    const { game } = model;
    const started = game.starter !== null;
    replace(topArea, [
      game.league && note(leagueText(game.league)),
      vacationNotes(game),
      game.status === "waiting" ? waitingRoom(model) : !game.turn && gameOverCard(model),
    ]);
    replace(sheetArea, started && sheet(model));
    replace(controlsArea, turnControls(model));
    replace(extrasArea, started && [recentMoves(model), otherActions(model)]);
    if (game.turn?.seat !== renderedGame.turn?.seat) scrollToCurrentSeat(sheetArea);
    if (game.status !== renderedGame.status) scrollTo(0, 0);
    const summary = screenReaderSummary(model);
    if (summary !== lastAnnouncement) announce(summary);
    lastAnnouncement = summary;
    renderedGame = game;
    model.justThrown = false;
    markSeen();
  };
  document.addEventListener("visibilitychange", markSeen, { signal });
  model.justThrown = model.game.turn?.number === 1;
  model.onChange();
  requestAnimationFrame(() => scrollToCurrentSeat(sheetArea));
  // A finished game has no more events, so a rematch offer is noticed through the stream of the player's games.
  const watchForRematch = async () => {
    if (!signal.aborted && model.game.seats.length > 1) await followMyGames(signal, () => model.reload()).catch(() => {});
  };
  model.follow(signal).then(watchForRematch, (error) => {
    if (!signal.aborted) toast(errorMessage(error));
  });

  const countdownTimer = setInterval(() => {
    const clock = document.getElementById("deadline");
    const deadline = dueAt(model.game);
    if (clock && deadline) clock.textContent = timeLeft(deadline);
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(countdownTimer));
  return h("div", { class: "game" }, h("h1", {}, gameTitle(model.game)), topArea, sheetArea, controlsArea, extrasArea);
}
