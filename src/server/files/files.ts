import type { FileContent } from '../../domain/core/files';
import type { User } from '../../domain/core/permissions';
import { Problem } from '../../domain/core/problem';
import { seenBy } from '../../domain/core/query';
import type { Write } from '../../domain/core/staged-store';
import { recordTypes } from '../../domain/record-types';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';

/** Files live in the database, so that one backup holds everything. */
export async function storeFile(sql: Sql, hash: string, { type, bytes }: FileContent): Promise<void> {
  await sql
    .insertInto('files')
    .values({ hash, type, bytes })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Refuses, before anything is written, a record that names a file which has not been uploaded. */
export async function linkFiles(sql: Sql, writes: readonly Write[]): Promise<void> {
  const uses = writes.flatMap(({ type, after }) =>
    (type.files?.(after) ?? []).map((hash) => ({ hash, kind: type.kind, record_id: String(after.id) })),
  );
  for (const { hash } of uses) {
    const stored = await sql.selectFrom('files').select('hash').where('hash', '=', hash).executeTakeFirst();
    if (!stored) throw new Problem('not-found', { detail: 'Its file has not reached the server.' });
  }
  for (const use of uses)
    await sql
      .insertInto('file_uses')
      .values(use)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

/** The file, if a record that this user may see still names it. */
export async function readFile(sql: Sql, hash: string, user: User): Promise<FileContent | undefined> {
  const store = seenBy(user, new SqlStore(sql));
  for (const { kind, record_id } of await sql.selectFrom('file_uses').selectAll().where('hash', '=', hash).execute()) {
    const type = recordTypes.get(kind);
    const record = type && (await store.get(type, record_id));
    if (record && type.files?.(record).includes(hash)) {
      return sql.selectFrom('files').select(['type', 'bytes']).where('hash', '=', hash).executeTakeFirst();
    }
  }
  return undefined;
}
