// One game as the server has it, with its latest events.

/** @import { Stream } from "../lib/stream.js" */
import { call, fetchAllPages } from "../lib/api.js";
import { Live } from "../lib/live.js";
import { signedInPlayer } from "../lib/session.js";
import { myGamesUrl } from "../lib/stream.js";
import { isOverdue } from "./status.js";

/** Enough for the move list to show a round of eight players. */
const eventsAtFirst = 60;
/** A working server applies a deadline well within this. */
const sweepSeconds = 4;

/** @extends {Live<Api["Game"]>} */
export class LiveGame extends Live {
  /** @type {Api["Event"][]} */
  events = [];
  /**
   * The game that the series has gone on to, while it is being played.
   * @type {Api["Game"] | null}
   */
  nextGame = null;
  #lastEvent;
  /** @type {string | null | undefined} */
  #unappliedDeadline;

  /** @param {Api["Game"]} game */
  constructor(game) {
    super(game, async () => this.loadSurroundings(await call("GET /v1/games/{id}", { id: game.id })));
    this.#lastEvent = Math.max(0, game.version - eventsAtFirst);
  }

  get game() {
    return this.value;
  }

  /** Whether the server has let the turn's deadline pass, as it does while it cannot save moves. */
  get isClockStopped() {
    return isOverdue(this.game) && this.game.turn?.deadline === this.#unappliedDeadline;
  }

  /**
   * Loads the events that no stream has brought, and the series' next game.
   * @param {Api["Game"]} game
   */
  async loadSurroundings(game) {
    if (isOverdue(game, sweepSeconds)) this.#unappliedDeadline = game.turn?.deadline;
    const nextId = game.next_game_id && game.series?.status === "active" && game.series.game_ids.at(-1);
    const [events, nextGame] = await Promise.all([
      this.#lastEvent < game.version ? fetchAllPages("GET /v1/games/{id}/events", { id: game.id, after: this.#lastEvent }) : [],
      nextId ? call("GET /v1/games/{id}", { id: nextId }) : null,
    ]);
    // Later events are left to the stream, which then brings the game that goes with them.
    for (const event of events) if (event.version <= game.version) this.#addEvent(event);
    this.nextGame = nextGame;
    return game;
  }

  /** @param {Api["Event"]} event */
  #addEvent(event) {
    if (event.version !== this.#lastEvent + 1) return;
    this.events.push(event);
    this.#lastEvent = event.version;
  }

  /** @returns {Stream} */
  stream() {
    return {
      url: () => this.#streamUrl(),
      onData: (data) => {
        const isEvent = "type" in data;
        if (isEvent) this.#addEvent(data);
        if (isEvent && data.version <= this.game.version) this.notify();
        else this.refresh();
      },
    };
  }

  async #streamUrl() {
    const { id, ended_at, dice, seats } = this.game;
    // A game with real dice can still be corrected after it ends. Any other has no more events,
    // but a rematch or a move in the series' next game shows among the player's games.
    if (ended_at && dice === "server") return seats.length > 1 ? myGamesUrl() : null;
    if (!signedInPlayer()) return `/v1/games/${id}/stream?after=${this.#lastEvent}`;
    const ticket = await call("POST /v1/stream-tickets", {}, { game_id: id });
    return `${ticket.url}&after=${this.#lastEvent}`;
  }
}
