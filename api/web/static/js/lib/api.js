// Calling the API. A request is sent until it is answered, always with the same idempotency key, so it never acts twice.

import { language, t } from "./i18n.js";
import { keep, recall } from "./storage.js";

export class Refusal extends Error {
  /** @param {Api["Problem"]} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** @param {unknown} error @param {string[]} codes */
export const refused = (error, ...codes) => error instanceof Refusal && codes.includes(error.problem.code);

/** @param {Uint8Array | ArrayBuffer} bytes */
export const hex = (bytes) => [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");

export const randomText = () => hex(crypto.getRandomValues(new Uint8Array(16)));

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

let clockLead = 0;

/** The seconds until a time, by the server's clock. @param {string} time */
export const secondsUntil = (time) => (Date.parse(time) - Date.now() - clockLead) / 1000;

/** @param {boolean} connected */
export function showConnection(connected) {
  /** @type {HTMLElement} */ (document.getElementById("offline")).textContent = connected
    ? ""
    : t("No connection. Trying again…");
}

/** @param {string} template @param {Record<string, unknown>} params those that the path does not name go in the query */
function address(template, params) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (template.includes(`{${name}}`)) template = template.replace(`{${name}}`, encodeURIComponent(String(value)));
    else for (const item of [value].flat()) if (item !== undefined && item !== "") query.append(name, String(item));
  }
  return `${template}?${query}`;
}

/** @type {Promise<void> | null} */
let renewal = null;

/** @param {Api["Grant"]} grant */
async function renew(grant) {
  if (recall("grant")?.access_token !== grant.access_token) return; // another request or tab has done it
  try {
    keep("grant", await call("POST /v1/sessions/refresh", {}, { refresh_token: grant.refresh_token }));
  } catch (error) {
    if (!refused(error, "invalid_refresh_token", "refresh_token_used")) throw error;
    if (recall("grant")?.refresh_token === grant.refresh_token) keep("grant", null);
  }
}

/** @param {string} url @param {RequestInit} request @returns {Promise<{response: Response, body: Blob} | null>} null if it is worth sending again */
async function attempt(url, request) {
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

/** @param {Route} route @param {object} params @param {unknown} [sent] */
async function send(route, params, sent) {
  const [method, template] = route.split(" ");
  const headers = new Headers({ "Accept-Language": language, "Idempotency-Key": randomText() });
  for (let wait = 250; ; wait = Math.min(2 * wait, 4000)) {
    const grant = recall("grant");
    if (grant) headers.set("Authorization", `Bearer ${grant.access_token}`);
    else headers.delete("Authorization");
    const answer = await attempt(address(template, { ...params }), {
      method,
      headers,
      body: sent instanceof Blob ? sent : JSON.stringify(sent),
    });
    showConnection(answer !== null);
    if (answer?.response.ok) {
      const lead = Date.parse(answer.response.headers.get("Date") ?? "") - Date.now();
      clockLead = Math.abs(lead) > 2000 ? lead : 0; // the header has only whole seconds
      return answer;
    }
    const refusal = answer && new Refusal(JSON.parse(await answer.body.text()));
    if (grant && refused(refusal, "token_expired", "unauthenticated") && wait < 4000)
      await (renewal ??= renew(grant).finally(() => (renewal = null)));
    else if (refusal && !refused(refusal, "rate_limited")) throw refusal;
    else await pause(wait);
  }
}

/** @template {Route} R @param {R} route @param {Params<R>} params @param {Sent<R>} [body] @returns {Promise<Answer<R>>} */
export async function call(route, params, body) {
  return JSON.parse((await (await send(route, /** @type {object} */ (params), body)).body.text()) || "null");
}

/** Every page of a list. @template {Route} R @param {R} route @param {Params<R>} params @returns {Promise<Item<R>[]>} */
export async function everything(route, params) {
  const items = [];
  for (let cursor = ""; cursor !== null;) {
    const page = JSON.parse(await (await send(route, { .../** @type {object} */ (params), limit: 100, cursor })).body.text());
    items.push(...page.items);
    cursor = page.next_cursor;
  }
  return items;
}

/** Saves an answer as a file. @template {Route} R @param {R} route @param {Params<R>} params @param {string} name */
export async function download(route, params, name) {
  const href = URL.createObjectURL((await send(route, /** @type {object} */ (params))).body);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Anyone can play at once, as a guest. @param {string} [name] */
export async function ensureSignedIn(name) {
  if (!recall("grant"))
    keep("grant", await call("POST /v1/guests", {}, { name: name || undefined, signup_code: recall("signupCode") ?? undefined }));
}
