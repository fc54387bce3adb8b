import { randomUUID } from 'node:crypto';
import type { ImportCounts } from '../../domain/imports/import-calls';
import { audit } from '../audit';
import type { Sql, Tables } from '../database/tables';

export async function beginLog(
  sql: Sql,
  row: Pick<Tables['imports'], 'kind' | 'file_name' | 'username' | 'created'>,
): Promise<string> {
  const id = randomUUID();
  await sql
    .insertInto('imports')
    .values({ ...row, id })
    .execute();
  return id;
}

export const countsOf = ({ created, updated, unchanged, rejected, skipped }: ImportCounts): ImportCounts => ({
  created,
  updated,
  unchanged,
  rejected,
  skipped,
});

export async function endLog(sql: Sql, id: string, username: string, report: ImportCounts): Promise<void> {
  const counts = JSON.stringify(countsOf(report));
  const { kind } = await sql
    .updateTable('imports')
    .set({ counts })
    .where('id', '=', id)
    .returning('kind')
    .executeTakeFirstOrThrow();
  await sql.deleteFrom('import_parts').where('import_id', '=', id).execute();
  const detail = `${kind}, ${report.created} created, ${report.updated} updated`;
  await audit(sql, { username, action: 'imports.run', at: new Date().toISOString(), detail });
}
