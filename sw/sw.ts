import { addPlugins, createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { SEND, sendAll } from '../src/device/outbox/send-all';
import { HEADERS } from '../src/domain/sync/headers';
import { dropRetiredIfUnused, retireAssets, retiredOrFetched } from './retired-assets';

declare const self: ServiceWorkerGlobalScope;

const isOurs = (response: Response): boolean =>
  response.ok && !response.redirected && response.headers.has(HEADERS.appFile);

const manifest = self.__WB_MANIFEST;
const paths = new Set(manifest.map((entry) => `/${typeof entry === 'string' ? entry : entry.url}`));

// First, because no listener runs after the one that answers.
self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') event.waitUntil(dropRetiredIfUnused());
});

// A Wi-Fi portal answers 200 with its own page. Refusing to store that fails the install, which is tried again later.
addPlugins([{ cacheWillUpdate: ({ response }) => Promise.resolve(isOurs(response) ? response : null) }]);
precacheAndRoute(manifest);
registerRoute(
  ({ url }) => url.pathname.startsWith('/assets/'),
  ({ request }) => retiredOrFetched(request),
);
registerRoute(new NavigationRoute(createHandlerBoundToURL('/index.html'), { denylist: [/^\/api\//] }));

self.addEventListener('install', (event) => event.waitUntil(retireAssets(paths)));

// The page that installed this worker must be able to load the rest of the app offline, without a reload.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  const type = (event.data as { type?: string } | null)?.type;
  if (type === SEND) event.waitUntil(sendAll());
  if (type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
});

self.addEventListener('sync', (event) => {
  const sync = event as ExtendableEvent & { tag: string };
  if (sync.tag !== SEND) return;
  // Failing is how a worker asks the browser to wake it again later.
  sync.waitUntil(sendAll().then((drained) => drained || Promise.reject(new Error('Entries are still waiting'))));
});
