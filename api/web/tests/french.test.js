import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const folder = new URL("../static/js/", import.meta.url);
const captures = (url, pattern) => [...readFileSync(url, "utf8").matchAll(pattern)].map(([, captured]) => captured);
const phrasesIn = (urls) => [...new Set(urls.flatMap((url) => captures(new URL(url), /\bt\(\s*"([^"]*)"/g)))].sort();
const dictionary = async (name) => (await import(new URL(`french/${name}`, folder))).default;

test("French has exactly the phrases that the client uses, once each, with the same placeholders", async () => {
  const modules = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".js"));
  const entries = (await Promise.all(readdirSync(new URL("french", folder)).map(dictionary))).flatMap(Object.entries);
  assert.deepEqual(entries.map(([english]) => english).sort(), phrasesIn(modules.map((name) => new URL(name, folder))));
  for (const [english, translated] of entries)
    assert.deepEqual(translated.match(/\{\d\}/g)?.sort(), english.match(/\{\d\}/g)?.sort(), english);
});

test("the first screen's dictionary has exactly the phrases of the modules that it imports", async () => {
  const reached = new Set(["main.js", "screens/home.js"].map((name) => new URL(name, folder).href));
  for (const url of reached)
    for (const path of captures(new URL(url), / from "(\.[^"]+)";$/gm)) reached.add(new URL(path, url).href);
  assert.deepEqual(Object.keys(await dictionary("home.js")).sort(), phrasesIn([...reached]));
});
