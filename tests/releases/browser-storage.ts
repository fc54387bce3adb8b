import { Dexie } from 'dexie';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';

/** A tablet's IndexedDB as JSON, and back. It knows nothing of today's schema. */

const arrays = { Uint8Array, Uint32Array };

function tagArrays(_, value) {
  const kind = value?.[Symbol.toStringTag];
  if (!(kind in arrays)) return value;
  return { $array: kind, base64: Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64') };
}

const untagArrays = (_, value) =>
  value?.$array ? new arrays[value.$array](Uint8Array.from(Buffer.from(value.base64, 'base64')).buffer) : value;

export const emptyStorage = () => ({ indexedDB: new IDBFactory(), IDBKeyRange });

export async function dumpStorage(storage) {
  const databases = [];
  for (const { name } of await storage.indexedDB.databases()) {
    const database = await new Dexie(name, storage).open();
    const tables = await Promise.all(
      database.tables.map(async (table) => {
        const { primKey, indexes } = table.schema;
        return {
          name: table.name,
          schema: [primKey, ...indexes].map(({ src }) => src).join(),
          keys: primKey.keyPath ? undefined : await table.toCollection().primaryKeys(),
          rows: await table.toArray(),
        };
      }),
    );
    databases.push({ name, version: database.verno, tables });
    database.close();
  }
  return JSON.stringify(databases, tagArrays);
}

export async function loadStorage(json) {
  const storage = emptyStorage();
  for (const { name, version, tables } of JSON.parse(json, untagArrays)) {
    const database = new Dexie(name, storage);
    database.version(version).stores(Object.fromEntries(tables.map((table) => [table.name, table.schema])));
    for (const table of tables) await database.table(table.name).bulkAdd(table.rows, table.keys);
    database.close();
  }
  return storage;
}
