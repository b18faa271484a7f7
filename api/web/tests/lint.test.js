// The linter must go on refusing what the oldest supported browsers lack.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { ESLint } from "eslint";

const eslint = new ESLint({ cwd: join(import.meta.dirname, "..") });

const snippets = {
  "static/js/snippet.js": {
    refused: [
      "AbortSignal.any([]);",
      "AbortSignal?.any([]);",
      "Object.groupBy([], String);",
      "Promise.withResolvers();",
      "const faces = new Set([1]); faces.union(faces);",
      'URL.canParse("");',
      'document.querySelector("a")?.checkVisibility();',
      "document.body.showPopover();",
      "requestIdleCallback(() => {});",
      '/a/v.test("");',
    ],
    accepted: [
      "[1].toSorted().findLast(Boolean);",
      "await AbortSignal.timeout(1);",
      "({ union() {} }).union();",
      "document.startViewTransition?.();",
    ],
  },
  "static/worker.js": {
    refused: ["AbortSignal.any([]);", "self.navigator.gpu;"],
    accepted: ['self.caches.open("");'],
  },
  "static/css/snippet.css": {
    refused: [
      "a { color: light-dark(red, blue) }",
      ":root { --text: light-dark(red, blue) }",
      "a { & b { color: red } }",
      "a { text-wrap: balance }",
      "@starting-style { a { color: red } }",
      "a { scrollbar-gutter: stable }",
      "a { grid-template-rows: subgrid }",
      "a { user-select: none }",
      "a { width: 1cap }",
      "a:popover-open { color: red }",
    ],
    accepted: ["a:has(b) { translate: 1dvh }", "a { -webkit-user-select: none; user-select: none }"],
  },
};

for (const [filePath, { refused, accepted }] of Object.entries(snippets)) {
  test(`the linter checks browser support in ${filePath}`, async () => {
    const complaints = async (code) =>
      (await eslint.lintText(code, { filePath }))[0].messages.map(({ message }) => message).join();
    for (const code of refused) assert.match(await complaints(code), /is missing from|Invalid regular expression flag/, code);
    for (const code of accepted) assert.equal(await complaints(code), "", code);
  });
}
