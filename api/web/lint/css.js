// An ESLint rule against CSS that a supported browser lacks.

import { check, features } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = features.css;

// MDN lists a function by itself, or under the type that it returns.
const functions = {
  ...types,
  ...types.color,
  ...types.image,
  ...types.gradient,
  ...types["basic-shape"],
  linear: types["easing-function"]["linear-function"],
};

export default {
  create(context) {
    const { sourceCode } = context;
    const checkSelector = ({ loc, name }) => check(context, loc, `:${name}`, selectors[name]);
    return {
      Atrule: ({ loc, name }) => check(context, loc, `@${name}`, atRules[name]),
      Feature: ({ loc, name }) => check(context, loc, name, atRules.media[name]),
      PseudoClassSelector: checkSelector,
      PseudoElementSelector: checkSelector,
      "Rule Rule, Rule Atrule": ({ loc }) => check(context, loc, "Nesting", selectors.nesting),
      "Block > Declaration"(node) {
        const { loc, property } = node;
        if (property === "cursor") return; // iOS has no cursor to change
        const siblings = sourceCode.getParent(node).children;
        const hasPrefixed = (prefix) => siblings.some((sibling) => sibling.property === prefix + property);
        check(context, loc, property, properties[property], hasPrefixed);

        // The parser leaves a custom property's value as text, so every value is read as text.
        const value = sourceCode.getText(node.value).replace(/"[^"]*"|\/\*.*?\*\//gs, "");
        for (const [, name, from] of value.matchAll(/([\w-]+)\((\s*from\s)?/g)) {
          if (from) check(context, loc, `${name}(from)`, functions[name]?.relative_syntax);
          else check(context, loc, `${name}()`, functions[name]);
        }
        for (const [, unit] of value.matchAll(/\d([a-z]+)\b/g)) check(context, loc, unit, types.length[unit]);
        for (const word of value.split(/[\s,/]+/)) {
          check(context, loc, `${property}: ${word}`, properties[property]?.[word], hasPrefixed);
        }
      },
    };
  },
};
