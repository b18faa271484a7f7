// The entry point: the router that maps the URL's hash to a screen.

import { watchForLostActions } from "./lib/api.js";
import { h, joinWithDots, note, replace, revealMarked, row } from "./lib/dom.js";
import { clearProblems, errorMessage } from "./lib/feedback.js";
import { button } from "./lib/forms.js";
import { signInLink } from "./lib/guests.js";
import { ApiError } from "./lib/http.js";
import { language, loadAllPhrases, t } from "./lib/i18n.js";
import { showNavigation } from "./lib/navigation.js";
import { loadPublicUrl } from "./lib/public-url.js";
import { keepPushWorking, registerServiceWorker } from "./lib/push.js";
import { loadRulesets } from "./lib/rulesets.js";
import { beginScreen, currentPath, currentQuery, reopenScreen } from "./lib/screen.js";
import { isRegistered, signedInPlayer } from "./lib/session.js";
import { guardAgainstDoubleTaps } from "./lib/taps.js";
import { applyTheme } from "./lib/theme.js";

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
  puzzles: () => import("./screens/puzzles.js"),
  me: () => import("./account/settings.js"),
  account: () => import("./account/register.js"),
  "sign-in": () => import("./account/sign-in.js"),
  "reset/*": () => import("./account/reset.js"),
  forgot: () => import("./account/forgot.js"),
  "confirm-email/*": () => import("./account/confirm-email.js"),
  "unsubscribe/*": () => import("./account/unsubscribe.js"),
  "outside/*": () => import("./account/outside.js"),
  security: () => import("./account/security.js"),
  admin: () => import("./admin/screen.js"),
  "admin/*": () => import("./admin/screen.js"),
  "admin-players/*": () => import("./admin/player.js"),
  "signup/*": () => import("./account/signup.js"),
  rules: () => import("./screens/rules.js"),
  leagues: () => import("./league/list.js"),
  "leagues/*": () => import("./league/league.js"),
  "leagues/*/roster": () => import("./league/roster.js"),
  "leagues/*/history": () => import("./league/history.js"),
  "leagues/*/members/*": () => import("./league/member.js"),
  "league-invites/*": () => import("./league/invite.js"),
  "seasons/*": () => import("./league/season.js"),
  "seasons/*/hall": () => import("./league/big-screen.js"),
  "seasons/*/draw": () => import("./league/draw.js"),
  "seasons/*/import": () => import("./league/import.js"),
  "seasons/*/settings": () => import("./league/season-settings.js"),
  "seasons/*/schedule": () => import("./league/schedule.js"),
  "seasons/*/calendar": () => import("./league/calendar.js"),
  "seasons/*/adjustments": () => import("./league/adjustments.js"),
  "seasons/*/playoff": () => import("./league/playoff.js"),
  "seasons/*/members/*": () => import("./league/season-member.js"),
  "seasons/*/rounds/*": () => import("./league/round.js"),
  "seasons/*/rounds/*/draw": () => import("./league/draw.js"),
  "seasons/*/rounds/*/tables/*": () => import("./league/table.js"),
  "report/*": () => import("./league/coded-table.js"),
};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** How long the previous screen may stay, unusable, while the next one loads. */
const placeholderAfterMs = 400;

/**
 * Shown when a screen's module fails to load. Browsers remember a failed import, so only a reload can try it again.
 * @param {AbortSignal} signal
 */
function reloadScreen(signal) {
  const reload = () => location.reload();
  addEventListener("online", reload, { signal });
  return [
    h("h1", {}, t("This screen did not load")),
    h("p", {}, t("There is no connection, or Valyum has just been updated.")),
    row(button(t("Try again"), reload)),
  ];
}

/** @param {unknown} error */
function errorScreen(error) {
  const problem = error instanceof ApiError ? error.problem : null;
  const mayBePrivate = problem?.status === 404 && !signedInPlayer();
  return [
    h("h1", {}, problem?.invitation ? t("Invitation") : mayBePrivate ? t("You may need to sign in") : t("Nothing to show")),
    h("p", {}, errorMessage(error)),
    row(!isRegistered() && signInLink(t("Sign in"), "button"), button(t("Try again"), reopenScreen)),
  ];
}

/** @param {string[]} segments of the path @param {AbortSignal} signal @returns {Promise<Child | void>} nothing if it redirects */
async function loadScreen(segments, signal) {
  const route = segments.map((segment, i) => (i % 2 ? "*" : segment)).join("/");
  if (!Object.hasOwn(screens, route)) throw new Error(t("There is no such page."));
  const module = route ? loadAllPhrases().then(screens[route]) : screens[route]();
  const [screen] = await Promise.all([module.catch(() => null), loadRulesets()]);
  if (screen && route) await loadPublicUrl();
  signal.throwIfAborted();
  if (!screen) return reloadScreen(signal);
  return screen.default({ params: segments.filter((_, i) => i % 2), query: currentQuery(), signal });
}

async function showScreen() {
  const signal = beginScreen();
  const segments = currentPath().split("?")[0].split("/").slice(1);
  clearProblems();
  showNavigation(segments[0]);
  main.inert = true;
  main.className = "";
  main.setAttribute("aria-busy", "true");
  const placeholder = setTimeout(() => signal.aborted || replace(main, note(t("Loading…"))), placeholderAfterMs);
  const content = await loadScreen(segments, signal).catch(errorScreen);
  clearTimeout(placeholder);
  if (signal.aborted || content === undefined) return;
  replace(main, content);
  main.inert = false;
  main.removeAttribute("aria-busy");
  document.title = joinWithDots([main.querySelector("h1")?.textContent, "Valyum"]);
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
  revealMarked();
  dispatchEvent(new Event("shown"));
}

/** Another tab has signed in, signed out or registered. @param {StorageEvent} event */
function followOtherTabs({ key, oldValue, newValue }) {
  if (key !== "valyum.grant") return;
  const [before, after] = [oldValue, newValue].map((value) => JSON.parse(value ?? "null")?.player);
  if (before?.id !== after?.id || before?.guest !== after?.guest) reopenScreen();
}

document.documentElement.lang = language;
applyTheme();
guardAgainstDoubleTaps();
addEventListener("hashchange", showScreen);
addEventListener("reopen", showScreen);
addEventListener("storage", followOtherTabs);
keepPushWorking();
await showScreen();
watchForLostActions();
registerServiceWorker();
