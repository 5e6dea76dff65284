/**
 * The service worker keeps one release's files and a page that names nobody, and never stores an
 * answer that passes through it. It also shows reminders. It runs as a classic script, and so can
 * import nothing.
 *
 * It is written by hand because the shell, the icons and the manifest come from Django and not from
 * Vite's build. vite-plugin-pwa would not know of them, and Workbox would save only some 20 lines.
 */

declare const self: ServiceWorkerGlobalScope & {
  /** The server adds this. `pages` are the client's routes, such as `/play/:id`. */
  release: { name: string; pages: string[]; files: string[] };
};

const { name: cacheName, pages, files } = self.release;
/** This script's own address names its language. */
const BLANK_SHELL = `/offline.html${location.search}`;
const PAGE = new RegExp(`^(${pages.join("|").replace(/:\w+/g, "[^/]+")})/?$`);
const PATIENCE_MS = 3000;
/** With more, the player's own requests would wait behind them on a slow connection. */
const FILES_AT_ONCE = 3;

/** Caches all of a release or none of it. */
async function install(): Promise<void> {
  const isNew = !(await caches.has(cacheName));
  const cache = await caches.open(cacheName);
  const fresh = (path: string) =>
    new Request(path, { cache: isAsset(path) ? "default" : "reload" });
  try {
    const paths = [BLANK_SHELL, ...files];
    while (paths.length) await cache.addAll(paths.splice(0, FILES_AT_ONCE).map(fresh));
  } catch (error) {
    if (isNew) await caches.delete(cacheName);
    throw error;
  }
  await self.skipWaiting();
}

/** The last release stays for its open pages, which may yet load a part of themselves. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name !== cacheName).slice(0, -1);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** An asset's name holds its digest, so that any release's copy will do. */
const isAsset = (path: string) => path.startsWith("/static/client/assets/");

async function file(request: Request, path: string): Promise<Response> {
  const kept = await caches.match(path, { ignoreVary: true, ...(!isAsset(path) && { cacheName }) });
  return kept ?? fetch(request);
}

const blankShell = () => caches.match(BLANK_SHELL, { cacheName, ignoreVary: true });

/** Returns the server's page if it comes in time, since that is the newest and says who plays. */
async function page(request: Request): Promise<Response> {
  const asked = fetch(request);
  const silence = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([asked.catch(() => null), silence]);
  if (answer && answer.status < 500) return answer;
  return (await blankShell()) ?? asked;
}

/** The shell says that it needs a connection. The browser's own page would have no way back. */
const accountPage = (request: Request): Promise<Response> =>
  fetch(request).catch(async () => (await blankShell()) ?? Response.error());

function showReminder(message: PushMessageData): Promise<void> {
  const { kind, title, text, page } = message.json();
  const icon = "/static/icons/icon-192.png";
  // It replaces yesterday's, if that is still shown, and would otherwise do so in silence.
  const options = { body: text, tag: kind, renotify: true, icon, data: page };
  return self.registration.showNotification(title, options);
}

/** A window that is open on another page may hold a game, so it is left as it is. */
async function openReminder(reminder: Notification): Promise<unknown> {
  reminder.close();
  const { href } = new URL(reminder.data, location.origin);
  const windows = await self.clients.matchAll({ type: "window" });
  return windows.find(({ url }) => url === href)?.focus() ?? self.clients.openWindow(href);
}

self.addEventListener("push", (event) => event.data && event.waitUntil(showReminder(event.data)));
self.addEventListener("notificationclick", (event) =>
  event.waitUntil(openReminder(event.notification)),
);
self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") return;
  if (isAsset(path) || files.includes(path)) event.respondWith(file(request, path));
  if (request.mode !== "navigate") return;
  if (PAGE.test(path)) event.respondWith(page(request));
  else if (path.startsWith("/accounts/")) event.respondWith(accountPage(request));
});

export {};
