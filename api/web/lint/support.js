// Compares a feature in MDN's compatibility data with the browserslist in package.json.
// The published plugins go by Baseline years, or miss static methods, inherited members and custom properties.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

export const features = require("@mdn/browser-compat-data");

const oldestBrowsers = require("../package.json").browserslist.map((query) => {
  const [, name, version] = query.match(/^(\w+) >= ([\d.]+)$/);
  return { id: name === "ios_saf" ? "safari_ios" : name, version };
});

/** Whether one of MDN's support statements holds, with no flag, from this version on. Partial support counts. */
function covers(statement, version) {
  const { version_added: added, version_removed: removed, flags, alternative_name: otherName } = statement;
  const inTime = added && added.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  // Partial support is listed as removed in the version that completes it.
  return inTime && !flags && !otherName && (!removed || statement.partial_implementation);
}

/** Reports a feature that one of the browsers lacks. hasPrefixed says whether the code also uses it with a vendor's prefix. */
export function check(context, loc, name, feature, hasPrefixed = () => false) {
  if (!feature?.__compat) return;
  const lacking = oldestBrowsers.filter(({ id, version }) => {
    const statements = [feature.__compat.support[id]].flat();
    return !statements.some((statement) => covers(statement, version) && (!statement.prefix || hasPrefixed(statement.prefix)));
  });
  const browsers = lacking.map(({ id, version }) => `${features.browsers[id].name} ${version}`);
  if (browsers.length) context.report({ loc, message: `${name} is missing from ${browsers.join(", ")}.` });
}
