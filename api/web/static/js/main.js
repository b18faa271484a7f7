// The entry point: the navigation bar, and the router that maps the URL's hash to a screen.

import { ApiError } from "./lib/api.js";
import { h, link, replace } from "./lib/dom.js";
import { errorMessage } from "./lib/feedback.js";
import { language, t } from "./lib/i18n.js";
import { registerServiceWorker } from "./lib/push.js";
import { applyTheme, signedInPlayer } from "./lib/storage.js";

/**
 * The routes. Every second path segment is a parameter, written *.
 * @type {Record<string, () => Promise<{default: Page}>>}
 */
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
let currentScreen = new AbortController();

/** @param {string} section */
function navigation(section) {
  /** @type {(to: string, label: Child, ...otherSections: string[]) => HTMLElement} */
  const tab = (to, label, ...otherSections) =>
    h("a", { href: `#/${to}`, "aria-current": [to, ...otherSections].includes(section) && "page" }, label);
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

/**
 * Shown when a screen's module fails to load. Browsers cache a failed import, so retrying needs a full page reload.
 * @param {AbortSignal} signal
 */
function offlineScreen(signal) {
  const reload = () => location.reload();
  addEventListener("online", reload, { signal });
  return [h("h1", {}, t("No connection")), h("button", { onclick: reload }, t("Try again"))];
}

/** @param {boolean} isNavigation whether this is another screen, rather than the same one again */
async function showScreen(isNavigation) {
  currentScreen.abort();
  currentScreen = new AbortController();
  const { signal } = currentScreen;
  const [path, search] = location.hash.slice(2).split("?");
  const segments = path.split("/");
  const load = screens[segments.map((segment, i) => (i % 2 ? "*" : segment)).join("/")];
  main.setAttribute("aria-busy", "true");
  let content;
  try {
    if (!load) throw new Error(t("There is no such page."));
    const screen = await load().catch(() => null);
    content = !screen
      ? offlineScreen(signal)
      : await screen.default({ parts: segments.filter((_, i) => i % 2), query: new URLSearchParams(search), signal });
  } catch (error) {
    content = [
      h("h1", {}, error instanceof ApiError && error.problem.invitation ? t("Invitation") : t("Nothing to show")),
      h("p", {}, errorMessage(error)),
      !signedInPlayer() && link(`/account?next=${encodeURIComponent(location.hash.slice(1))}`, t("Sign in"), "button"),
    ];
  }
  if (signal.aborted) return;
  replace(/** @type {HTMLElement} */ (document.querySelector("header")), navigation(segments[0]));
  replace(main, content);
  main.removeAttribute("aria-busy");
  document.title = `${main.querySelector("h1")?.textContent} · Valyum`;
  if (isNavigation) {
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

document.documentElement.lang = language;
applyTheme();
addEventListener("hashchange", () => showScreen(true));
addEventListener("refresh", () => showScreen(false));
await showScreen(false);
registerServiceWorker();
