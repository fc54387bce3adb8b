import { createHmac, randomBytes } from 'node:crypto';
import { compareText, found } from '../../domain/core/store';
import { employmentRecord, type Employment } from '../../domain/employment/employment';
import type { PullPage } from '../../domain/sync/sync-protocol';
import { readMeta, settleMeta } from '../database/meta';
import type { Sql } from '../database/tables';

type Changes = PullPage['changes'];

/** Call it before any spell can be pulled. */
export async function settleAliasKey(sql: Sql): Promise<void> {
  await settleMeta(sql, 'staff-alias-key', randomBytes(32).toString('hex'));
}

/** Keyed, because a provider's id is known and the ids of their spells are derived from it. */
export async function readAliases(sql: Sql): Promise<(id: string) => string> {
  const key = found(await readMeta(sql, 'staff-alias-key'));
  return (id) => createHmac('sha256', key).update(id).digest('hex').slice(0, 32);
}

/** For a reader who may not see staff. Spells go last, so that none is beside the provider that was saved with it. */
export async function withStaffAliases(sql: Sql, changes: Changes): Promise<Changes> {
  const spells = changes.filter(({ kind }) => kind === employmentRecord.kind);
  if (spells.length === 0) return changes;
  const aliasOf = await readAliases(sql);
  const renamed = spells.map(({ kind, id, record }) => ({
    kind,
    id: aliasOf(id),
    record: record && { ...record, id: aliasOf(id), personId: aliasOf((record as Employment).personId) },
  }));
  return [
    ...changes.filter(({ kind }) => kind !== employmentRecord.kind),
    ...renamed.toSorted((a, b) => compareText(a.id, b.id)),
  ];
}
