// Typed access to localStorage. Values are not cached, because other tabs can change them.

/**
 * @typedef {object} StoredValues
 * @property {Api["Grant"]} grant the session's tokens, and its player
 * @property {string} language
 * @property {string} theme
 * @property {string} signupCode
 * @property {string} subscription the id of this browser's push subscription
 * @property {{game: string, commitment: string, seed: string}[]} promises for recent games, the server's commitment and our seed
 */

/** @template {keyof StoredValues} K @param {K} key @returns {StoredValues[K] | null} */
export const readStored = (key) => JSON.parse(localStorage.getItem(`valyum.${key}`) ?? "null");

/** @template {keyof StoredValues} K @param {K} key @param {StoredValues[K] | null} value */
export const writeStored = (key, value) => localStorage.setItem(`valyum.${key}`, JSON.stringify(value));

export const signedInPlayer = () => readStored("grant")?.player;

/** @param {Api["Account"]} account */
export function storePlayer(account) {
  const grant = readStored("grant");
  if (grant) writeStored("grant", { ...grant, player: account });
}

export function applyTheme() {
  document.documentElement.dataset.theme = readStored("theme") ?? "";
}
