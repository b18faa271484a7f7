import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import french from "../static/js/lib/french.js";

test("French has exactly the phrases that the client uses, with the same placeholders", () => {
  const folder = new URL("../static/js/", import.meta.url);
  const used = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".js"))
    .flatMap((name) =>
      [...readFileSync(new URL(name, folder), "utf8").matchAll(/\bt\(\s*"([^"]*)"/g)].map(([, phrase]) => phrase),
    );
  assert.deepEqual(Object.keys(french).sort(), [...new Set(used)].sort());
  for (const [english, translated] of Object.entries(french))
    assert.deepEqual(translated.match(/\{\d\}/g)?.sort(), english.match(/\{\d\}/g)?.sort(), english);
});
