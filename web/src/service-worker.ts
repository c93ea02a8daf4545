// Serves the site from a cache, so that it works offline. A new version takes over at the next load after it has come.

interface Waiting extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const scope = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: Waiting) => void): void;
};
// One host can have several copies of the site.
const FAMILY = `tilewright ${scope.registration.scope} `;

async function install(): Promise<void> {
  const cache = await caches.open(FAMILY + VERSION);
  // Some hosts redirect from index.html, and a redirected response cannot open a page.
  await cache.addAll(["./", ...ASSETS].map((name) => new Request(name, { cache: "no-cache" })));
  await scope.skipWaiting();
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + VERSION);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const cached = await caches.match(address, { cacheName: FAMILY + VERSION, ignoreSearch: true });
  return cached ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
