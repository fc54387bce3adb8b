import { recordTypes } from '../../domain/catalogue';
import { upgradeRecords } from '../upgrades/upgrades';
import type { Engine } from './engine';
import { migrate, SCHEMA_VERSION, versionOf } from './migrations';
import { ensureRecordTables, lacksRecordTables } from './record-tables';
import { openSqlite } from './sqlite';
import type { Sql } from './tables';
import { writeQueue } from './write-queue';

export interface Database {
  /** A SQLite file, `:memory:` or a PostgreSQL URL. */
  location: string;
  /** Sees one moment of the data, however many statements it runs. */
  read<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>;
  /** Writers take turns, across processes too, and what they commit is on disk when this resolves. */
  write<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>;
  watch: Engine['watch'];
  close(): Promise<void>;
}

export const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//.test(location);

/** Opens it as it is. */
export async function connect(location: string): Promise<Database> {
  const engine = isPostgres(location) ? (await import('./postgres')).openPostgres(location) : openSqlite(location);
  const { kysely, watch } = engine;
  return {
    location,
    read: (work) => kysely.transaction().setAccessMode('read only').execute(work),
    write: writeQueue(kysely, location !== ':memory:'),
    watch,
    close: () => kysely.destroy(),
  };
}

export class NewerDatabase extends Error {
  constructor() {
    super('This data was written by a newer version of Wardlight. Install that version, or restore an earlier backup.');
  }
}

/** Opens it and brings it up to date. `beforeUpgrade` runs only if that changes a database which has been used. */
export async function openDatabase(
  location: string,
  beforeUpgrade?: (database: Database) => Promise<unknown>,
): Promise<Database> {
  const database = await connect(location);
  try {
    const [version, isBehind] = await database.read(
      async (sql) => [await versionOf(sql), await lacksRecordTables(sql, recordTypes.values())] as const,
    );
    if (version > SCHEMA_VERSION) throw new NewerDatabase();
    if (version === SCHEMA_VERSION && !isBehind) return database;
    if (version > 0) await beforeUpgrade?.(database);
    await database.write(async (sql) => {
      // Read again, because another server may have upgraded it meanwhile.
      const from = await versionOf(sql);
      await migrate(sql);
      await ensureRecordTables(sql, recordTypes.values());
      if (from > 0) await upgradeRecords(sql, from);
    });
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
