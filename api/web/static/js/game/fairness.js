// Working a finished game's dice out again from its secret, in this browser.

import { call, hex } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { recall } from "../lib/storage.js";
import { mySeat } from "./seats.js";

/** @param {CryptoKey} key @param {(string | number | undefined)[]} name lane, seed, turn and throw @param {number} count */
async function faces(key, name, count) {
  const found = [];
  for (let block = 0; found.length < count; block++) {
    const bytes = new Uint8Array(await crypto.subtle.sign("HMAC", key, new TextEncoder().encode([...name, block].join(":"))));
    found.push(...bytes.filter((byte) => byte < 252).map((byte) => (byte % 6) + 1));
  }
  return found.slice(0, count);
}

/** @param {Api["GameLog"]} log @param {CryptoKey} key @returns {Promise<number>} the version of the first wrong event, or 0 */
async function firstWrongThrow({ game, events }, key) {
  /** @type {Record<number, string>} */
  const seeds = {};
  /** @type {number[]} */
  let showing = [];
  for (const { version, type, seat = 0, turn, throw: number, hold = [], dice = [], client_seed, opening = [] } of events) {
    for (const [round, throws] of opening.entries()) {
      for (const made of throws)
        if (`${await faces(key, ["opening", "", round + 1, made.seat], made.dice.length)}` !== `${made.dice}`) return version;
    }
    if (type !== "rolled") continue;
    seeds[seat] ??= client_seed ?? "";
    const fresh = await faces(key, [game.challenge_id ? "shared" : seat, seeds[seat], turn, number], dice.length - hold.length);
    showing = dice.map((_, position) => (hold.includes(position) ? showing[position] : Number(fresh.shift())));
    if (`${showing}` !== `${dice}`) return version;
  }
  return 0;
}

/** @param {string} id @returns {Promise<string>} the verdict */
export async function checkDice(id) {
  if (!crypto.subtle) return t("A browser can check the dice only over HTTPS.");
  const log = await call("GET /v1/games/{id}/log", { id });
  const secret = Uint8Array.from(log.game.fairness?.secret?.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  const promise = recall("promises")?.find(({ game }) => game === id);
  const rolls = log.events.filter(({ type }) => type === "rolled");
  const myFirst = rolls.find(({ seat }) => seat === mySeat(log.game)?.seat);
  if (hex(await crypto.subtle.digest("SHA-256", secret)) !== (promise ?? log.game.fairness)?.commitment)
    return t("Wrong: the secret is not the one that was promised.");
  if (promise && myFirst && !myFirst.auto && (myFirst.client_seed ?? "") !== promise.seed)
    return t("The seed in the log is not the one that this browser sent.");
  const wrong = await firstWrongThrow(
    log,
    await crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]),
  );
  if (wrong) return t("Wrong: the dice of event {0} do not follow from the secret.", wrong);
  return promise
    ? t("All {0} throws follow from the secret that was promised to this browser before your first throw.", rolls.length)
    : t("All {0} throws follow from the secret, which matches the game’s commitment.", rolls.length);
}
