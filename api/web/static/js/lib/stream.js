// Event streams that mend themselves.

import { call, pause, showConnection } from "./api.js";
import { player } from "./storage.js";

/** Resolves when the connection ends or the reader leaves. @param {string} url @param {AbortSignal} signal @param {(data: string) => void} onData */
function listen(url, signal, onData) {
  return new Promise((ended) => {
    const source = new EventSource(url);
    const listening = new AbortController();
    const end = () => {
      source.close();
      listening.abort();
      ended(undefined);
    };
    source.onopen = () => showConnection(true);
    source.onmessage = ({ data }) => onData(data);
    source.addEventListener("snapshot", ({ data }) => onData(data));
    source.onerror = end;
    signal.addEventListener("abort", end, { signal: listening.signal });
    // A phone that has slept may hold a connection that is dead without knowing it.
    document.addEventListener("visibilitychange", () => document.hidden || end(), { signal: listening.signal });
    if (signal.aborted) end();
  });
}

/** @param {string} id @param {number} after @param {AbortSignal} signal @param {(event: Api["Event"]) => void} onEvent */
export async function followGame(id, after, signal, onEvent) {
  while (!signal.aborted) {
    const ticket = player() && (await call("POST /v1/stream-tickets", {}, { game_id: id }));
    await listen(`${ticket ? ticket.url + "&" : `/v1/games/${id}/stream?`}after=${after}`, signal, (data) => {
      const event = JSON.parse(data);
      after = event.version;
      onEvent(event);
    });
    await pause(1000);
  }
}

/** @param {AbortSignal} signal @param {() => void} onChange also called on each connection */
export async function followMyGames(signal, onChange) {
  while (!signal.aborted && player()) {
    await listen((await call("POST /v1/stream-tickets", {}, {})).url, signal, onChange);
    await pause(1000);
  }
}
