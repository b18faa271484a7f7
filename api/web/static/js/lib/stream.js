// Server-sent event streams, which reconnect by themselves.

/** @import { Live } from "./live.js" */
import { call } from "./api.js";
import { showTrouble } from "./feedback.js";
import { t } from "./i18n.js";
import { pause } from "./screen.js";
import { signedInPlayer } from "./session.js";

/**
 * @typedef {object} Stream
 * @property {() => Promise<string | null>} url asked for at each connection; null when there is nothing more to hear
 * @property {(data: any) => void} onData
 */

/**
 * Resolves when the connection ends or the signal aborts.
 * @param {string} url
 * @param {AbortSignal} signal
 * @param {{onOpen: () => void, onData: Stream["onData"]}} listeners
 * @returns {Promise<void>}
 */
function listen(url, signal, { onOpen, onData }) {
  return new Promise((resolve) => {
    const source = new EventSource(url);
    const listeners = new AbortController();
    const end = () => {
      source.close();
      listeners.abort();
      resolve();
    };
    source.onopen = onOpen;
    source.onerror = end;
    for (const type of ["message", "snapshot", "unread"]) source.addEventListener(type, ({ data }) => onData(JSON.parse(data)));
    signal.addEventListener("abort", end, { signal: listeners.signal });
    // A connection does not always notice that its network has gone.
    for (const type of ["offline", "online"]) addEventListener(type, end, { signal: listeners.signal });
  });
}

/**
 * @param {Stream} stream
 * @param {AbortSignal} signal
 * @param {() => void} onFailure called after each failed connection, so that the caller can poll instead
 */
export async function keepListening({ url, onData }, signal, onFailure) {
  const trouble = {};
  let failures = 0;
  const onOpen = () => {
    failures = 0;
    showTrouble(trouble, null);
  };
  while (!signal.aborted) {
    failures++;
    const address = await url().catch(() => "");
    if (address === null || signal.aborted) break;
    if (address) await listen(address, signal, { onOpen, onData });
    if (signal.aborted) break;
    if (failures > 0) onFailure();
    if (failures > 1) showTrouble(trouble, t("Live updates are interrupted. Trying again…"));
    await pause(1000 * Math.min(2 ** failures, 8), signal);
  }
  showTrouble(trouble, null);
}

export const myGamesUrl = async () => (signedInPlayer() ? (await call("POST /v1/stream-tickets", {}, {})).url : null);

/**
 * Refreshes a value whenever one of the player's games changes.
 * @param {Live<any>} live
 * @param {Api["MyHome"]} [home] has the first ticket, and the games as the screen shows them
 * @returns {Stream}
 */
export function myGamesStream(live, home) {
  let firstUrl = home?.stream.url;
  let known = JSON.stringify(home?.snapshot.games);
  return {
    async url() {
      const url = firstUrl ?? (await myGamesUrl());
      firstUrl = undefined;
      return url && home ? `${url}&chat=true` : url;
    },
    onData({ games }) {
      if (!known || JSON.stringify(games) !== known) live.refresh();
      known = "";
    },
  };
}
