// Verifies a finished game's dice in the browser, by deriving every throw again from the revealed secret.

import { call, hex } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { readStored } from "../lib/storage.js";
import { mySeat } from "./seats.js";

/**
 * Derives dice with HMAC-SHA-256, as the server does.
 * @param {CryptoKey} key
 * @param {(string | number | undefined)[]} messageParts lane, seed, turn and throw
 * @param {number} count
 */
async function deriveFaces(key, messageParts, count) {
  const faces = [];
  for (let block = 0; faces.length < count; block++) {
    const message = new TextEncoder().encode([...messageParts, block].join(":"));
    const bytes = new Uint8Array(await crypto.subtle.sign("HMAC", key, message));
    // 252 is a multiple of 6. Larger bytes are skipped so that every face is equally likely.
    faces.push(...bytes.filter((byte) => byte < 252).map((byte) => (byte % 6) + 1));
  }
  return faces.slice(0, count);
}

/** @param {Api["GameLog"]} log @param {CryptoKey} key @returns {Promise<number>} the version of the first wrong event, or 0 */
async function firstWrongThrow({ game, events }, key) {
  /** @type {Record<number, string>} */
  const seeds = {};
  /** @type {number[]} */
  let expected = [];
  for (const { version, type, seat = 0, turn, throw: throwNumber, hold = [], dice = [], client_seed, opening = [] } of events) {
    for (const [round, throws] of opening.entries()) {
      for (const openingThrow of throws) {
        const faces = await deriveFaces(key, ["opening", "", round + 1, openingThrow.seat], openingThrow.dice.length);
        if (`${faces}` !== `${openingThrow.dice}`) return version;
      }
    }
    if (type !== "rolled") continue;
    seeds[seat] ??= client_seed ?? "";
    const lane = game.challenge_id ? "shared" : seat;
    const thrown = await deriveFaces(key, [lane, seeds[seat], turn, throwNumber], dice.length - hold.length);
    expected = dice.map((_, position) => (hold.includes(position) ? expected[position] : Number(thrown.shift())));
    if (`${expected}` !== `${dice}`) return version;
  }
  return 0;
}

/** @param {string} id @returns {Promise<string>} the verdict */
export async function checkDice(id) {
  if (!crypto.subtle) return t("A browser can check the dice only over HTTPS.");
  const log = await call("GET /v1/games/{id}/log", { id });
  const secret = Uint8Array.from(log.game.fairness?.secret?.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  const saved = readStored("promises")?.find(({ game }) => game === id);
  const rolls = log.events.filter(({ type }) => type === "rolled");
  const myFirstRoll = rolls.find(({ seat }) => seat === mySeat(log.game)?.seat);
  const secretHash = hex(await crypto.subtle.digest("SHA-256", secret));
  if (secretHash !== (saved ?? log.game.fairness)?.commitment) return t("Wrong: the secret is not the one that was promised.");
  if (saved && myFirstRoll && !myFirstRoll.auto && (myFirstRoll.client_seed ?? "") !== saved.seed)
    return t("The seed in the log is not the one that this browser sent.");
  const key = await crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const wrongVersion = await firstWrongThrow(log, key);
  if (wrongVersion) return t("Wrong: the dice of event {0} do not follow from the secret.", wrongVersion);
  return saved
    ? t("All {0} throws follow from the secret that was promised to this browser before your first throw.", rolls.length)
    : t("All {0} throws follow from the secret, which matches the game’s commitment.", rolls.length);
}
