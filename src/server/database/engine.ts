import { PostgresAdapter, sql as raw, type RawBuilder } from 'kysely';
import type { Sql } from './tables';

/** What SQLite and PostgreSQL each provide. A transaction that is not read only waits for every other writer. */
export interface Engine {
  kysely: Sql;
  /** Calls the listener when any process may have committed. The result stops that. */
  watch: (listener: () => void) => () => void;
}

export function onPostgres(sql: Sql): boolean {
  return sql.getExecutor().adapter instanceof PostgresAdapter;
}

/** Text must order by its bytes, as it does on a tablet, whatever the server's language. */
export function textType(sql: Sql): RawBuilder<unknown> {
  return onPostgres(sql) ? raw`text collate "C"` : raw`text`;
}

type Column = { owner: string; name: string };

/** The columns of each table, by its name. */
export async function readTables(sql: Sql): Promise<Map<string, string[]>> {
  const query = onPostgres(sql)
    ? raw<Column>`select table_name::text as owner, column_name::text as name
        from information_schema.columns where table_schema = current_schema()`
    : raw<Column>`select t.name as owner, c.name from sqlite_master t, pragma_table_info(t.name) c
        where t.type = 'table' and t.name not like 'sqlite_%'`;
  const tables = new Map<string, string[]>();
  for (const { owner, name } of (await query.execute(sql)).rows)
    tables.set(owner, [...(tables.get(owner) ?? []), name]);
  return tables;
}

/** Within a transaction, keeps all that the work writes or, if it throws, none. */
export async function wholly<Result>(sql: Sql, work: () => Promise<Result>): Promise<Result> {
  await raw`savepoint part`.execute(sql);
  try {
    const result = await work();
    await raw`release savepoint part`.execute(sql);
    return result;
  } catch (error) {
    // On a full disk SQLite ends the whole transaction itself, and the commit then fails for everyone in it.
    await raw`rollback to savepoint part`
      .execute(sql)
      .then(() => raw`release savepoint part`.execute(sql))
      .catch(() => Promise.reject(new TransactionLost(error)));
    throw error;
  }
}

export class TransactionLost extends Error {
  constructor(override readonly cause: unknown) {
    super('The transaction has ended.');
  }
}

/** A write transaction did not begin, because another process is writing. */
export class LockTaken extends Error {
  constructor(override readonly cause: unknown) {
    super('Another process is writing.');
  }
}
