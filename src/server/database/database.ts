import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  Kysely,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Driver,
  type TransactionSettings,
} from 'kysely';
import { recordTypes } from '../../domain/record-types';
import { migrate } from './migrations';
import { ensureRecordTables } from './record-tables';
import type { Sql, Tables } from './tables';

export interface Database {
  /** Sees one moment of the data, however many statements it runs. */
  read<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>;
  /** Writers take turns, across processes too, and what they commit is on disk when this resolves. */
  write<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** SQLite fails a transaction that reads and then finds another writer at work, so a writer queues before it reads. */
class QueueingDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === 'read only' ? 'begin' : 'begin immediate'),
    );
  }
}

/** Opens a SQLite file, or `:memory:`, and brings it up to date. */
export async function openDatabase(file: string): Promise<Database> {
  const connection = new Sqlite(file, { timeout: 15_000 });
  connection.pragma('journal_mode = WAL');
  // Under WAL the default syncs only at checkpoints, and a power cut could take acknowledged entries with it.
  connection.pragma('synchronous = FULL');

  class Dialect extends SqliteDialect {
    override createDriver(): Driver {
      return new QueueingDriver({ database: connection });
    }
  }
  const kysely = new Kysely<Tables>({ dialect: new Dialect({ database: connection }) });
  const database: Database = {
    read: (work) => kysely.transaction().setAccessMode('read only').execute(work),
    write: (work) => kysely.transaction().execute(work),
    close: () => kysely.destroy(),
  };
  await database.write(async (sql) => {
    await migrate(sql);
    await ensureRecordTables(sql, recordTypes.values());
  });
  return database;
}
