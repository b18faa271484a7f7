// What a player has typed but not saved. It stays on this device, so that a reload or a dead battery does not lose it.

import { signedInPlayer } from "./session.js";
import { readStored, writeStored } from "./storage.js";

/** @param {string} name */
const keyOf = (name) => `${signedInPlayer()?.id} ${name}`;

/** @param {string} name @returns {Record<string, string>} values by field */
export const readDraft = (name) => readStored("drafts")?.[keyOf(name)] ?? {};

/** @param {string} name @param {Record<string, string>} values */
export function writeDraft(name, values) {
  const drafts = { ...readStored("drafts"), [keyOf(name)]: values };
  if (!Object.keys(values).length) delete drafts[keyOf(name)];
  writeStored("drafts", drafts);
}

export function discardMyDrafts() {
  const ofOthers = Object.entries(readStored("drafts") ?? {}).filter(([key]) => !key.startsWith(keyOf("")));
  writeStored("drafts", Object.fromEntries(ofOthers));
}
