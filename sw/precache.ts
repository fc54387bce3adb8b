import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { HEADERS } from '../src/domain/sync/headers';

type Manifest = (string | PrecacheEntry)[];

/** A browser opens six connections to a server, and the first download needs some. */
const AT_ONCE = 4;

const isOurs = (response: Response): boolean =>
  response.ok && !response.redirected && response.headers.has(HEADERS.appFile);

export function precacheOf(manifest: Manifest): PrecacheController {
  // A Wi-Fi portal answers 200 with its own page. Refusing to store that fails the install, which is tried again later.
  const precache = new PrecacheController({
    plugins: [{ cacheWillUpdate: ({ response }) => Promise.resolve(isOurs(response) ? response : null) }],
  });
  precache.addToCacheList(manifest);
  return precache;
}

/** Workbox fetches one file after another, and the app is hundreds of small ones. Each share fills the same cache. */
export function fillPrecache(manifest: Manifest, event: ExtendableEvent): Promise<unknown> {
  const shares = Array.from({ length: AT_ONCE }, (_, share) => manifest.filter((_entry, at) => at % AT_ONCE === share));
  return Promise.all(shares.map((share) => precacheOf(share).install(event)));
}
