// The screen of one game: it draws the table again whenever that changes.

import { call } from "../lib/api.js";
import { h, replace } from "../lib/dom.js";
import { announce, explain, toast } from "../lib/feedback.js";
import { t } from "../lib/i18n.js";
import { title } from "../lib/rulesets.js";
import { followMyGames } from "../lib/stream.js";
import { otherActions } from "./actions.js";
import { tray } from "./controls.js";
import { ending } from "./game-over.js";
import { latest, told } from "./history.js";
import { GameModel } from "./model.js";
import { status, timeLeft } from "./seats.js";
import { sheet } from "./sheet.js";
import { waitingRoom } from "./waiting.js";

/** @param {GameModel} model */
function narrate({ game, events }) {
  const last = events.findLast(({ type }) => type === "scored");
  return game.turn?.dice.length
    ? `${status(game)}: ${game.turn.dice.join(", ")}`
    : [last && told(game, last), status(game)].filter(Boolean).join(". ");
}

/** @param {HTMLElement} scroller */
function showCurrentSeat(scroller) {
  const current = scroller.querySelector("thead .current");
  if (current instanceof HTMLElement) scroller.scrollLeft = current.offsetLeft + current.offsetWidth - scroller.clientWidth;
}

/** @type {Page} */
export default async function gameScreen({ parts: [id], signal }) {
  const model = new GameModel(await call("GET /v1/games/{id}", { id }));
  await model.accept(model.game);
  const top = h("div", { class: "top" });
  const paper = h("div", { class: "sheet scroller", role: "group", "aria-label": t("Scoresheet"), tabindex: 0 });
  const felt = h("section", { class: "tray", "aria-label": t("Dice") });
  const rest = h("div", { class: "rest" });
  let shown = model.game;
  let said = "";

  model.onChange = () => {
    const { game } = model;
    const started = game.starter !== null;
    replace(top, game.status === "waiting" ? waitingRoom(model) : !game.turn && ending(model));
    replace(paper, started && sheet(model));
    replace(felt, tray(model));
    replace(rest, started && [latest(model), otherActions(model)]);
    if (game.turn?.seat !== shown.turn?.seat) showCurrentSeat(paper);
    if (game.status !== shown.status) scrollTo(0, 0);
    if (said !== narrate(model)) announce((said = narrate(model)));
    [shown, model.thrown] = [game, false];
  };
  model.thrown = model.game.turn?.number === 1;
  model.onChange();
  requestAnimationFrame(() => showCurrentSeat(paper));
  // After the end, an offer of a rematch shows as a change among the player's games.
  const awaitRematch = async () => {
    if (!signal.aborted && model.game.seats.length > 1) await followMyGames(signal, () => model.reload()).catch(() => {});
  };
  model.follow(signal).then(awaitRematch, (error) => signal.aborted || toast(explain(error)));

  const ticking = setInterval(() => {
    const [clock, deadline] = [document.getElementById("deadline"), model.game.turn?.deadline];
    if (clock && deadline) clock.textContent = timeLeft(deadline);
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(ticking));
  return h("div", { class: "game" }, h("h1", {}, title(model.game)), top, paper, felt, rest);
}
