import { v7 } from 'uuid';
import { sealedContent } from '../../src/device/outbox/seal-entry';
import { unseal } from '../../src/domain/sync/seal';

const WEEK = 7 * 86_400_000;

/** Runs in the page. Adds these rows to a table, and resolves to its first. */
function firstAfterAdding([name, table, rows]) {
  return new Promise((resolve) => {
    indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction(table, 'readwrite');
      for (const row of rows) transaction.objectStore(table).add(row);
      const first = transaction.objectStore(table).getAll(null, 1);
      transaction.oncomplete = () => resolve(first.result[0]);
      database.close();
    };
  });
}

/** Queues copies of the first waiting observation, dated over the past week, in far less time than tapping takes. */
export async function queueCopies({ page, network }, username, count) {
  const key = Buffer.from(network.server.sql(`select data_key from devices where username = '${username}'`)[0], 'hex');
  const { sequence: _, ...entry } = await page.evaluate(firstAfterAdding, [`wardlight:${username}`, 'outbox', []]);
  const payload = unseal(key, entry.payload);
  const [{ id: original }] = payload.input.observations;
  const copies = Array.from({ length: count }, (_unused, at) => {
    const [id, entryId] = [v7(), v7()];
    const renamed = (value) => JSON.parse(JSON.stringify(value).replaceAll(original, id));
    return {
      ...entry,
      id: entryId,
      enteredAt: new Date(Date.parse(entry.enteredAt) - WEEK * (1 - at / count)).toISOString(),
      ...sealedContent(key, entryId, renamed(payload)),
      wrote: renamed(entry.wrote),
      read: renamed(entry.read),
      shown: null,
    };
  });
  await page.evaluate(firstAfterAdding, [`wardlight:${username}`, 'outbox', copies]);
  await page.reload();
}
