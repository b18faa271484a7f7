// The home screen: a button that starts a solo game, the player's open games, quick match and the lobby.

import { die } from "../game/dice.js";
import { gameLine, isMyTurn, mySeat } from "../game/seats.js";
import { GameModel } from "../game/model.js";
import { call, ensureSignedIn } from "../lib/api.js";
import { card, h, link, list, navigate, note, replace, row } from "../lib/dom.js";
import { button, fields, form } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { rulesets, rulesFields } from "../lib/rulesets.js";
import { signedInPlayer } from "../lib/storage.js";
import { followMyGames } from "../lib/stream.js";

async function startSoloGame() {
  await ensureSignedIn();
  const model = new GameModel(await call("POST /v1/games", {}, { ruleset: rulesets[0].id }));
  await model.roll();
  navigate(`/games/${model.game.id}`);
}

/** @param {Record<string, string>} values */
async function quickMatch({ ruleset, variant }) {
  await ensureSignedIn();
  const game = await call("POST /v1/quick-match", {}, { ruleset, variant });
  navigate(`/games/${game.id}`);
}

async function myGames() {
  const [turns, active, waiting] = await Promise.all([
    call("GET /v1/me/turns", {}),
    call("GET /v1/games", { status: "active" }),
    call("GET /v1/games", { status: "waiting" }),
  ]);
  const others = [...active.items, ...waiting.items].filter((game) => !isMyTurn(game) && mySeat(game)?.state !== "invited");
  return [
    card(t("Your turn"), list(turns.items.map(gameLine), t("Nothing waits for you.")), row(link("/games", t("All my games")))),
    others.length > 0 && card(t("Waiting for others"), list(others.map(gameLine))),
  ];
}

/** @type {Page} */
export default async function home({ signal }) {
  const lobby = await call("GET /v1/lobby", {});
  const mine = h("div", { class: "stack" }, signedInPlayer() && (await myGames()));
  let renderedText = mine.textContent;
  followMyGames(signal, async () => {
    const fresh = h("div", {}, await myGames());
    if (fresh.textContent !== renderedText) replace(mine, [...fresh.childNodes]);
    renderedText = mine.textContent;
  }).catch(() => {}); // the session has ended; the user's next action will report it
  return [
    h(
      "section",
      { class: "hero" },
      h("div", { class: "dice" }, [5, 1, 6, 3, 4].map(die)),
      h("h1", {}, t("Five dice, three throws, one box.")),
      row(
        button(t("Throw the dice"), startSoloGame, { class: "primary" }),
        link("/new", t("New game…"), "button"),
        link("/rules", t("Rules"), "button"),
      ),
    ),
    h(
      "div",
      { class: "columns" },
      mine,
      h(
        "div",
        { class: "stack" },
        card(
          t("Quick match"),
          note(t("Play whoever is waiting for the same game.")),
          form(t("Find an opponent"), quickMatch, fields(rulesFields())),
        ),
        card(t("Lobby"), list(lobby.items.map(gameLine), t("No public game has an open seat."))),
      ),
    ),
  ];
}
