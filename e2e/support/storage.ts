import { hashOf } from '../../src/domain/core/staged-store';

/** Runs in the page. Gives "word in place" for each word that any of the origin's stores holds, as text or as bytes. */
async function search(words) {
  const settled = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const finds = new Set();

  async function look(value, place) {
    if (typeof value === 'string') {
      const text = value.toLowerCase();
      for (const word of words) if (text.includes(word.toLowerCase())) finds.add(`${word} in ${place}`);
    } else if (value instanceof Blob) await look(await value.arrayBuffer(), place);
    else if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) {
      // Without its zero bytes, UTF-16 reads as UTF-8 does.
      await look(new TextDecoder().decode(value).replaceAll('\0', ''), place);
    } else if (value && typeof value === 'object') {
      const parts = Symbol.iterator in value ? [...value] : Object.entries(value).flat();
      for (const part of parts) await look(part, place);
    }
  }

  for (const { name } of await indexedDB.databases()) {
    const database = await settled(indexedDB.open(name));
    for (const table of database.objectStoreNames) {
      const store = database.transaction(table).objectStore(table);
      await look(await Promise.all([settled(store.getAllKeys()), settled(store.getAll())]), 'IndexedDB');
    }
    database.close();
  }
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys())
      await look([request.url, await (await cache.match(request))?.blob()], 'Cache Storage');
  }
  await look(Object.entries(localStorage), 'local storage');
  await look(Object.entries(sessionStorage), 'session storage');
  return [...finds];
}

export const findInStorage = (tablet, words) => tablet.page.evaluate(search, words);

/** `getAllKeys` or `getAll` of one table of an account's database on the tablet. */
function readTable(tablet, username, table, method) {
  return tablet.page.evaluate(
    ([name, store, read]) =>
      new Promise((resolve) => {
        indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
          database.transaction(store).objectStore(store)[read]().onsuccess = ({ target }) => resolve(target.result);
          database.close();
        };
      }),
    [`wardlight:${username}`, table, method],
  );
}

export const storedKeys = (tablet, username, table) => readTable(tablet, username, table, 'getAllKeys');

/** `hashOf` the id of each record of a kind that an account has on the tablet, in a row or in a pack. */
export async function storedHashes(tablet, username, kind) {
  const ids = await storedKeys(tablet, username, `record_${kind}`);
  const labels = await readTable(tablet, username, 'packLabels', 'getAll');
  const packed = labels.filter(({ name }) => name.startsWith(`${kind}/`)).flatMap(({ spans }) => [...spans.id.hashes]);
  return [...ids.map(hashOf), ...packed];
}
