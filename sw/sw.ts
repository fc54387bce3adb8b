import { PrecacheRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { SEND, sendAll } from '../src/device/outbox/send-all';
import { openInbox, showAlert } from './notifications';
import { fillPrecache, precacheOf } from './precache';
import { dropRetiredIfUnused, retireAssets, retiredOrFetched } from './retired-assets';

declare const self: ServiceWorkerGlobalScope;

const manifest = self.__WB_MANIFEST;
const paths = new Set(manifest.map((entry) => `/${typeof entry === 'string' ? entry : entry.url}`));

// First, because no listener runs after the one that answers.
self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') event.waitUntil(dropRetiredIfUnused());
});

const precache = precacheOf(manifest);
registerRoute(new PrecacheRoute(precache));
registerRoute(
  ({ url }) => url.pathname.startsWith('/assets/'),
  ({ request }) => retiredOrFetched(request),
);
registerRoute(new NavigationRoute(precache.createHandlerBoundToURL('/index.html'), { denylist: [/^\/api\//] }));

self.addEventListener('install', (event) =>
  event.waitUntil(Promise.all([retireAssets(paths), fillPrecache(manifest, event)])),
);
self.addEventListener('activate', (event) => void precache.activate(event));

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

self.addEventListener('push', (event) => {
  event.waitUntil(showAlert(event));
  // The network is up, so this is the time to report a log-out that was made without it.
  event.waitUntil(sendAll());
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openInbox());
});
