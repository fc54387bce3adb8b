import type { Kysely } from 'kysely';
import type { RecordType, Stored } from '../../domain/core/record';
import { indexValue } from '../../domain/core/record';
import { readTables, textType } from './engine';
import type { Sql } from './tables';

/** Each record kind has a table: its id, a column for each index, and the record as JSON. */

type RecordRow = { id: string; body: string } & Record<`by_${string}`, string | null>;

export function recordSql(sql: Sql): Kysely<Record<string, RecordRow>> {
  return sql as unknown as Kysely<Record<string, RecordRow>>;
}

export const tableOf = (type: RecordType): string => `record_${type.kind}`;
export const columnOf = (index: string): `by_${string}` => `by_${index}`;
export const indexesOf = (type: RecordType): string[] => [...(type.indexes ?? []), ...(type.privateIndexes ?? [])];

export function rowOf(type: RecordType, record: Stored): RecordRow {
  const indexed = indexesOf(type).map((index) => [columnOf(index), indexValue(record, index) ?? null] as const);
  return { ...Object.fromEntries(indexed), id: String(record.id), body: JSON.stringify(record) };
}

async function addIndex(sql: Sql, type: RecordType, index: string): Promise<void> {
  const [table, column] = [tableOf(type), columnOf(index)];
  await sql.schema.alterTable(table).addColumn(column, textType(sql)).execute();
  for (const { id, body } of await recordSql(sql).selectFrom(table).select(['id', 'body']).execute()) {
    const value = indexValue(JSON.parse(body) as Stored, index) ?? null;
    await recordSql(sql).updateTable(table).set(column, value).where('id', '=', id).execute();
  }
  await sql.schema.createIndex(`${table}_${column}`).on(table).columns([column, 'id']).execute();
}

export async function lacksRecordTables(sql: Sql, types: Iterable<RecordType>): Promise<boolean> {
  const tables = await readTables(sql);
  return [...types].some((type) =>
    ['id', ...indexesOf(type).map(columnOf)].some((column) => !tables.get(tableOf(type))?.includes(column)),
  );
}

/** Adds the tables and indexes that declarations have gained. Nothing is ever dropped. */
export async function ensureRecordTables(sql: Sql, types: Iterable<RecordType>): Promise<void> {
  const tables = await readTables(sql);
  for (const type of types) {
    const existing = tables.get(tableOf(type));
    if (!existing) {
      await sql.schema
        .createTable(tableOf(type))
        .addColumn('id', textType(sql), (column) => column.primaryKey().notNull())
        .addColumn('body', textType(sql), (column) => column.notNull())
        .execute();
    }
    for (const index of indexesOf(type)) {
      if (!existing?.includes(columnOf(index))) await addIndex(sql, type, index);
    }
  }
}
