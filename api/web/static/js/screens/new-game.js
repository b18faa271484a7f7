// Setting up a game or a series.

import { botNames } from "../game/seats.js";
import { call } from "../lib/api.js";
import { card, h, note, row, stack } from "../lib/dom.js";
import { button, checkbox, collapsible, fields, fillFields, form, input, select, showField, valuesOf } from "../lib/forms.js";
import { ensureNamed, ensureSignedIn, needsName } from "../lib/guests.js";
import { formatDuration, t } from "../lib/i18n.js";
import { matchField, rulesFields } from "../lib/rulesets.js";
import { navigate } from "../lib/screen.js";
import { readStored, writeStored } from "../lib/storage.js";

const maxOthers = 7;

/** @param {string} kind @param {string} text @returns {Api["NewSeat"]} */
function seatOf(kind, text) {
  if (kind === "username") return { username: text };
  if (kind === "name") return { name: text };
  return kind === "open" ? { open: true } : { bot: /** @type {Api["BotLevel"]} */ (kind) };
}

const seatKinds = [
  ["open", t("Whoever has the link")],
  ["username", t("A player, by username")],
  ["name", t("Someone beside me")],
  ...Object.entries(botNames),
];

/**
 * An opponent's row. It is `suggested` if the form put it there and the person has not touched it.
 * @typedef {{kind: string, text?: string, suggested?: boolean}} Opponent
 */

/** @param {boolean} realDice @returns {Opponent[]} */
function suggestedOpponents(realDice) {
  if (!realDice) return [{ kind: "open", suggested: true }];
  return (readStored("realDiceNames") ?? [""]).map((text) => ({ kind: "name", text, suggested: true }));
}

/** @param {() => void} onRemoved @param {Opponent} opponent */
function seatFields(onRemoved, { kind, text, suggested }) {
  const remove = () => {
    element.remove();
    onRemoved();
  };
  /** @type {HTMLElement} */
  const element = h(
    "div",
    { class: "fields seat", "data-suggested": suggested, oninput: () => element.removeAttribute("data-suggested") },
    select(t("Opponent"), "kind", seatKinds, kind),
    input(t("Name"), "who", { value: text, maxlength: 64, autocomplete: "off" }),
    button(t("Remove"), remove),
  );
  return element;
}

/**
 * Bots need the server's dice, and only some kinds of seat have a name to type.
 * @param {Element} seat
 * @param {boolean} realDice
 */
function adaptSeat(seat, realDice) {
  const kind = /** @type {HTMLSelectElement} */ (seat.querySelector("select"));
  const name = /** @type {HTMLElement} */ (seat.children[1]);
  if (realDice && kind.value in botNames) kind.value = "name";
  for (const option of kind.options) option.disabled = realDice && option.value in botNames;
  name.hidden = kind.value !== "name" && kind.value !== "username";
  name.children[0].textContent = kind.value === "username" ? t("Username") : t("Name");
  name.children[1].toggleAttribute("required", !name.hidden);
}

/** @param {HTMLFormElement} element */
function opponentsIn(element) {
  const formData = new FormData(element);
  return [...element.querySelectorAll(".seat")].map((seat, i) => ({
    kind: String(formData.getAll("kind")[i]),
    text: String(formData.getAll("who")[i]),
    suggested: seat.hasAttribute("data-suggested"),
  }));
}

/** @param {Record<string, string>} values @param {HTMLFormElement} element */
async function create(values, element) {
  const others = opponentsIn(element).map(({ kind, text }) => seatOf(kind, text));
  const names = others.flatMap(({ name }) => name ?? []);
  if (values.dice === "real" && names.length) writeStored("realDiceNames", names);
  const meetsOthers = values.public || others.some((seat) => seat.open || seat.username);
  await (meetsOthers && !values.me ? ensureNamed() : ensureSignedIn(values.me || undefined));
  /** @type {Api["NewGame"]} */
  const settings = {
    ruleset: values.ruleset,
    variant: values.variant,
    seats: [{ player_id: "me" }, ...others],
    dice: values.dice === "real" ? "real" : "server",
    visibility: values.public ? "public" : "private",
    hints: Boolean(values.hints),
    ranked: Boolean(values.ranked),
    turn_seconds: Number(values.turn_seconds) || undefined,
    no_deadline: values.turn_seconds === "none",
    on_timeout: values.forfeit ? "forfeit" : "autoplay",
    house_rules: {
      zero_only_when_forced: Boolean(values.strict),
      series_starter: values.previous ? "previous_game" : "running_total",
    },
  };
  if (values.match === "series") {
    const series = await call("POST /v1/series", {}, settings);
    navigate(`/games/${series.current_game_id}`);
  } else {
    const game = await call("POST /v1/games", {}, settings);
    navigate(`/games/${game.id}`);
  }
}

/** The rarer settings, and a function that leaves only those that go with the rest. */
function moreOptions() {
  const turnTimes = [60, 300, 3600, 86400, 259200, 1209600].map((seconds) => [seconds, formatDuration(seconds)]);
  const turnTime = select(t("Time for a turn"), "turn_seconds", [["", t("Default")], ...turnTimes, ["none", t("No deadline")]]);
  const ranked = checkbox(t("Ranked, if it can be"), "ranked", true);
  const hints = checkbox(t("Hints (unranked)"), "hints");
  const forfeit = checkbox(t("A missed turn forfeits"), "forfeit");
  const seriesStarter = checkbox(t("In a series, the winner of the last game starts"), "previous");
  const element = collapsible(
    t("More options"),
    fields(turnTime),
    ranked,
    checkbox(t("Public: anyone may watch or take an open seat"), "public"),
    hints,
    forfeit,
    checkbox(t("A zero only when no box would score"), "strict"),
    seriesStarter,
  );
  /** @param {Record<string, string>} values */
  const adaptTo = ({ dice, match, turn_seconds }) => {
    for (const field of [turnTime, ranked, hints]) showField(field, dice !== "real");
    showField(forfeit, dice !== "real" && turn_seconds !== "none");
    showField(seriesStarter, match === "series");
  };
  return { element, adaptTo };
}

/** @type {Page} */
export default async function newGame({ query, signal }) {
  const diceModes = [
    ["server", t("On screen")],
    ["real", t("Real dice")],
  ];
  const diceField = select(t("Dice"), "dice", diceModes, query.get("dice"), { onchange: followDice });
  const seats = stack();
  const options = moreOptions();
  const realDiceNote = note(
    t("You keep the score for everyone."),
    " ",
    t("With real dice there are no bots, hints or deadlines, and the game is not ranked."),
  );
  const addButton = button(t("Add a player"), addSeat);
  const element = form(
    t("Start"),
    create,
    card(t("Game"), fields(rulesFields(), matchField(), diceField), realDiceNote),
    card(
      t("Players"),
      needsName() && input(t("Your name"), "me", { maxlength: 64, autocomplete: "nickname" }),
      seats,
      row(addButton),
    ),
    options.element,
  );

  function adapt() {
    const values = valuesOf(element);
    realDiceNote.hidden = values.dice !== "real";
    addButton.hidden = seats.children.length >= maxOthers;
    for (const seat of seats.children) adaptSeat(seat, values.dice === "real");
    options.adaptTo(values);
    if (!signal.aborted) history.replaceState({ values, opponents: opponentsIn(element) }, ""); // for Back and a reload
  }

  function addSeat() {
    seats.append(seatFields(adapt, { kind: "name" }));
    adapt();
  }

  /** @param {Opponent[]} opponents */
  function showOpponents(opponents) {
    seats.replaceChildren(...opponents.map((opponent) => seatFields(adapt, opponent)));
  }

  /** The rows that the person has not touched follow the choice of dice. */
  function followDice() {
    const realDice = valuesOf(element).dice === "real";
    const rows = opponentsIn(element);
    const kind = realDice ? "name" : "open";
    if (rows.length && rows.every(({ suggested }) => suggested)) showOpponents(suggestedOpponents(realDice));
    else showOpponents(rows.map((opponent) => (opponent.suggested && !opponent.text ? { ...opponent, kind } : opponent)));
  }

  element.addEventListener("change", adapt);
  const invited = query.get("username");
  const { values, opponents } = history.state ?? {};
  if (values) fillFields(element, { ...values, ranked: values.dice === "real" ? "on" : (values.ranked ?? "") });
  showOpponents(
    opponents ?? (invited ? [{ kind: "username", text: invited }] : suggestedOpponents(query.get("dice") === "real")),
  );
  adapt();
  return [h("h1", {}, t("New game")), element];
}
