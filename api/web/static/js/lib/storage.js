// What the browser remembers. It is read afresh each time, since other tabs share it.

/**
 * @typedef {object} Kept
 * @property {Api["Grant"]} grant
 * @property {string} language
 * @property {string} theme
 * @property {string} signupCode
 * @property {string[][]} arrivals the codes of recent invitations, and where each led
 * @property {string} subscription the id of this browser's push subscription
 * @property {{game: string, commitment: string, seed: string}[]} promises what was seen and sent before the first throws of recent games
 */

/** @template {keyof Kept} K @param {K} key @returns {Kept[K] | null} */
export const recall = (key) => JSON.parse(localStorage.getItem(`valyum.${key}`) ?? "null");

/** @template {keyof Kept} K @param {K} key @param {Kept[K] | null} value */
export const keep = (key, value) => localStorage.setItem(`valyum.${key}`, JSON.stringify(value));

export const player = () => recall("grant")?.player;

/** @param {Api["Account"]} account */
export function keepPlayer(account) {
  const grant = recall("grant");
  if (grant) keep("grant", { ...grant, player: account });
}

export function applyTheme() {
  document.documentElement.dataset.theme = recall("theme") ?? "";
}
