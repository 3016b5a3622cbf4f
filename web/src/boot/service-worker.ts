// Keeps one whole release for use offline. A newer one waits until no page of the older one could be disturbed.

/** Supplied by the build. */
declare const RELEASE: { version: string; files: string[] };

// TypeScript's service worker types cannot be loaded beside the DOM's.
interface WorkerEvent {
  request: Request;
  source: { postMessage(message: string): void };
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
// Copies of the site under other paths share this origin's caches.
const cachePrefix = `ogive ${scope} `;
const cacheName = cachePrefix + RELEASE.version;

async function store(): Promise<void> {
  const page = await fetch(scope, { cache: 'no-cache' });
  if (!(await page.clone().text()).includes(RELEASE.version)) throw new Error('The page is of another release.');
  const cache = await caches.open(cacheName);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: 'no-cache' })));
  await cache.put(scope, page);
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, '').replace(/index\.html$/, '');
  return (await caches.match(url, { cacheName, ignoreVary: true })) ?? fetch(request);
}

async function updateIfAlone({ source }: WorkerEvent): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length > 1) source.postMessage('other-tabs');
  else await self.skipWaiting();
}

self.addEventListener('install', (event) => event.waitUntil(store()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('message', (event) => event.waitUntil(updateIfAlone(event)));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(respond(event.request));
});

export {};
