import { Overtaken, type Disputed } from '../../domain/core/overtaken';
import { Problem } from '../../domain/core/problem';
import { valueAt } from '../../domain/edits/entry-words';
import { same } from '../../domain/edits/merge-edit';
import { allOf } from '../../domain/text/list-in-words';
import { nameOfAccount } from '../accounts/accounts';
import type { Sql } from '../database/tables';

const [MOST_RECORDS, MOST_WRITES] = [20, 200];

interface Writer {
  username: string;
  at?: string;
}

/** The last person to write a record may have changed something else in it, or be the one who is being refused. */
async function writersOf(sql: Sql, { record, paths }: Disputed, refused: string): Promise<Writer[]> {
  const rows = await sql
    .selectFrom('audit')
    .select(['kind', 'username', 'entered_at as at', 'before', 'after'])
    .where('record_id', '=', String(record.id))
    .orderBy('id', 'desc')
    .limit(MOST_WRITES)
    .execute();
  const writes = rows.map((row) => ({
    ...row,
    before: JSON.parse(row.before ?? 'null') as unknown,
    after: JSON.parse(row.after ?? 'null') as unknown,
  }));
  // Integer ids repeat from kind to kind.
  const latest = writes.find(({ after }) => valueAt(after, 'lineage') === record.lineage);
  const history = writes.filter(({ kind }) => kind === latest?.kind);
  const changes = history.flatMap((write) => (write.before ? write : []));
  const last = (path: string, among: typeof history): Writer | undefined =>
    among.find(({ before, after }) => !same(valueAt(before, path), valueAt(after, path)));
  const ofFields = paths.flatMap((path) => last(path, changes) ?? []);
  if (ofFields.length > 0) return ofFields;
  return [changes.find(({ username }) => username !== refused) ?? latest ?? { username: record.updatedBy }];
}

/** Says who got there first, and when. Not every user may list accounts, so a tablet cannot look that up. */
export async function namingColleague(sql: Sql, error: unknown, refused: string): Promise<unknown> {
  if (!(error instanceof Overtaken)) return error;
  const writers: Writer[] = [];
  for (const each of error.disputed.slice(0, MOST_RECORDS))
    writers.push(...(await writersOf(sql, each, error.details.conflicts ? refused : '')));
  const names = [];
  for (const username of new Set(writers.map((writer) => writer.username)))
    names.push(await nameOfAccount(sql, username));
  const changedBy = allOf.format(names);
  const changedAt = writers
    .flatMap(({ at }) => at ?? [])
    .toSorted()
    .at(-1);
  return new Problem(error.code, { ...error.details, detail: error.words(changedBy), changedBy, changedAt });
}
