import type { AccountKeys, Tables } from '../storage/account-database';
import { sealBytes, unsealBytes } from '../storage/seal';

/** A file stays under the weaker device key only for as long as an entry needs it there. */
export async function dropUnusedUploads(tables: Tables): Promise<void> {
  for (const hash of await tables.uploads.toCollection().primaryKeys()) {
    if ((await tables.outbox.where('file').equals(hash).count()) === 0) await tables.uploads.delete(hash);
  }
}

export async function uploadAgain(tables: Tables, { dataKey, deviceKey }: AccountKeys, hash: string): Promise<void> {
  const file = await tables.files.get(hash);
  if (file) await tables.uploads.put({ ...file, sealed: sealBytes(deviceKey, unsealBytes(dataKey, file.sealed)) });
}
