// The client's state for one game: the server's latest version, the player's unsent choices, and the moves.

import { call, hasErrorCode, randomHex } from "../lib/api.js";
import { readStored, writeStored } from "../lib/storage.js";
import { followGame } from "../lib/stream.js";

/**
 * A box that the player has picked but not yet written.
 * @typedef {{seat: number, column: number, box: string, points: number | null, filled?: boolean}} Choice
 */

export class GameModel {
  /** @type {Api["Event"][]} */
  events = [];
  /** @type {Set<number>} */
  held = new Set();
  /** @type {Choice | null} */
  choice = null;
  /** @type {Api["ValuedMove"] | null} */
  hint = null;
  /** Whether the dice have just been thrown, and so should be animated. */
  justThrown = false;
  busy = false;
  /** When the last move was sent, by performance.now(). Used to ignore double taps. */
  lastMoveAt = -Infinity;
  /** Whether this is a league's scoresheet, and the player is its keeper or an organiser. */
  mayCancelSheet = false;
  onChange = () => {};

  /** @param {Api["Game"]} game */
  constructor(game) {
    this.game = game;
  }

  /**
   * Applies a game from any response. Responses can arrive out of order, so an older version is ignored.
   * @param {Api["Game"]} game
   */
  update(game) {
    const previous = this.game;
    if (game.version < previous.version || JSON.stringify(game) === JSON.stringify(previous)) return;
    if (game.version > previous.version) {
      const sameTurn = game.turn?.seat === previous.turn?.seat && game.turn?.number === previous.turn?.number;
      this.justThrown = !sameTurn || game.turn?.rolls_left !== previous.turn?.rolls_left;
      this.choice = null;
      this.hint = null;
      if (!sameTurn) this.held.clear();
    }
    this.game = game;
    this.onChange();
  }

  async reload() {
    this.update(await call("GET /v1/games/{id}", { id: this.game.id }));
  }

  /**
   * Follows the game's event stream until the signal aborts or the game can no longer change.
   * @param {AbortSignal} signal
   */
  async follow(signal) {
    // A game with real dice can still be corrected after it ends.
    const logIsClosed = () => this.game.ended_at !== null && this.game.dice === "server";
    const done = new AbortController();
    let reloading = Promise.resolve();
    if (logIsClosed()) return;
    // Start a little in the past, so that the recent moves can be listed.
    const after = Math.max(0, this.game.version - 40);
    await followGame(this.game.id, after, AbortSignal.any([signal, done.signal]), (event) => {
      this.events.push(event);
      reloading = reloading.then(async () => {
        if (event.version > this.game.version) {
          if (event.hold) this.held = new Set(event.hold);
          await this.reload();
        }
        if (event.type === "scored") this.onChange();
        if (logIsClosed()) done.abort();
      });
    });
  }

  /**
   * Sends a move, unless one is already in flight. If the game has changed meanwhile, reloads it.
   * @param {(id: {id: string}, version: number) => Promise<Api["Game"]>} move
   */
  async sendMove(move) {
    if (this.busy) return;
    this.busy = true;
    this.lastMoveAt = performance.now();
    try {
      this.update(await move({ id: this.game.id }, this.game.version));
    } catch (error) {
      if (!hasErrorCode(error, "stale_version", "game_not_active")) throw error;
      await this.reload();
    } finally {
      this.busy = false;
    }
  }

  roll() {
    return this.sendMove((id, version) =>
      call("POST /v1/games/{id}/rolls", id, { version, hold: [...this.held], client_seed: this.prepareSeed() }),
    );
  }

  /** Before a seat's first throw, stores the server's commitment and returns a client seed. checkDice verifies both later. */
  prepareSeed() {
    const { id, turn, fairness, challenge_id } = this.game;
    if (turn?.number !== 1 || turn.dice.length || !fairness) return undefined;
    const commitments = readStored("promises") ?? [];
    const saved = commitments.find(({ game }) => game === id) ?? {
      game: id,
      commitment: fairness.commitment,
      seed: challenge_id ? "" : randomHex(),
    };
    writeStored("promises", [saved, ...commitments.filter((other) => other !== saved)].slice(0, 200));
    return saved.seed || undefined;
  }

  /** @param {Choice} choice */
  write({ seat, column, box, points, filled }) {
    const entry = { column, box, points: this.game.dice === "real" ? (points ?? undefined) : undefined };
    return this.sendMove((id, version) =>
      filled
        ? call("POST /v1/games/{id}/corrections", id, { version, seat, ...entry })
        : call("POST /v1/games/{id}/scores", id, { version, ...entry }),
    );
  }

  /** @param {number} position */
  toggleHold(position) {
    if (this.held.has(position)) this.held.delete(position);
    else this.held.add(position);
    this.pick(null);
  }

  /** @param {Choice | null} choice */
  pick(choice) {
    this.choice = choice;
    this.onChange();
  }

  async askForHint() {
    const { version } = this.game;
    const { moves } = await call("GET /v1/games/{id}/hint", { id: this.game.id });
    const [best] = moves;
    if (version !== this.game.version || !this.game.turn) return;
    this.hint = best;
    this.held = new Set(best.hold);
    this.pick(best.box ? { seat: this.game.turn.seat, column: best.column ?? 0, box: best.box, points: best.points ?? 0 } : null);
  }
}
