// Typed access to localStorage. Values are not cached, because other tabs can change them.

/**
 * @typedef {object} StoredValues
 * @property {Api["Grant"]} grant the session's tokens, and its player
 * @property {string} signedOut the player whose session the server ended, until that has been acknowledged
 * @property {Record<string, Record<string, string>>} drafts unsaved fields, by player and form
 * @property {{throw: string, positions: number[]}[]} held the dice held after recent throws
 * @property {true} lostAction whether a page was left while an action had no answer
 * @property {Record<string, {grouping: string, size: string}>} lastDraws how each league's latest round was seated
 * @property {string[]} realDiceNames the names typed for the latest game with real dice
 * @property {string} language
 * @property {string} theme
 * @property {string} signupCode
 * @property {string} subscription the id of this browser's push subscription
 * @property {string} pushEndpoint that subscription's address
 * @property {{provider: string, attempt: string, state: string, next: string, leavesGuest: boolean, player?: string}} outside a sign-in that has gone to a provider
 * @property {{game: string, commitment: string, seed: string}[]} promises for recent games, the server's commitment and our seed
 */

/** @template {keyof StoredValues} K @param {K} key @returns {StoredValues[K] | null} */
export const readStored = (key) => JSON.parse(localStorage.getItem(`valyum.${key}`) ?? "null");

/** @template {keyof StoredValues} K @param {K} key @param {StoredValues[K] | null} value */
export const writeStored = (key, value) => localStorage.setItem(`valyum.${key}`, JSON.stringify(value));
