// This browser's part in fair dice.

import { randomHex } from "../lib/api.js";
import { readStored, writeStored } from "../lib/storage.js";

/**
 * Before a seat's first throw, stores the server's commitment and returns a client seed. checkDice verifies both later.
 * @param {Api["Game"]} game
 */
export function seedForThrow({ id, turn, fairness, challenge_id }) {
  if (turn?.number !== 1 || turn.dice.length || !fairness) return undefined;
  const commitments = readStored("promises") ?? [];
  const saved = commitments.find(({ game }) => game === id) ?? {
    game: id,
    commitment: fairness.commitment,
    seed: challenge_id ? "" : randomHex(),
  };
  writeStored("promises", [saved, ...commitments.filter((other) => other !== saved)].slice(0, 200));
  return saved.seed || undefined;
}
