import { randomUUID } from 'node:crypto';
import type { Write } from '../../domain/core/staged-store';
import type { User } from '../../domain/core/user';
import type { ImportCounts } from '../../domain/imports/import-calls';
import { audit } from '../database/audit';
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

/** A record that several facilities share counts for the first of them that is the importer's. */
export async function noteFacilities(sql: Sql, id: string, user: User, writes: readonly Write[]): Promise<void> {
  const written = writes.flatMap(
    ({ type, after }) => type.facilities?.(after).find((each) => user.facilityIds.includes(each)) ?? [],
  );
  if (written.length === 0) return;
  const row = await sql.selectFrom('imports').select('facility_ids').where('id', '=', id).executeTakeFirstOrThrow();
  const all = new Set([...(JSON.parse(row.facility_ids ?? '[]') as number[]), ...written]);
  await sql
    .updateTable('imports')
    .set({ facility_ids: JSON.stringify([...all]) })
    .where('id', '=', id)
    .execute();
}

export const countsOf = ({ created, updated, unchanged, rejected, held, skipped }: ImportCounts): ImportCounts => ({
  created,
  updated,
  unchanged,
  rejected,
  ...(held ? { held } : {}),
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
