// A game on screen: what the player has chosen but not yet sent, and the moves that send it.

import { call } from "../lib/api.js";
import { clearFailure, showFailure } from "../lib/feedback.js";
import { hasErrorCode } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { readHeld, throwKey, writeHeld } from "./held.js";
import { LiveGame } from "./live-game.js";
import { isMyTurn } from "./seats.js";
import { seedForThrow } from "./seed.js";

/** @typedef {{seat: number, column: number, box: string}} Place */

/**
 * A box that is picked but not yet written. With real dice, it may correct an entry in the same box or in another.
 * @typedef {Place & {points: number | null, corrects?: Place}} Choice
 */

/** A move that takes longer than this is shown as being sent. */
const slowMoveMs = 500;

export class GameModel extends LiveGame {
  /** @type {Choice | null} */
  #picked = null;
  /**
   * The entry that the scorekeeper is moving to another box.
   * @type {(Place & {points: number}) | null}
   */
  moving = null;
  /** @type {Api["Analysis"] | null} */
  hint = null;
  /** @type {Api["SoloChance"] | null} */
  soloChance = null;
  /**
   * The seat whose sheet was asked for, when there is no room for all.
   * @type {number | null}
   */
  viewedSeat = null;
  /** @type {"idle" | "sending" | "slow"} */
  moveState = "idle";
  /** What checking the dice found. */
  verdict = "";
  /** Whether this is a league's scoresheet, and the player is its keeper or an organiser. */
  mayCancelSheet = false;

  /**
   * Answers can arrive out of order, so an older version is ignored.
   * @param {Api["Game"]} game
   */
  set(game) {
    if (game.version < this.game.version) return;
    if (game.version > this.game.version) {
      this.#picked = this.moving = this.hint = this.soloChance = null;
      if (isMyTurn(game)) this.viewedSeat = null;
    }
    super.set(game);
  }

  /** @returns {number[]} positions */
  get held() {
    const { turn } = this.game;
    if (!turn?.dice.length) return [];
    const isThisThrow = (/** @type {Api["Event"]} */ { type, seat, turn: number }) =>
      type === "rolled" && seat === turn.seat && number === turn.number;
    return readHeld(throwKey(this.game)) ?? this.events.findLast(isThisThrow)?.hold ?? [];
  }

  /**
   * The only box left after the last throw, which need not be picked.
   * @returns {Choice | null}
   */
  get forcedChoice() {
    const { turn, dice } = this.game;
    const isForced = turn && isMyTurn(this.game) && dice === "server" && turn.rolls_left === 0 && turn.options.length === 1;
    return isForced ? { seat: turn.seat, ...turn.options[0] } : null;
  }

  get choice() {
    return this.forcedChoice ?? this.#picked;
  }

  /** A move on its way cannot be called back, so nothing else may be chosen until it is answered. */
  #isFree() {
    if (this.moveState === "slow") showFailure(t("Your last move is still being sent, and cannot be changed."));
    return this.moveState === "idle";
  }

  /** @param {Choice | null} choice */
  pick(choice) {
    if (!this.#isFree()) return;
    this.#picked = choice;
    this.hint = null; // it spoke of another move
    if (!choice) this.moving = null;
    this.notify();
  }

  /** @param {Choice} entry */
  startMoving({ seat, column, box }) {
    if (!this.#isFree()) return;
    this.moving = { seat, column, box, points: this.game.seats[seat].columns[column].boxes[box] };
    this.#picked = null;
    this.notify();
  }

  /** @param {number} position */
  toggleHold(position) {
    if (!this.#isFree()) return;
    const { held } = this;
    writeHeld(throwKey(this.game), held.includes(position) ? held.filter((other) => other !== position) : [...held, position]);
    this.pick(null);
  }

  /**
   * A pick is dropped with its sheet, so that no score goes to a player who is not on screen.
   * @param {number} seat
   */
  view(seat) {
    if ((this.#picked ?? this.moving)?.seat !== seat) this.#picked = this.moving = null;
    this.viewedSeat = seat;
    this.notify();
  }

  /** @param {(id: {id: string}, version: number) => Promise<Api["Game"]>} move */
  async sendMove(move) {
    if (!this.#isFree()) return;
    const before = this.game;
    this.moveState = "sending";
    const timer = setTimeout(() => {
      this.moveState = "slow";
      this.notify();
    }, slowMoveMs);
    try {
      this.set(await move({ id: before.id }, before.version));
      if (this.game.next_game_id) this.refresh();
      clearFailure();
    } catch (error) {
      if (!hasErrorCode(error, "stale_version", "game_not_active", "not_your_turn")) throw error;
      await this.refresh();
      throw new Error(this.#whyNotPlayed(before), { cause: error });
    } finally {
      clearTimeout(timer);
      this.moveState = "idle";
      this.notify();
    }
  }

  /** @param {Api["Game"]} before */
  #whyNotPlayed(before) {
    const ranOut = (/** @type {Api["Event"]} */ { version, type, seat }) =>
      version > before.version && (type === "closed" || (type === "timed_out" && seat === before.turn?.seat));
    return this.events.some(ranOut)
      ? t("Too late: time had run out, so your move was not played.")
      : t("The game had changed meanwhile, so your move was not played.");
  }

  roll() {
    const { game, held } = this;
    writeHeld(throwKey(game, Number(game.turn?.rolls_left) - 1), held);
    return this.sendMove((id, version) =>
      call("POST /v1/games/{id}/rolls", id, { version, hold: held, client_seed: seedForThrow(game) }),
    );
  }

  /** @param {Choice} choice */
  write({ column, box, points: chosenPoints, corrects }) {
    const points = this.game.dice === "real" ? (chosenPoints ?? undefined) : undefined;
    const destination = this.moving ? { new_column: column, new_box: box } : {};
    return this.sendMove((id, version) =>
      corrects
        ? call("POST /v1/games/{id}/corrections", id, { version, ...corrects, ...destination, points })
        : call("POST /v1/games/{id}/scores", id, { version, column, box, points }),
    );
  }

  async askForHint() {
    const { id, version, turn } = this.game;
    const hint = await call("GET /v1/games/{id}/hint", { id });
    const best = hint.best_to_win ?? hint.moves[0];
    if (version !== this.game.version || !turn || this.moveState !== "idle") return;
    writeHeld(throwKey(this.game), best.hold ?? []);
    this.pick(best.box ? { seat: turn.seat, column: best.column ?? 0, box: best.box, points: best.points ?? 0 } : null);
    this.hint = hint;
    this.viewedSeat = null; // the hint's box is on the mover's sheet
    this.notify();
  }

  async askForChance() {
    const { id, version } = this.game;
    const answer = await call("GET /v1/games/{id}/chance", { id });
    if (version !== this.game.version) return;
    this.soloChance = answer;
    this.notify();
  }
}
