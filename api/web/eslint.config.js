import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import supportedCss from "./lint/css.js";
import supportedJavaScript from "./lint/javascript.js";

const supported = { rules: { css: supportedCss, javascript: supportedJavaScript } };

export default [
  { files: ["**/*.js"], rules: { ...js.configs.recommended.rules, eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["static/**/*.js"],
    // Safari 16.4 parses all of ES2023, and nothing later.
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    plugins: { supported },
    rules: { "supported/javascript": "error" },
  },
  // MDN counts Safari out, which has a click's notification and keeps its tag, but does not group by it.
  { files: ["static/worker.js"], rules: { "supported/javascript": ["error", "notification", "tag"] } },
  { files: ["static/**/*.css"], language: "css/css", plugins: { css, supported }, rules: { "supported/css": "error" } },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
