// The one way to send a request. It is retried in plain sight, with one idempotency key, for as long as its screen is shown.

/** @import { Answer } from "./http.js" */
import { h } from "./dom.js";
import { showFailure, showTrouble } from "./feedback.js";
import { hasErrorCode } from "./http.js";
import { t } from "./i18n.js";
import { isAbort, pause, screenSignal } from "./screen.js";
import { attemptAsPlayer } from "./session.js";
import { readStored, writeStored } from "./storage.js";

/** A server that asks for a longer wait than this, at once or in all, has refused. */
const longestWaitSeconds = 8;

/** @param {Uint8Array | ArrayBuffer} bytes */
export const hex = (bytes) => [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");

export const randomHex = () => hex(crypto.getRandomValues(new Uint8Array(16)));

/** @param {string} template @param {Record<string, unknown>} params path parameters; any others go in the query string */
function buildUrl(template, params) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (template.includes(`{${name}}`)) {
      template = template.replace(`{${name}}`, encodeURIComponent(String(value)));
      continue;
    }
    for (const item of [value].flat()) {
      if (item !== undefined && item !== "") query.append(name, String(item));
    }
  }
  return `${template}?${query}`;
}

/**
 * What to tell the player while a request is retried, or null if this answer is final.
 * @param {Answer} answer
 * @param {number} limitedSeconds how long rate limits have already held the request up
 */
function retryNotice({ status, retryAfter, error }, limitedSeconds) {
  if (status === 0) return t("No connection. Trying again…");
  if (status === 429) return limitedSeconds + retryAfter < longestWaitSeconds ? t("The server is busy. Trying again…") : null;
  if (status <= 501 || retryAfter >= longestWaitSeconds) return null;
  if (hasErrorCode(error, "unavailable")) return t("The server cannot do this just now. Trying again…");
  return t("The server is not answering. Trying again…");
}

/**
 * @param {Route} route
 * @param {object} params
 * @param {unknown} [body]
 * @returns {Promise<any>} the answer's body
 */
async function sendWithRetries(route, params, body) {
  const signal = screenSignal();
  const [method, template] = route.split(" ");
  const url = buildUrl(template, { ...params });
  const request = { method, body, headers: { "Idempotency-Key": randomHex() } };
  let limitedSeconds = 0;
  try {
    for (let backOff = 0.25; ; backOff = Math.min(2 * backOff, 4)) {
      const answer = await attemptAsPlayer(url, request);
      if (!answer.error) return answer.body;
      signal.throwIfAborted();
      const notice = retryNotice(answer, limitedSeconds);
      if (!notice) throw answer.error;
      const seconds = Math.max(backOff, answer.retryAfter);
      if (answer.status === 429) limitedSeconds += seconds;
      showTrouble(request, notice);
      await pause(1000 * seconds, signal);
      signal.throwIfAborted();
    }
  } finally {
    showTrouble(request, null);
  }
}

/**
 * Calls the API. If the screen is left meanwhile, it throws an abort, so that the rest of the caller's work stops too.
 * @template {Route} R
 * @param {R} route
 * @param {Params<R>} params
 * @param {RequestBody<R>} [body]
 * @returns {Promise<ResponseBody<R>>}
 */
export async function call(route, params, body) {
  const signal = screenSignal();
  const result = await callToTheEnd(route, params, body);
  signal.throwIfAborted();
  return result;
}

/** Requests whose loss the player need not hear of. */
const harmless = /^GET |stream-tickets|\/seen$|\/chat$|^POST .*(sessions|subscriptions|sign-ins|verification)$/;

let unansweredActions = 0;

const warnOfLostAction = () => showFailure(t("Your last action may not have been saved."));

/** Warns if the last page was reloaded or closed while an action had no answer, and prepares to tell the next. */
export function watchForLostActions() {
  if (readStored("lostAction")) warnOfLostAction();
  writeStored("lostAction", null);
  addEventListener("pagehide", () => unansweredActions > 0 && writeStored("lostAction", true));
}

/**
 * Like call, but returns a success even if it arrives after its screen was left. For a session, which must then be stored.
 * @template {Route} R
 * @param {R} route
 * @param {Params<R>} params
 * @param {RequestBody<R>} [body]
 * @returns {Promise<ResponseBody<R>>}
 */
export async function callToTheEnd(route, params, body) {
  const values = /** @type {Record<string, unknown>} */ (params);
  const isAction = !harmless.test(route) && !values.dry_run;
  if (isAction) unansweredActions++;
  try {
    return await sendWithRetries(route, values, body);
  } catch (error) {
    if (isAbort(error) && isAction) warnOfLostAction();
    throw error;
  } finally {
    if (isAction) unansweredActions--;
  }
}

/**
 * Fetches every page of a list, and returns all the items.
 * @template {Route} R
 * @param {R} route
 * @param {Params<R>} params
 * @returns {Promise<ListItem<R>[]>}
 */
export async function fetchAllPages(route, params) {
  const items = [];
  for (let cursor = ""; cursor !== null;) {
    const page = /** @type {any} */ (await call(route, Object.assign({ limit: 100, cursor }, params)));
    items.push(...page.items);
    cursor = page.next_cursor;
  }
  return items;
}

/**
 * Saves an answer as a file.
 * @template {Route} R
 * @param {R} route
 * @param {Params<R>} params
 * @param {string} name
 */
export async function download(route, params, name) {
  const body = /** @type {unknown} */ (await callToTheEnd(route, params));
  const href = URL.createObjectURL(body instanceof Blob ? body : new Blob([JSON.stringify(body)]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
