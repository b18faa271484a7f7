// Server-sent event streams that reconnect automatically.

import { call, showConnectionStatus, sleep } from "./api.js";
import { signedInPlayer } from "./storage.js";

/**
 * Resolves when the connection ends or the signal aborts.
 * @param {string} url
 * @param {AbortSignal} signal
 * @param {(data: string) => void} onData
 */
function listen(url, signal, onData) {
  return new Promise((resolve) => {
    const source = new EventSource(url);
    const listeners = new AbortController();
    const end = () => {
      source.close();
      listeners.abort();
      resolve(undefined);
    };
    source.onopen = () => showConnectionStatus(true);
    source.onmessage = ({ data }) => onData(data);
    source.addEventListener("snapshot", ({ data }) => onData(data));
    source.onerror = end;
    signal.addEventListener("abort", end, { signal: listeners.signal });
    // After a phone sleeps, the connection can be dead with no error. So reconnect whenever the page becomes visible.
    const endIfVisible = () => {
      if (!document.hidden) end();
    };
    document.addEventListener("visibilitychange", endIfVisible, { signal: listeners.signal });
    if (signal.aborted) end();
  });
}

/** @param {string} id @param {number} after @param {AbortSignal} signal @param {(event: Api["Event"]) => void} onEvent */
export async function followGame(id, after, signal, onEvent) {
  while (!signal.aborted) {
    const ticket = signedInPlayer() && (await call("POST /v1/stream-tickets", {}, { game_id: id }));
    const url = ticket ? `${ticket.url}&after=${after}` : `/v1/games/${id}/stream?after=${after}`;
    await listen(url, signal, (data) => {
      const event = JSON.parse(data);
      after = event.version;
      onEvent(event);
    });
    await sleep(1000);
  }
}

/**
 * Calls onChange whenever one of the player's games may have changed.
 * @param {AbortSignal} signal
 * @param {() => void} onChange
 * @param {Api["MyHome"]} [home] has the first ticket, and the games as the screen shows them
 */
export async function followMyGames(signal, onChange, home) {
  let known = JSON.stringify(home?.snapshot.games);
  for (let ticket = home?.stream; !signal.aborted && signedInPlayer(); ticket = undefined) {
    ticket ??= await call("POST /v1/stream-tickets", {}, {});
    await listen(ticket.url, signal, (data) => {
      const unchanged = known && JSON.stringify(JSON.parse(data).games) === known;
      known = "";
      if (!unchanged) onChange();
    });
    await sleep(1000);
  }
}
