// One attempt at a request, and what its answer means.

import { language, t } from "./i18n.js";

/** A refusal by the API itself, as opposed to a proxy's error or a failed connection. */
export class ApiError extends Error {
  /** @param {Api["Problem"]} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** @param {unknown} error @param {Api["ProblemCode"][]} codes */
export const hasErrorCode = (error, ...codes) => error instanceof ApiError && codes.includes(error.problem.code);

/**
 * @typedef {object} Answer
 * @property {number} status 0 if none came
 * @property {number} retryAfter in seconds
 * @property {any} [body] JSON, parsed, or else a Blob
 * @property {Error} [error]
 */

/** How many milliseconds the server's clock is ahead of this device's. */
let clockOffset = 0;

/**
 * The seconds until a time, by the server's clock.
 * @param {string} time
 */
export const secondsUntil = (time) => (Date.parse(time) - Date.now() - clockOffset) / 1000;

/** @param {Response} response */
function noteServerTime(response) {
  const offset = Date.parse(response.headers.get("Date") ?? "") - Date.now();
  clockOffset = Math.abs(offset) > 2000 ? offset : 0; // the header is too coarse to show a smaller offset
}

/** @param {Response} response @returns {Promise<Answer>} */
async function readAnswer(response) {
  const { status, headers } = response;
  const type = headers.get("Content-Type") ?? "";
  const answer = { status, retryAfter: Number(headers.get("Retry-After")) || 0 };
  if (type.startsWith("application/problem+json")) return { ...answer, error: new ApiError(await response.json()) };
  // The API sends no page: one comes from a proxy, or from a public network's portal.
  if (!response.ok || type.startsWith("text/html"))
    return { ...answer, error: new Error(t("The server could not be reached properly (HTTP {0}). Try again later.", status)) };
  noteServerTime(response);
  return { ...answer, body: await (type.startsWith("application/json") ? response.json() : response.blob()) };
}

/**
 * @param {string} url
 * @param {{method: string, headers?: Record<string, string>, body?: unknown}} request
 * @returns {Promise<Answer>}
 */
export async function attempt(url, { method, headers, body }) {
  const isFile = body instanceof Blob;
  try {
    const response = await fetch(url, {
      method,
      headers: { ...headers, "Accept-Language": language },
      body: isFile ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(isFile ? 120_000 : 20_000),
    });
    return await readAnswer(response);
  } catch {
    return { status: 0, retryAfter: 0, error: new Error(t("No connection")) };
  }
}
