// The page's frame, and which screen each address shows.

import { h, link, replace } from "./lib/dom.js";
import { explain } from "./lib/feedback.js";
import { language, t } from "./lib/i18n.js";
import { startWorker } from "./lib/push.js";
import { applyTheme, player } from "./lib/storage.js";

/** A * stands for one part of the address. @type {Record<string, () => Promise<{default: Page}>>} */
const screens = {
  "": () => import("./screens/home.js"),
  new: () => import("./screens/new-game.js"),
  games: () => import("./screens/games.js"),
  "games/*": () => import("./game/screen.js"),
  "games/*/review": () => import("./screens/review.js"),
  "join/*": () => import("./screens/join.js"),
  challenges: () => import("./screens/challenges.js"),
  "challenges/*": () => import("./screens/challenge.js"),
  boards: () => import("./screens/leaderboards.js"),
  players: () => import("./screens/players.js"),
  "players/*": () => import("./screens/profile.js"),
  me: () => import("./screens/settings.js"),
  account: () => import("./screens/account.js"),
  "reset/*": () => import("./screens/reset.js"),
  "signup/*": () => import("./screens/signup.js"),
  rules: () => import("./screens/rules.js"),
  leagues: () => import("./league/list.js"),
  "leagues/*": () => import("./league/league.js"),
  "leagues/*/roster": () => import("./league/roster.js"),
  "league-invites/*": () => import("./league/invite.js"),
  "seasons/*": () => import("./league/season.js"),
  "seasons/*/hall": () => import("./league/big-screen.js"),
  "seasons/*/draw": () => import("./league/draw.js"),
  "seasons/*/import": () => import("./league/import.js"),
  "seasons/*/scoring": () => import("./league/scoring.js"),
  "seasons/*/rounds/*": () => import("./league/round.js"),
};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let leave = new AbortController();

/** @param {string} section */
function navigation(section) {
  /** @type {(to: string, label: Child, ...also: string[]) => HTMLElement} */
  const tab = (to, label, ...also) =>
    h("a", { href: `#/${to}`, "aria-current": [to, ...also].includes(section) && "page" }, label);
  return h(
    "nav",
    { "aria-label": t("Main") },
    h("span", { class: "brand" }, h("img", { src: "/icon.svg", alt: "", width: 32, height: 32 }), h("span", {}, "Valyum")),
    tab("", t("Play"), "new", "games", "join"),
    tab("challenges", t("Daily")),
    tab("boards", t("Boards"), "players"),
    tab("leagues", t("Leagues"), "seasons"),
    tab("me", t("Me"), "account"),
  );
}

/** A browser remembers that a module did not load, until the page is loaded again. @param {AbortSignal} signal */
function unreachable(signal) {
  const reload = () => location.reload();
  addEventListener("online", reload, { signal });
  return [h("h1", {}, t("No connection")), h("button", { onclick: reload }, t("Try again"))];
}

/** @param {boolean} arriving whether this is another screen, rather than the same one again */
async function show(arriving) {
  leave.abort();
  const { signal } = (leave = new AbortController());
  const [path, search] = location.hash.slice(2).split("?");
  const words = path.split("/");
  const load = screens[words.map((word, i) => (i % 2 ? "*" : word)).join("/")];
  main.setAttribute("aria-busy", "true");
  let content;
  try {
    if (!load) throw new Error(t("There is no such page."));
    const screen = await load().catch(() => null);
    content = !screen
      ? unreachable(signal)
      : await screen.default({ parts: words.filter((_, i) => i % 2), query: new URLSearchParams(search), signal });
  } catch (error) {
    content = [
      h("h1", {}, t("Nothing to show")),
      h("p", {}, explain(error)),
      !player() && link(`/account?next=${encodeURIComponent(location.hash.slice(1))}`, t("Sign in"), "button"),
    ];
  }
  if (signal.aborted) return;
  replace(/** @type {HTMLElement} */ (document.querySelector("header")), navigation(words[0]));
  replace(main, content);
  main.removeAttribute("aria-busy");
  document.title = `${main.querySelector("h1")?.textContent} · Valyum`;
  if (arriving) {
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

document.documentElement.lang = language;
applyTheme();
addEventListener("hashchange", () => show(true));
addEventListener("refresh", () => show(false));
await show(false);
startWorker();
