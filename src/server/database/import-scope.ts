import { textType } from './engine';
import type { Sql } from './tables';

/** An import notes its facilities and a partial undo, and its writes are found by record. */
export async function addImportScope(sql: Sql): Promise<void> {
  for (const column of ['facility_ids', 'partly_undone'])
    await sql.schema.alterTable('imports').addColumn(column, textType(sql)).execute();
  await sql.schema.createIndex('import_writes_by_record').on('import_writes').columns(['kind', 'record_id']).execute();
}
