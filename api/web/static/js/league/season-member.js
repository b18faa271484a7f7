// A member's record, reached from a season.

import { loadSeason } from "./common.js";
import { memberRecord } from "./member.js";

/** @type {Page} */
export default async function seasonMemberScreen({ params: [id, memberId] }) {
  const { league, breadcrumbs } = await loadSeason(id);
  return [breadcrumbs, await memberRecord(league, memberId)];
}
