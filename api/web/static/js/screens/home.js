// The home screen: a button that starts a solo game, the player's open games and new results, quick match and the lobby.

import { die } from "../game/dice.js";
import { challengeRoundLine, gameLine, line } from "../game/lines.js";
import { seedForThrow } from "../game/seed.js";
import { isOverdue } from "../game/status.js";
import { byeLine, scheduledLine, tableLine } from "../league/my-nights.js";
import { call } from "../lib/api.js";
import { card, columns, h, link, list, note, row, stack } from "../lib/dom.js";
import { button, fields, form, select } from "../lib/forms.js";
import { ensureNamed, ensureSignedIn, playerName, registerNudge, signInLink } from "../lib/guests.js";
import { formatDuration, formatList, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { rulesets, rulesFields } from "../lib/rulesets.js";
import { navigate } from "../lib/screen.js";
import { myGamesStream } from "../lib/stream.js";

async function startSoloGame() {
  await ensureSignedIn();
  const game = await call("POST /v1/games", {}, { ruleset: rulesets[0].id });
  await call("POST /v1/games/{id}/rolls", { id: game.id }, { version: game.version, client_seed: seedForThrow(game) });
  navigate(`/games/${game.id}`);
}

/** @param {Record<string, string>} values */
async function quickMatch({ ruleset, variant, speed }) {
  await ensureNamed();
  const game = await call("POST /v1/quick-match", {}, { ruleset, variant, speed: /** @type {Api["Speed"]} */ (speed) });
  navigate(`/games/${game.id}`);
}

/** @type {[Api["Speed"], string][]} */
const speeds = [
  ["minute", formatDuration(60)],
  ["day", formatDuration(86400)],
  ["three_days", formatDuration(3 * 86400)],
];

const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** @param {Api["UnreadChat"]} chat */
const unreadLine = ({ game_id, names, unread }) =>
  line(`/games/${game_id}?chat`, formatList(names.map(playerName)), [], unread, null);

/** @param {Live<Api["Home"]>} home */
function myGames(home) {
  const { mine } = home.value;
  if (!mine)
    return isInstalled() && note(t("Played in your browser before? Register there, and sign in here."), " ", signInLink());
  const { turns, tables, unseen, waiting_for_others: others } = mine;
  const places = [...tables.tables.map(tableLine), ...tables.byes.map(byeLine)];
  const waitingForMe = [...turns.challenges.map(challengeRoundLine), ...turns.items.map(gameLine)];
  const hasGames = [places, waitingForMe, unseen.items, others.items].some((lines) => lines.length);
  return [
    places.length > 0 && card(t("Your tables"), list(places)),
    tables.scheduled.length > 0 && card(t("Will you come?"), list(tables.scheduled.map((round) => scheduledLine(round, home)))),
    card(t("Your turn"), list(waitingForMe, t("Nothing waits for you.")), row(link("/games", t("All my games")))),
    mine.unread.chats.length > 0 && card(t("New messages"), list(mine.unread.chats.map(unreadLine))),
    hasGames && registerNudge(),
    unseen.items.length > 0 && card(t("New results"), list(unseen.items.map(gameLine))),
    others.items.length > 0 && card(t("Waiting for others"), list(others.items.map(gameLine))),
  ];
}

/** @param {Api["MyHome"]} mine */
function hero(mine) {
  // What waits for the player comes before the welcome.
  const compact =
    mine &&
    [mine.turns.items, mine.turns.challenges, ...Object.values(mine.tables), mine.unseen.items].some((items) => items.length);
  return h(
    "section",
    { class: compact ? "hero compact" : "hero" },
    h("div", { class: "dice" }, [5, 1, 6, 3, 4].map(die)),
    h("h1", {}, t("Five dice, three throws, one box.")),
    row(
      button(t("Throw the dice"), startSoloGame, { class: "primary" }),
      link("/new", t("New game…"), "button"),
      link("/new?dice=real", t("Keep score"), "button"),
      link("/rules", t("Rules"), "button"),
    ),
  );
}

const quickMatchCard = () =>
  card(
    t("Quick match"),
    note(t("Play whoever is waiting for the same game.")),
    form(t("Find an opponent"), quickMatch, fields(rulesFields(), select(t("Time for a turn"), "speed", speeds, "three_days"))),
  );

/**
 * The stream tells of games only, so draws and reports on a club night are asked for more often.
 * @param {Api["Home"]} home
 */
const refreshSeconds = ({ mine }) => (Object.values(mine?.tables ?? {}).some((items) => items.length) ? 15 : 60);

/** @type {Page} */
export default async function homeScreen() {
  const home = await Live.load(() => call("GET /v1/home", {}));
  home.follow({
    seconds: refreshSeconds,
    stream: myGamesStream(home, home.value.mine),
    isOverdue: ({ mine }) => !!mine?.turns.items.some((game) => isOverdue(game)),
  });
  const lobby = part(home, ({ lobby }) =>
    card(t("Lobby"), list(lobby.items.map(gameLine), t("No public game has an open seat."))),
  );
  return [
    hero(home.value.mine),
    columns(
      part(home, () => myGames(home)),
      stack(quickMatchCard(), lobby),
    ),
  ];
}
