import { setTimeout } from 'node:timers/promises';
import type { Ledger } from '../../domain/imports/kind';
import type { InTransactions } from '../../domain/imports/save-rows';
import { commandLineUser } from '../accounts/accounts';
import type { Database } from '../database/database';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { perform } from '../sync/executor';

const MOST_ROWS = 300;

/**
 * SQLite has no queue for writers: a waiting server tries again every 25 ms or less during its first 128 ms. Letting
 * go within that time, for longer than that interval, gives it its turn.
 */
const HOLD_MS = 100;
const PAUSE_MS = 30;

async function ledgerOf(sql: Sql): Promise<Ledger> {
  const now = new Date().toISOString();
  const occasion = { user: await commandLineUser(sql), enteredAt: now, receivedAt: now, queued: false, imported: true };
  return { store: new SqlStore(sql), perform: (command, input) => perform(sql, command, input, occasion) };
}

/** `shared` says that a server may be writing to the same database. */
export function shortTransactions(database: Database, shared: boolean): InTransactions {
  return async (items, work) => {
    let done = 0;
    while (done < items.length) {
      if (shared && done > 0) await setTimeout(PAUSE_MS);
      await database.write(async (sql) => {
        const deadline = performance.now() + HOLD_MS;
        const ledger = await ledgerOf(sql);
        for (const item of items.slice(done, done + MOST_ROWS)) {
          await work(item, ledger);
          done += 1;
          if (performance.now() > deadline) break;
        }
      });
    }
  };
}
