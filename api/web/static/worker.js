// The service worker shows pushed notifications, and caches the client's files for when the network is down.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const french = new URL(worker.location.href).searchParams.get("language") === "fr";

/** @type {Record<string, string>} */
const titles = {
  "game.your_turn": french ? "C’est votre tour" : "It is your turn",
  "game.reminder": french ? "Votre tour va bientôt expirer" : "Your turn is running out",
  "game.invitation": french ? "On vous invite à jouer" : "You are invited to a game",
  "game.game_over": french ? "Une partie est terminée" : "A game is over",
};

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

worker.addEventListener("push", (event) => {
  /** @type {import("../types/openapi.js").components["schemas"]["Notification"]} */
  const { type, data } = event.data?.json() ?? {};
  event.waitUntil(worker.registration.showNotification(titles[type] ?? "Valyum", { icon: "/icon-192.png", tag: data.game_id }));
});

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
  event.waitUntil(show(`/games/${event.notification.tag}`));
});
