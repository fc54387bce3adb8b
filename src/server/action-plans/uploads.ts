import { Problem } from '../../domain/core/problem';
import type { User } from '../../domain/core/user';
import { forgetUnclaimedFiles } from '../database/files';
import { readMeta, settleMeta } from '../database/meta';
import type { Sql } from '../database/tables';

// A key is handed out before there are bytes to hash. It is kept under its user's name, so nobody else can use it.
const entryFor = (key: string, { username }: User): `upload:${string}` => `upload:${JSON.stringify([username, key])}`;

/** A key stands for one file. The same bytes may come again, after a lost answer. */
export async function recordUpload(sql: Sql, key: string, user: User, hash: string): Promise<void> {
  if ((await settleMeta(sql, entryFor(key, user), hash)) !== hash)
    throw new Problem('conflict', { detail: 'Another file has already been uploaded to this address.' });
}

export async function uploadedFile(
  sql: Sql,
  key: string,
  user: User,
): Promise<{ hash: string; bytes: Uint8Array } | undefined> {
  const hash = await readMeta(sql, entryFor(key, user));
  if (hash === undefined) return undefined;
  return sql.selectFrom('files').select(['hash', 'bytes']).where('hash', '=', hash).executeTakeFirst();
}

/** Forgets the reports from before that time that no plan has used, with their keys. */
export async function forgetUnusedUploads(sql: Sql, before: string): Promise<void> {
  for (const hash of await forgetUnclaimedFiles(sql, before))
    await sql.deleteFrom('meta').where('key', 'like', 'upload:%').where('value', '=', hash).execute();
}
