// The dice that a player holds before throwing again. The server does not know of them yet, so this device remembers.

import { readStored, writeStored } from "../lib/storage.js";

/** Enough for many games played side by side. */
const throwsKept = 60;

/** @param {Api["Game"]} game @param {number} [rollsLeft] */
export const throwKey = ({ id, turn }, rollsLeft = turn?.rolls_left) => `${id} ${turn?.seat} ${turn?.number} ${rollsLeft}`;

/** @param {string} key */
export const readHeld = (key) => readStored("held")?.find((entry) => entry.throw === key)?.positions;

/** @param {string} key @param {number[]} positions */
export function writeHeld(key, positions) {
  const others = readStored("held")?.filter((entry) => entry.throw !== key) ?? [];
  writeStored("held", [{ throw: key, positions }, ...others].slice(0, throwsKept));
}
