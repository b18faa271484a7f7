// Setting up a game or a series.

import { botNames } from "../game/seats.js";
import { call, ensureSignedIn } from "../lib/api.js";
import { card, h, navigate, row } from "../lib/dom.js";
import { button, checkbox, collapsible, fields, form, input, select, valueOf } from "../lib/forms.js";
import { formatDuration, t } from "../lib/i18n.js";
import { matchField, rulesFields } from "../lib/rulesets.js";
import { signedInPlayer } from "../lib/storage.js";

const maxOthers = 7;

/** @param {string} kind @param {string} text @returns {Api["NewSeat"]} */
function seatOf(kind, text) {
  if (kind === "username") return { username: text };
  if (kind === "name") return { name: text };
  return kind === "open" ? { open: true } : { bot: /** @type {Api["BotLevel"]} */ (kind) };
}

/** @param {string} kind @param {string} [text] */
function seatFields(kind, text) {
  const name = input(t("Name"), "who", { value: text, maxlength: 64, autocomplete: "off" });
  const updateNameField = (/** @type {string} */ chosen) => {
    name.hidden = chosen !== "name" && chosen !== "username";
    /** @type {HTMLInputElement} */ (name.lastChild).required = !name.hidden;
    /** @type {HTMLElement} */ (name.firstChild).textContent = chosen === "username" ? t("Username") : t("Name");
  };
  const kinds = [
    ["open", t("Whoever has the link")],
    ["username", t("A player, by username")],
    ["name", t("Someone beside me")],
    ...Object.entries(botNames),
  ];
  /** @type {HTMLElement} */
  const element = h(
    "div",
    { class: "fields seat" },
    select(t("Opponent"), "kind", kinds, kind, { onchange: (event) => updateNameField(valueOf(event)) }),
    name,
    button(t("Remove"), () => element.remove()),
  );
  updateNameField(kind);
  return element;
}

/** @param {Record<string, string>} values @param {FormData} formData */
async function create(values, formData) {
  await ensureSignedIn(values.me);
  const others = formData.getAll("kind").map((kind, i) => seatOf(String(kind), String(formData.getAll("who")[i])));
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

/** @type {Page} */
export default async function newGame({ query }) {
  const invited = query.get("username");
  const seats = h("div", { class: "stack" }, invited ? seatFields("username", invited) : seatFields("open"));
  const addSeat = () => {
    if (seats.children.length < maxOthers) seats.append(seatFields("name"));
  };
  const turnTimes = [60, 300, 3600, 86400, 259200, 1209600].map((seconds) => [seconds, formatDuration(seconds)]);
  return [
    h("h1", {}, t("New game")),
    form(
      t("Start"),
      create,
      card(
        t("Game"),
        fields(
          rulesFields(),
          matchField(),
          select(t("Dice"), "dice", [
            ["server", t("On screen")],
            ["real", t("Real: I keep the score")],
          ]),
        ),
      ),
      card(
        t("Players"),
        !signedInPlayer() && input(t("Your name"), "me", { maxlength: 64, autocomplete: "nickname" }),
        seats,
        row(button(t("Add a player"), addSeat)),
      ),
      collapsible(
        t("More options"),
        fields(select(t("Time for a turn"), "turn_seconds", [["", t("Default")], ...turnTimes, ["none", t("No deadline")]])),
        checkbox(t("Ranked, if it can be"), "ranked", true),
        checkbox(t("Public: anyone may watch or take an open seat"), "public"),
        checkbox(t("Hints (unranked)"), "hints"),
        checkbox(t("A missed turn forfeits"), "forfeit"),
        checkbox(t("A zero only when no box would score"), "strict"),
        checkbox(t("In a series, the winner of the last game starts"), "previous"),
      ),
    ),
  ];
}
