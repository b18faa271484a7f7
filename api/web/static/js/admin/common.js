// What the admin screens share.

import { call } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h, link, replace, stack } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { button, form, input } from "../lib/forms.js";
import { growingList } from "../lib/growing-list.js";
import { t } from "../lib/i18n.js";
import { currentQuery, replaceQuery } from "../lib/screen.js";
import { storePlayer } from "../lib/session.js";

/** Rights can change after signing in, so the server is asked. */
export async function requireAdmin() {
  const me = await call("GET /v1/me", {});
  storePlayer(me);
  if (!me.admin)
    throw new Error(
      t("This is for admins. Whoever runs the server makes the first with: valyum admin grant {0}", me.username ?? "…"),
    );
}

/** @param {string} current */
export function sectionLinks(current) {
  const sections = {
    reports: t("Reports"),
    players: t("Players"),
    leagues: t("Leagues"),
    tools: t("Tools"),
    server: t("Server"),
    log: t("Audit log"),
  };
  const links = Object.entries(sections).map(([name, label]) =>
    h("a", { href: `#/admin/${name}`, class: "button", "aria-current": name === current && "page" }, label),
  );
  return h("div", { class: "row minor admin-sections" }, links);
}

/** Finds the id in a pasted link. @param {string} text */
export const idIn = (text) => text.match(/[\da-f]{8}-[\da-f-]{27}/i)?.[0];

export const reasonInput = () => input(t("Reason, for the audit log (optional)"), "reason", { maxlength: 500 });

/**
 * A button that asks first, and takes a reason.
 * @param {string} label
 * @param {string} question
 * @param {(values: Record<string, string>) => unknown} submit
 * @param {() => Child} [moreFields]
 */
export const adminAction = (label, question, submit, moreFields) =>
  button(label, async () => {
    await ask(question, label, { content: [moreFields?.(), reasonInput()], submit });
    toast(t("Done."));
  });

/** @param {string | null} id @param {string | null} name */
export const playerLink = (id, name) => (id ? link(`/admin-players/${id}`, name) : t("Former player"));

/**
 * A search and its results, which begin with the newest of all.
 * @template Item
 * @param {(q: string, cursor: string) => Promise<{items: Item[], next_cursor: string | null}>} fetchPage
 * @param {(items: Item[], reload: () => Promise<void>) => Child} render
 */
export async function searchSection(fetchPage, render) {
  const found = stack();
  /** @type {() => Promise<void>} */
  const reload = async () => {
    const q = currentQuery().get("q") ?? "";
    replace(
      found,
      await growingList(
        (cursor) => fetchPage(q, cursor),
        (items) => render(items, reload),
      ),
    );
  };
  const search = (/** @type {Record<string, string>} */ { q }) => {
    replaceQuery(new URLSearchParams({ q: idIn(q) ?? q.trim().replace(/^@/, "") }));
    return reload();
  };
  await reload();
  const field = input(t("Name or id"), "q", { value: currentQuery().get("q"), type: "search" });
  return h("div", { class: "card" }, form(t("Search"), search, field), found);
}
