import type { Engine } from './engine';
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
