import { recordTypes } from '../../domain/catalogue';
import { Problem } from '../../domain/core/problem';
import type { Write } from '../../domain/core/staged-store';
import type { User } from '../../domain/core/user';
import type { FileContent } from '../../domain/sync/files';
import { readMeta, replaceMeta } from './meta';
import { seenIn } from './query-context';
import type { Sql } from './tables';

/** With a hash, the key of the time at which a file that may yet be forgotten last arrived. */
const UNCLAIMED = 'unclaimed:';

async function isStored(sql: Sql, hash: string): Promise<boolean> {
  return Boolean(await sql.selectFrom('files').select('hash').where('hash', '=', hash).executeTakeFirst());
}

/**
 * Files live in the database, so that one backup holds everything. This keeps one for good: the record that names it
 * may wait on a tablet for any length of time.
 */
export async function storeFile(sql: Sql, hash: string, { type, bytes }: FileContent): Promise<void> {
  await sql
    .insertInto('files')
    .values({ hash, type, bytes })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await replaceMeta(sql, `${UNCLAIMED}${hash}`, undefined);
}

/** Stores a file that `forgetUnclaimedFiles` may remove, unless the same bytes are already kept for good. */
export async function storeUnclaimedFile(sql: Sql, hash: string, content: FileContent, now: string): Promise<void> {
  if ((await isStored(sql, hash)) && !(await readMeta(sql, `${UNCLAIMED}${hash}`))) return;
  await storeFile(sql, hash, content);
  await replaceMeta(sql, `${UNCLAIMED}${hash}`, now);
}

/** Removes those from before that time which no record has ever named, and gives their hashes. */
export async function forgetUnclaimedFiles(sql: Sql, before: string): Promise<string[]> {
  const due = sql.deleteFrom('meta').where('key', 'like', `${UNCLAIMED}%`).where('value', '<', before);
  const forgotten = [];
  for (const { key } of await due.returning('key').execute()) {
    const hash = key.slice(UNCLAIMED.length);
    if (await sql.selectFrom('file_uses').select('hash').where('hash', '=', hash).executeTakeFirst()) continue;
    await sql.deleteFrom('files').where('hash', '=', hash).execute();
    forgotten.push(hash);
  }
  return forgotten;
}

/** Refuses, before anything is written, a record that names a file which has not been uploaded. */
export async function linkFiles(sql: Sql, writes: readonly Write[]): Promise<void> {
  const uses = writes.flatMap(({ type, after }) =>
    (type.files?.(after) ?? []).map((hash) => ({ hash, kind: type.kind, record_id: String(after.id) })),
  );
  for (const { hash } of uses)
    if (!(await isStored(sql, hash)))
      throw new Problem('not-found', { detail: 'Its file has not reached the server.' });
  for (const use of uses)
    await sql
      .insertInto('file_uses')
      .values(use)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

/** The file, if a record that this user may see still names it. */
export async function readFile(sql: Sql, hash: string, user: User): Promise<FileContent | undefined> {
  const store = seenIn(sql, user);
  for (const { kind, record_id } of await sql.selectFrom('file_uses').selectAll().where('hash', '=', hash).execute()) {
    const type = recordTypes.get(kind);
    const record = type && (await store.get(type, record_id));
    if (record && type.files?.(record).includes(hash)) {
      return sql.selectFrom('files').select(['type', 'bytes']).where('hash', '=', hash).executeTakeFirst();
    }
  }
  return undefined;
}
