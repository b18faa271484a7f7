// The service worker shows pushed notifications, and caches the client's files for when the network is down.

/** @typedef {import("../types/openapi.js").components["schemas"]} Api */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const french = new URL(worker.location.href).searchParams.get("language") === "fr";

/** @type {Record<string, string>} */
const titles = {
  "game.your_turn": french ? "C’est votre tour" : "It is your turn",
  "game.reminder": french ? "Votre tour va bientôt expirer" : "Your turn is running out",
  "game.invitation": french ? "On vous invite à jouer" : "You are invited to a game",
  "game.game_over": french ? "Une partie est terminée" : "A game is over",
};

/** @param {Api["LeagueNotification"]} notification */
function leagueTitle({ type, data: { table } }) {
  const seated = french ? `Vous êtes à la table ${table}` : `You sit at table ${table}`;
  const sitsOut = french ? "Vous avez une exemption pour cette ronde" : "You sit this round out";
  return {
    "round.seated": table ? seated : sitsOut,
    "report.waiting": french ? `Confirmez les totaux de la table ${table}` : `Confirm the totals of table ${table}`,
    "report.counted": french ? `Les totaux de la table ${table} comptent` : `The totals of table ${table} now count`,
    "report.disputed": french ? `Les totaux de la table ${table} sont contestés` : `The totals of table ${table} are disputed`,
    "season.finished": french ? "La saison est terminée : voyez qui l’emporte" : "The season is over: see who won",
  }[type];
}

/**
 * Its tag is a game's id, or else the path of the screen to open.
 * @param {Api["Notification"] | Api["LeagueNotification"]} notification
 */
function describe(notification) {
  const { type, data } = notification;
  if ("game_id" in data) return { title: titles[type], tag: data.game_id };
  const { league_name, season_name, season_id, round, table } = data;
  const path = ["/seasons", season_id, round && `rounds/${round}`, table && `tables/${encodeURIComponent(table)}`];
  return {
    title: leagueTitle(/** @type {Api["LeagueNotification"]} */ (notification)),
    body: [league_name, season_name, round && `${french ? "Ronde" : "Round"} ${round}`].filter(Boolean).join(" · "),
    tag: path.filter(Boolean).join("/"),
  };
}

/** @param {Request} request */
async function networkFirst(request) {
  const cache = await caches.open("client");
  try {
    const response = await fetch(request);
    if (response.ok) await cache.put(request, response.clone());
    return response.status < 500 ? response : ((await cache.match(request)) ?? response);
  } catch {
    return (await cache.match(request)) ?? Response.error();
  }
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  if (/^\/($|js\/|css\/|icon)/.test(new URL(event.request.url).pathname)) event.respondWith(networkFirst(event.request));
});

/**
 * A notification that replaces another is silent by default. Only Chromium has renotify, so elsewhere the earlier one is closed.
 * In Chromium, getNotifications would make it forget a notification that another push is just then showing.
 * @param {{title?: string, body?: string, tag: string}} notice
 */
async function alertOf({ title = "Valyum", body, tag }) {
  const hasRenotify = "Notification" in worker && "renotify" in Notification.prototype;
  if (!hasRenotify) for (const earlier of await worker.registration.getNotifications({ tag }).catch(() => [])) earlier.close();
  const options = { icon: "/icon-192.png", body, tag, renotify: true };
  await worker.registration.showNotification(title, options);
}

worker.addEventListener("push", (event) => event.waitUntil(alertOf(describe(event.data?.json()))));

/**
 * Shows a screen in a window that is already open, or else in a new one.
 * @param {string} path
 */
async function show(path) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = windows.filter(({ url }) => new URL(url).pathname === "/" && !url.endsWith("/hall")); // leave a big screen be
  const client = ours.find(({ url }) => url.endsWith(path)) ?? ours[0];
  if (!client) return worker.clients.openWindow(`/#${path}`);
  client.postMessage({ path });
  return client.focus();
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const { tag } = event.notification;
  event.waitUntil(show(tag.startsWith("/") ? tag : `/games/${tag}`));
});
