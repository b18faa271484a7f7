// The player's session on this device: its tokens, their renewal, and its end.

/** @import { Answer } from "./http.js" */
import { ApiError, attempt, hasErrorCode } from "./http.js";
import { reopenScreen } from "./screen.js";
import { readStored, writeStored } from "./storage.js";

export const signedInPlayer = () => readStored("grant")?.player;

export const isRegistered = () => signedInPlayer()?.guest === false;

/** @param {Api["Account"]} account */
export function storePlayer(account) {
  const grant = readStored("grant");
  if (grant) writeStored("grant", { ...grant, player: account });
}

/**
 * Begins a session, or with null signs out.
 * @param {Api["Grant"] | null} grant
 */
export function storeSession(grant) {
  writeStored("grant", grant);
  writeStored("subscription", null); // it belonged to the previous session
  writeStored("signedOut", null);
}

/** The server has ended the session, as it does when the password is changed on another device. */
function sessionEnded() {
  const player = signedInPlayer();
  storeSession(null);
  writeStored("signedOut", player?.username ?? player?.name ?? null);
  reopenScreen();
}

/**
 * @param {Api["Grant"]} grant
 * @returns {Promise<Answer | null>} the failure, unless it is worth sending the original request again
 */
async function refreshTokens(grant) {
  const isCurrent = () => readStored("grant")?.refresh_token === grant.refresh_token;
  if (!isCurrent()) return null; // another request or tab has done it
  const answer = await attempt("/v1/sessions/refresh", { method: "POST", body: { refresh_token: grant.refresh_token } });
  if (!isCurrent()) return null;
  if (!answer.error) writeStored("grant", answer.body);
  else if (hasErrorCode(answer.error, "invalid_refresh_token", "refresh_token_used")) sessionEnded();
  else return answer;
  return null;
}

/**
 * Shared by concurrent requests.
 * @type {Promise<Answer | null> | null}
 */
let pendingRefresh = null;

/** @param {Answer} answer */
const hasStaleToken = ({ error }) =>
  hasErrorCode(error, "token_expired", "unauthenticated") ||
  (error instanceof ApiError && error.problem.invitation?.token_expired);

/**
 * One attempt with the player's token, which is renewed if it has expired.
 * @type {typeof attempt}
 */
export async function attemptAsPlayer(url, request) {
  /** @param {Api["Grant"]} grant */
  const attemptWith = (grant) =>
    attempt(url, { ...request, headers: { ...request.headers, Authorization: `Bearer ${grant.access_token}` } });
  const grant = readStored("grant");
  if (!grant) return attempt(url, request);
  const answer = await attemptWith(grant);
  if (!hasStaleToken(answer)) return answer;
  pendingRefresh ??= refreshTokens(grant).finally(() => (pendingRefresh = null));
  const failure = await pendingRefresh;
  const renewed = readStored("grant");
  if (failure || renewed?.player.id !== grant.player.id) return failure ?? answer;
  return attemptWith(renewed);
}
