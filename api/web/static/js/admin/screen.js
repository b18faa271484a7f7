// The admin screens' frame.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { requireAdmin, sectionLinks } from "./common.js";
import { leaguesSection } from "./leagues.js";
import { logSection } from "./log.js";
import { playersSection } from "./player.js";
import { reportsSection } from "./reports.js";
import { statusSection } from "./status.js";
import { toolsSection } from "./tools.js";

/** @type {Record<string, () => Child | Promise<Child>>} */
const sections = {
  reports: reportsSection,
  players: playersSection,
  leagues: leaguesSection,
  tools: toolsSection,
  server: statusSection,
  log: logSection,
};

/** @type {Page} */
export default async function adminScreen({ params: [section = "reports"] }) {
  if (!Object.hasOwn(sections, section)) throw new Error(t("There is no such page."));
  await requireAdmin();
  return [h("h1", {}, t("Admin")), sectionLinks(section), await sections[section]()];
}
