import { seal, sealBytes, unsealBytes, type Key } from '../../domain/sync/seal';
import { sealRequest } from '../../domain/sync/sealed-request';
import type { OpenAccount } from '../storage/account-database';
import type { Entry, Payload } from '../storage/outbox-rows';
import { payloadOf } from './entry';

export function sealedContent(dataKey: Key, id: string, payload: Payload): Pick<Entry, 'payload' | 'request'> {
  return { payload: seal(dataKey, payload), request: sealRequest(dataKey, id, payload.request) };
}

/** Release 0.1.0 kept unsent work under the device key, which lies beside it. */
export async function sealEarlierEntries(account: OpenAccount): Promise<void> {
  const { database, dataKey, deviceKey } = account;
  const isEarlier = (entry: Entry): boolean => !entry.request;
  if (!(await database.watch('outbox').filter(isEarlier).first())) return;
  await database.write(async (tables) => {
    const entries = await tables.outbox.filter(isEarlier).toArray();
    await tables.outbox.bulkPut(
      entries.map((entry) => ({ ...entry, ...sealedContent(dataKey, entry.id, payloadOf(account, entry)) })),
    );
    for (const upload of await tables.uploads.bulkGet([...new Set(entries.flatMap(({ file }) => file ?? []))]))
      if (upload)
        await tables.uploads.put({ ...upload, sealed: sealBytes(dataKey, unsealBytes(deviceKey, upload.sealed)) });
  });
}
