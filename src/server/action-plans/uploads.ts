import { Problem } from '../../domain/core/problem';
import type { User } from '../../domain/core/user';
import type { Reading } from '../../domain/inspection-reports/reading';
import { forgetUnclaimedFiles } from '../database/files';
import { readMeta, settleMeta } from '../database/meta';
import type { Sql } from '../database/tables';
import type { Services } from '../http/services';
import { readReportInWorker } from './read-report-in-worker';

// A key is handed out before there are bytes to hash. It is kept under its user's name, so nobody else can use it.
const entryFor = (key: string, { username }: User): `upload:${string}` => `upload:${JSON.stringify([username, key])}`;

/** A key stands for one file. The same bytes may come again, after a lost answer. */
export async function recordUpload(sql: Sql, key: string, user: User, hash: string): Promise<void> {
  if ((await settleMeta(sql, entryFor(key, user), hash)) !== hash)
    throw new Problem('conflict', { detail: 'Another file has already been uploaded to this address.' });
}

/**
 * The findings in the report that this user uploaded under the key, or undefined when there is no such report.
 * It may take a minute, so call it outside any transaction.
 */
export async function readUpload(
  key: string,
  { database }: Services,
  user: User,
): Promise<(Reading & { hash: string }) | undefined> {
  const file = await database.read(async (sql) => {
    const hash = await readMeta(sql, entryFor(key, user));
    if (hash === undefined) return undefined;
    return sql.selectFrom('files').select(['hash', 'bytes']).where('hash', '=', hash).executeTakeFirst();
  });
  return file && { hash: file.hash, ...(await readReportInWorker(file.bytes)) };
}

/** Forgets the reports from before that time that no plan has used, with their keys. */
export async function forgetUnusedUploads(sql: Sql, before: string): Promise<void> {
  for (const hash of await forgetUnclaimedFiles(sql, before))
    await sql.deleteFrom('meta').where('key', 'like', 'upload:%').where('value', '=', hash).execute();
}
