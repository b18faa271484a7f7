// The home screen: a button that starts a solo game, the player's open games and new results, quick match and the lobby.

import { die } from "../game/dice.js";
import { gameLine, leagueText, timeLeft } from "../game/seats.js";
import { GameModel } from "../game/model.js";
import { call, ensureSignedIn } from "../lib/api.js";
import { card, h, link, list, navigate, note, replace, row } from "../lib/dom.js";
import { button, fields, form, select } from "../lib/forms.js";
import { formatDuration, t } from "../lib/i18n.js";
import { gameTitle, rulesets, rulesFields } from "../lib/rulesets.js";
import { followMyGames } from "../lib/stream.js";

async function startSoloGame() {
  await ensureSignedIn();
  const model = new GameModel(await call("POST /v1/games", {}, { ruleset: rulesets[0].id }));
  await model.roll();
  navigate(`/games/${model.game.id}`);
}

/** @param {Record<string, string>} values */
async function quickMatch({ ruleset, variant, speed }) {
  await ensureSignedIn();
  const game = await call("POST /v1/quick-match", {}, { ruleset, variant, speed: /** @type {Api["Speed"]} */ (speed) });
  navigate(`/games/${game.id}`);
}

/** @type {[Api["Speed"], string][]} */
const speeds = [
  ["minute", formatDuration(60)],
  ["day", formatDuration(86400)],
  ["three_days", formatDuration(3 * 86400)],
];

/** @param {Api["Challenge"]} round */
const challengeRoundLine = (round) =>
  link(
    `/challenges/${round.id}`,
    [
      h("span", {}, h("strong", {}, gameTitle(round)), h("small", {}, leagueText(round.league))),
      h("span", { class: "aside" }, t("Your round to play"), h("small", {}, timeLeft(round.closes_at))),
    ],
    "line",
  );

/** @param {Api["MyHome"]} mine */
function myGames(mine) {
  if (!mine) return null;
  const { turns, unseen, waiting_for_others: others } = mine;
  const waitingForMe = [...turns.challenges.map(challengeRoundLine), ...turns.items.map(gameLine)];
  return [
    card(t("Your turn"), list(waitingForMe, t("Nothing waits for you.")), row(link("/games", t("All my games")))),
    unseen.items.length > 0 && card(t("New results"), list(unseen.items.map(gameLine))),
    others.items.length > 0 && card(t("Waiting for others"), list(others.items.map(gameLine))),
  ];
}

/** @type {Page} */
export default async function home({ signal }) {
  const first = await call("GET /v1/home", {});
  const { lobby } = first;
  const mine = h("div", { class: "stack" }, myGames(first.mine));
  let renderedText = mine.textContent;
  const reloadMine = async () => {
    const fresh = h("div", {}, myGames((await call("GET /v1/home", {})).mine));
    if (fresh.textContent !== renderedText) replace(mine, [...fresh.childNodes]);
    renderedText = mine.textContent;
  };
  followMyGames(signal, reloadMine, first.mine).catch(() => {}); // the session has ended; the user's next action will report it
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
          form(
            t("Find an opponent"),
            quickMatch,
            fields(rulesFields(), select(t("Time for a turn"), "speed", speeds, "three_days")),
          ),
        ),
        card(t("Lobby"), list(lobby.items.map(gameLine), t("No public game has an open seat."))),
      ),
    ),
  ];
}
