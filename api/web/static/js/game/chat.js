// The chat among a game's players.

/** @import { GameModel } from "./model.js" */
import { reportAbuse } from "../lib/abuse.js";
import { call, fetchAllPages } from "../lib/api.js";
import { countdown } from "../lib/countdown.js";
import { card, h, link, note, replace, stack } from "../lib/dom.js";
import { readDraft, writeDraft } from "../lib/drafts.js";
import { button, form, input } from "../lib/forms.js";
import { hasErrorCode } from "../lib/http.js";
import { playerName } from "../lib/guests.js";
import { formatDateTime, t } from "../lib/i18n.js";
import { Live } from "../lib/live.js";
import { part } from "../lib/parts.js";
import { currentQuery, isAbort, pause, screenSignal } from "../lib/screen.js";
import { signedInPlayer } from "../lib/session.js";
import { isCreator, isMe, isMyTurn } from "./seats.js";
import { dueAt } from "./status.js";

const pageSize = 50;

/** @typedef {Api["Chat"] & {messages: Api["Message"][]}} Conversation */

/**
 * The server decides; this only avoids asking for a chat that the reader is not in, or is alone in.
 * @param {Api["Game"]} game
 */
function hasCompany(game) {
  const present = game.seats.filter(({ player_id, state }) => player_id && ["playing", "resigned", "forfeited"].includes(state));
  const hosts = !game.season_id || game.dice === "real";
  const players = new Set([...present.map(({ player_id }) => player_id), ...(hosts ? [game.creator_id] : [])]);
  return players.size > 1 && (present.some(isMe) || (hosts && isCreator(game)));
}

/** @param {Api["Message"]} message @param {Live<Conversation>} chat */
function messageLine({ id, player_id, name, text, at }, chat) {
  const isMine = player_id === signedInPlayer()?.id;
  const report = () => reportAbuse("message", id, text, player_id).then(() => chat.refresh());
  return h(
    "li",
    { class: isMine && "mine" },
    h("small", {}, isMine ? t("You") : link(`/players/${player_id}`, playerName(name)), " · ", h("span", {}, formatDateTime(at))),
    h("p", { dir: "auto" }, text),
    !isMine && button("⋯", report, { "aria-label": t("Report this message"), title: t("Report this message") }),
  );
}

/** @param {HTMLElement} log */
const isScrolledBack = (log) => log.classList.contains("scrolled-back");

/**
 * The list of messages. It stays at its end, unless the reader has scrolled back.
 * @param {Live<Conversation>} chat
 */
function messageLog(chat) {
  const log = h("ul", { class: "messages", tabindex: 0, "aria-label": t("Messages") });
  log.addEventListener("scroll", () =>
    log.classList.toggle("scrolled-back", log.scrollHeight - log.scrollTop - log.clientHeight > 40),
  );
  part(chat, ({ messages, muted }) => !muted && messages.map((message) => messageLine(message, chat)), log);
  const keepPlace = () => !isScrolledBack(log) && (log.scrollTop = log.scrollHeight);
  chat.watch(keepPlace);
  new ResizeObserver(keepPlace).observe(log);
  return log;
}

/**
 * Marks the messages as read while they can be seen. Otherwise its button says that some wait.
 * @param {string} id the game's
 * @param {Live<Conversation>} chat
 * @param {HTMLElement} log
 */
function unreadButton(id, chat, log) {
  const showLatest = () => {
    log.scrollTop = log.scrollHeight;
    log.parentElement?.scrollIntoView();
  };
  const element = button("", showLatest, { class: "unread-messages", hidden: true });
  let inView = false;
  let marked = 0;
  const update = () => {
    const { unread, last_number } = chat.value;
    if (unread && inView && !isScrolledBack(log) && !document.hidden && marked < last_number) {
      marked = last_number;
      call("PATCH /v1/games/{id}/chat", { id }, { read_up_to: marked }).catch(() => (marked = 0));
    }
    element.classList.toggle("over-chat", inView);
    element.textContent = t("New messages: {0}", unread);
    element.hidden = !unread || marked >= last_number;
  };
  new IntersectionObserver(
    (entries) => {
      inView = Number(entries.at(-1)?.intersectionRatio) > 0.5;
      update();
    },
    { threshold: 0.6 },
  ).observe(log);
  document.addEventListener("visibilitychange", update, { signal: screenSignal() });
  log.addEventListener("scroll", update);
  chat.watch(update);
  return element;
}

/**
 * On a phone the chat hides the dice, so it says when they wait.
 * @param {GameModel} model
 */
function turnButton(model) {
  const draw = (/** @type {Api["Game"]} */ game) => {
    const current = model.nextGame ?? game; // a series' clock runs on in its next game
    const due = dueAt(current);
    const label = isMyTurn(current) && h("span", {}, t("Your turn"), due && [" · ", countdown(due)]);
    if (current !== game) return link(`/games/${current.id}`, label || t("The next game has begun"), "button primary");
    return label && h("button", { type: "button", class: "primary", onclick: () => scrollTo(0, 0) }, label);
  };
  return part(model, draw, h("div", { class: "turn-cue" }));
}

/** @param {GameModel} model @param {Live<Conversation>} chat */
function composer(model, chat) {
  const { id, series_id } = model.game;
  const draft = `chat:${series_id ?? id}`;
  const send = async (/** @type {Api["NewMessage"]} */ message) => call("POST /v1/games/{id}/messages", { id }, message);
  const field = input(t("Message"), "text", { required: true, maxlength: 280, autocomplete: "off", enterkeyhint: "send" });
  const box = /** @type {HTMLInputElement} */ (field.querySelector("input"));
  const keepDraft = () => writeDraft(draft, box.value ? { text: box.value } : {});
  box.value = readDraft(draft).text ?? "";
  box.addEventListener("input", keepDraft);
  const sendText = async (/** @type {Record<string, string>} */ { text }) => {
    await send({ text });
    if (box.value.startsWith(text)) box.value = box.value.slice(text.length).trimStart(); // more may have been typed meanwhile
    keepDraft();
    await chat.refresh();
  };
  const phrases = chat.value.phrases.map(({ phrase, text }) => button(text, () => send({ phrase }).then(() => chat.refresh())));
  const element = stack(h("div", { class: "row minor" }, phrases), turnButton(model), form(t("Send"), sendText, field));
  chat.watch(({ muted }) => (element.hidden = muted));
  return element;
}

/** @param {GameModel} model */
async function chatCard(model) {
  const { id } = model.game;
  let after = Infinity;
  const chat = await Live.load(async () => {
    const state = await call("GET /v1/games/{id}/chat", { id });
    after = Math.min(after, Math.max(0, state.last_number - pageSize));
    return { ...state, messages: state.last_number ? await fetchAllPages("GET /v1/games/{id}/messages", { id, after }) : [] };
  });
  const streamUrl = async () => {
    const ticket = await call("POST /v1/stream-tickets", {}, { game_id: id, messages: true });
    return `${ticket.url}&after=${chat.value.last_number}`;
  };
  chat.follow({ seconds: 30, stream: { url: streamUrl, onData: () => chat.refresh() } });

  const showEarlier = () => {
    after = Math.max(0, after - pageSize);
    return chat.refresh();
  };
  const mute = (/** @type {boolean} */ muted) => call("PATCH /v1/games/{id}/chat", { id }, { muted }).then(() => chat.refresh());
  const tools = (/** @type {Conversation} */ { muted }) => [
    muted && note(t("This chat is muted.")),
    !muted && after > 0 && button(t("Earlier messages"), showEarlier),
    button(muted ? t("Unmute") : t("Mute"), () => mute(!muted), { id: "mute" }),
  ];
  const log = messageLog(chat);
  return card(
    t("Chat"),
    log,
    composer(model, chat),
    part(chat, tools, h("div", { class: "row minor" })),
    unreadButton(id, chat, log),
  );
}

/**
 * Fills itself once the player has company, so that the game never waits for its chat.
 * @param {GameModel} model
 */
export function chatSection(model) {
  const element = h("div", { class: "stack chat" });
  const signal = screenSignal();
  let isWanted = false;
  const load = async () => {
    try {
      replace(element, await chatCard(model));
      if (currentQuery().has("chat")) element.scrollIntoView();
    } catch (error) {
      if (isAbort(error) || hasErrorCode(error, "feature_off", "forbidden", "not_found")) return;
      await pause(5000, signal);
      if (!signal.aborted) await load();
    }
  };
  model.watch((game) => {
    if (isWanted || !hasCompany(game)) return;
    isWanted = true;
    load();
  });
  return element;
}
