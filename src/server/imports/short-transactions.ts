import { randomUUID } from 'node:crypto';
import { visibleTo } from '../../domain/core/query';
import type { InTransactions } from '../../domain/imports/saving/save-rows';
import { rememberWrites } from '../commits/undo-log';
import { givingWay, SHORT_MS } from '../database/giving-way';
import type { Destination } from './destination';
import { noteFacilities } from './import-log';
import { withLedger } from './ledger';

const MOST_ROWS = 500;

/** While nobody else is at work. */
const HOLD_MS = 70;

export function shortTransactions({ database, user, importId, onProgress }: Destination): InTransactions {
  // A trial keeps the log too, because later rows read in it what earlier ones wrote.
  const logId = importId ?? randomUUID();
  const target = givingWay(database);
  return async (items, work) => {
    let done = 0;
    while (done < items.length) {
      await target.write(async (sql) => {
        const deadline = performance.now() + (target.isShared() ? SHORT_MS / 2 : HOLD_MS);
        const { writes } = await withLedger(
          sql,
          { user, now: new Date().toISOString(), fromFile: true },
          async (whole) => {
            // A file must not tell its sender about people whom they may not see.
            const ledger = { ...whole, store: visibleTo(user, whole.store) };
            for (const item of items.slice(done, done + MOST_ROWS)) {
              await work(item, ledger);
              done += 1;
              if (performance.now() > deadline) break;
            }
          },
        );
        await rememberWrites(sql, logId, writes);
        if (importId) await noteFacilities(sql, importId, user, writes);
        await onProgress?.(done / items.length, sql);
      });
    }
  };
}
