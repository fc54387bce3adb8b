import { cacheNames } from 'workbox-core';

declare const self: ServiceWorkerGlobalScope;

/** An update empties the precache of old files, but a tab that still runs the old version may yet need them. */
const RETIRED = 'wardlight-retired';

export async function retireAssets(stillUsed: ReadonlySet<string>): Promise<void> {
  const [precache, retired] = await Promise.all([caches.open(cacheNames.precache), caches.open(RETIRED)]);
  for (const request of await precache.keys()) {
    const { pathname } = new URL(request.url);
    const response = pathname.startsWith('/assets/') && !stillUsed.has(pathname) && (await precache.match(request));
    if (response) await retired.put(pathname, response);
  }
}

export async function retiredOrFetched(request: Request): Promise<Response> {
  return (await caches.match(new URL(request.url).pathname, { cacheName: RETIRED })) ?? fetch(request);
}

/** With no tab open, nothing can need them; unless a newer worker has just set them aside for the tab now opening. */
export async function dropRetiredIfUnused(): Promise<void> {
  const { installing, waiting } = self.registration;
  if (!installing && !waiting && (await self.clients.matchAll()).length === 0) await caches.delete(RETIRED);
}
