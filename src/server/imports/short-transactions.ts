import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { visibleTo } from '../../domain/core/query';
import type { InTransactions } from '../../domain/imports/save-rows';
import type { Destination } from './destination';
import { noteFacilities } from './import-log';
import { withLedger } from './ledger';
import { rememberWrites } from './undo-log';

const MOST_ROWS = 500;

/**
 * SQLite has no queue for writers: a waiting server tries again every 25 ms or less during its first 128 ms. Letting
 * go within that time, for longer than that interval, gives it its turn.
 */
const HOLD_MS = 70;
export const PAUSE_MS = 30;

export function shortTransactions({ database, nature, user, importId, onProgress }: Destination): InTransactions {
  // A trial keeps the log too, because later rows read in it what earlier ones wrote.
  const logId = importId ?? randomUUID();
  return async (items, work) => {
    let done = 0;
    while (done < items.length) {
      // A server may be writing to the same database.
      await setTimeout(nature === 'folder' && done > 0 ? PAUSE_MS : 0);
      await database.write(async (sql) => {
        const deadline = performance.now() + HOLD_MS;
        const { writes } = await withLedger(sql, { user, now: new Date().toISOString() }, async (whole) => {
          // A file must not tell its sender about people whom they may not see.
          const ledger = { ...whole, store: visibleTo(user, whole.store) };
          for (const item of items.slice(done, done + MOST_ROWS)) {
            await work(item, ledger);
            done += 1;
            if (performance.now() > deadline) break;
          }
        });
        await rememberWrites(sql, logId, writes);
        if (importId) await noteFacilities(sql, importId, user, writes);
        await onProgress?.(done / items.length, sql);
      });
    }
  };
}
