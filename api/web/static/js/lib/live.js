// The one way to keep what a screen shows up to date. While it cannot, it says so.

/** @import { Stream } from "./stream.js" */
import { showTrouble } from "./feedback.js";
import { ApiError } from "./http.js";
import { t } from "./i18n.js";
import { Watched } from "./parts.js";
import { pause, reopenScreen, screenSignal } from "./screen.js";
import { keepListening } from "./stream.js";

const retryMs = 3000;

/**
 * A value that the server holds.
 * @template T
 * @extends {Watched<T>}
 */
export class Live extends Watched {
  #load;
  #screen = screenSignal();
  #running = Promise.resolve();
  /** @type {Promise<void> | null} */
  #queued = null;
  #retryTimer = 0;

  /** @param {T} value @param {() => Promise<T>} load */
  constructor(value, load) {
    super(value);
    this.#load = load;
  }

  /** @template V @param {() => Promise<V>} load */
  static async load(load) {
    return new Live(await load(), load);
  }

  /** Loads the value again. Calls made during a load share the next one. It never fails: it shows its trouble, and retries. */
  refresh() {
    this.#queued ??= this.#running.then(() => {
      this.#queued = null;
      this.#running = this.#loadOnce();
      return this.#running;
    });
    return this.#queued;
  }

  async #loadOnce() {
    if (this.#screen.aborted) return;
    clearTimeout(this.#retryTimer);
    const before = this.value;
    try {
      const loaded = await this.#load();
      showTrouble(this, null);
      // An action's answer came meanwhile, and may be the newer of the two.
      if (this.value !== before) this.refresh();
      else this.set(loaded);
    } catch (error) {
      if (this.#screen.aborted) return;
      const outOfReach = error instanceof ApiError && [401, 403, 404].includes(error.problem.status);
      if (outOfReach) return reopenScreen();
      showTrouble(this, t("What you see may be out of date. Trying again…"));
      this.#retryTimer = setTimeout(() => this.refresh(), retryMs);
    }
  }

  /**
   * Keeps the value fresh while the tab is visible. A stream is polled too, since a connection can die with no error.
   * @param {object} [options]
   * @param {number | ((value: T) => number)} [options.seconds]
   * @param {Stream} [options.stream]
   * @param {(value: T) => boolean} [options.isOverdue] while this holds, the value is loaded each second
   */
  follow({ seconds = 60, stream, isOverdue } = {}) {
    let isFresh = !document.hidden;
    const interval = () => 1000 * (typeof seconds === "number" ? seconds : seconds(this.value));
    whileVisible(async (signal) => {
      if (stream) keepListening(stream, signal, () => this.refresh());
      if (isFresh) await pause(interval(), signal);
      isFresh = false;
      while (!signal.aborted) {
        await this.refresh();
        await pause(interval(), signal);
      }
    });
    if (isOverdue) whileVisible((signal) => this.#refreshWhen(isOverdue, signal));
  }

  /** @param {(value: T) => boolean} condition @param {AbortSignal} signal */
  async #refreshWhen(condition, signal) {
    while (!signal.aborted) {
      await pause(1000, signal);
      if (!signal.aborted && condition(this.value)) await this.refresh();
    }
  }
}

/**
 * Runs a task each time that the tab is shown, and aborts it when the tab is hidden or the screen left.
 * Over HTTP/1.1 a browser has six connections to a server, so hidden tabs must not hold any.
 * @param {(signal: AbortSignal) => unknown} task
 */
function whileVisible(task) {
  const screen = screenSignal();
  let visit = new AbortController();
  const restart = () => {
    visit.abort();
    visit = new AbortController();
    if (!document.hidden) task(visit.signal);
  };
  document.addEventListener("visibilitychange", restart, { signal: screen });
  screen.addEventListener("abort", () => visit.abort());
  restart();
}
