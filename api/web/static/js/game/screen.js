// The screen of one game: it draws the table again whenever that changes.

import { call } from "../lib/api.js";
import { h, replace } from "../lib/dom.js";
import { announce, explain, toast } from "../lib/feedback.js";
import { t } from "../lib/i18n.js";
import { title } from "../lib/rulesets.js";
import { followMyGames } from "../lib/stream.js";
import { ending } from "./ending.js";
import { status, timeLeft } from "./seats.js";
import { sheet } from "./sheet.js";
import { latest, otherActions, told } from "./story.js";
import { Table } from "./table.js";
import { tray } from "./tray.js";
import { waitingRoom } from "./waiting.js";

/** @param {Table} table */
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
  const table = new Table(await call("GET /v1/games/{id}", { id }));
  await table.accept(table.game);
  const top = h("div", { class: "top" });
  const paper = h("div", { class: "sheet scroller", role: "group", "aria-label": t("Scoresheet"), tabindex: 0 });
  const felt = h("section", { class: "tray", "aria-label": t("Dice") });
  const rest = h("div", { class: "rest" });
  let shown = table.game;
  let said = "";

  table.onChange = () => {
    const { game } = table;
    const started = game.starter !== null;
    replace(top, game.status === "waiting" ? waitingRoom(table) : !game.turn && ending(table));
    replace(paper, started && sheet(table));
    replace(felt, tray(table));
    replace(rest, started && [latest(table), otherActions(table)]);
    if (game.turn?.seat !== shown.turn?.seat) showCurrentSeat(paper);
    if (game.status !== shown.status) scrollTo(0, 0);
    if (said !== narrate(table)) announce((said = narrate(table)));
    [shown, table.thrown] = [game, false];
  };
  table.thrown = table.game.turn?.number === 1;
  table.onChange();
  requestAnimationFrame(() => showCurrentSeat(paper));
  // After the end, an offer of a rematch shows as a change among the player's games.
  const awaitRematch = async () => {
    if (!signal.aborted && table.game.seats.length > 1) await followMyGames(signal, () => table.reload()).catch(() => {});
  };
  table.follow(signal).then(awaitRematch, (error) => signal.aborted || toast(explain(error)));

  const ticking = setInterval(() => {
    const [clock, deadline] = [document.getElementById("deadline"), table.game.turn?.deadline];
    if (clock && deadline) clock.textContent = timeLeft(deadline);
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(ticking));
  return h("div", { class: "game" }, h("h1", {}, title(table.game)), top, paper, felt, rest);
}
