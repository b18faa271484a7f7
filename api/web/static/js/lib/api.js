// The API client. A request is retried until it gets a response, with the same idempotency key, so it takes effect only once.

import { language, t } from "./i18n.js";
import { readStored, writeStored } from "./storage.js";

export class ApiError extends Error {
  /** @param {Api["Problem"]} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** @param {unknown} error @param {string[]} codes */
export const hasErrorCode = (error, ...codes) => error instanceof ApiError && codes.includes(error.problem.code);

/** @param {Uint8Array | ArrayBuffer} bytes */
export const hex = (bytes) => [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");

export const randomHex = () => hex(crypto.getRandomValues(new Uint8Array(16)));

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** How many milliseconds the server's clock is ahead of this device's. */
let clockOffset = 0;

/**
 * The seconds until a time, by the server's clock.
 * @param {string} time
 */
export const secondsUntil = (time) => (Date.parse(time) - Date.now() - clockOffset) / 1000;

/** @param {boolean} connected */
export function showConnectionStatus(connected) {
  const banner = /** @type {HTMLElement} */ (document.getElementById("offline"));
  banner.textContent = connected ? "" : t("No connection. Trying again…");
}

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
 * Shared by concurrent requests, because a refresh token works only once.
 * @type {Promise<void> | null}
 */
let pendingRefresh = null;

/** @param {Api["Grant"]} grant */
async function refreshTokens(grant) {
  if (readStored("grant")?.access_token !== grant.access_token) return; // already refreshed by another request or tab
  try {
    writeStored("grant", await call("POST /v1/sessions/refresh", {}, { refresh_token: grant.refresh_token }));
  } catch (error) {
    if (!hasErrorCode(error, "invalid_refresh_token", "refresh_token_used")) throw error;
    if (readStored("grant")?.refresh_token === grant.refresh_token) writeStored("grant", null);
  }
}

/**
 * @param {string} url
 * @param {RequestInit} request
 * @returns {Promise<{response: Response, body: Blob} | null>} null if the request should be retried
 */
async function tryFetch(url, request) {
  try {
    const response = await fetch(url, {
      ...request,
      signal: AbortSignal.timeout(request.body instanceof Blob ? 120_000 : 20_000),
    });
    return response.status > 500 ? null : { response, body: await response.blob() };
  } catch {
    return null;
  }
}

/** @param {Route} route @param {object} params @param {unknown} [body] */
async function sendWithRetries(route, params, body) {
  const [method, template] = route.split(" ");
  const headers = new Headers({ "Accept-Language": language, "Idempotency-Key": randomHex() });
  for (let delay = 250; ; delay = Math.min(2 * delay, 4000)) {
    const grant = readStored("grant");
    if (grant) headers.set("Authorization", `Bearer ${grant.access_token}`);
    else headers.delete("Authorization");
    const result = await tryFetch(buildUrl(template, { ...params }), {
      method,
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    showConnectionStatus(result !== null);
    if (result?.response.ok) {
      const offset = Date.parse(result.response.headers.get("Date") ?? "") - Date.now();
      clockOffset = Math.abs(offset) > 2000 ? offset : 0; // the Date header is too coarse to show a smaller offset
      return result;
    }
    const error = result && new ApiError(JSON.parse(await result.body.text()));
    const tokenIsStale = hasErrorCode(error, "token_expired", "unauthenticated") || error?.problem.invitation?.token_expired;
    if (grant && tokenIsStale && delay < 4000) {
      pendingRefresh ??= refreshTokens(grant).finally(() => (pendingRefresh = null));
      await pendingRefresh;
    } else if (error && !hasErrorCode(error, "rate_limited")) {
      throw error;
    } else {
      await sleep(delay);
    }
  }
}

/**
 * @template {Route} R
 * @param {R} route
 * @param {Params<R>} params
 * @param {RequestBody<R>} [body]
 * @returns {Promise<ResponseBody<R>>}
 */
export async function call(route, params, body) {
  const result = await sendWithRetries(route, /** @type {object} */ (params), body);
  const text = await result.body.text();
  return JSON.parse(text || "null");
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
    const { body } = await sendWithRetries(route, { .../** @type {object} */ (params), limit: 100, cursor });
    const page = JSON.parse(await body.text());
    items.push(...page.items);
    cursor = page.next_cursor;
  }
  return items;
}

/**
 * Saves a response as a file.
 * @template {Route} R
 * @param {R} route
 * @param {Params<R>} params
 * @param {string} name
 */
export async function download(route, params, name) {
  const { body } = await sendWithRetries(route, /** @type {object} */ (params));
  const href = URL.createObjectURL(body);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Creates a guest account, unless the user is already signed in.
 * @param {string} [name]
 */
export async function ensureSignedIn(name) {
  if (readStored("grant")) return;
  const guest = { name: name || undefined, signup_code: readStored("signupCode") ?? undefined };
  writeStored("grant", await call("POST /v1/guests", {}, guest));
}
