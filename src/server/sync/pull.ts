import { createHash } from 'node:crypto';
import type { User } from '../../domain/core/permissions';
import { seenBy } from '../../domain/core/query';
import type { PullPage, PullRequest } from '../../domain/core/sync-protocol';
import { recordTypes } from '../../domain/record-types';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { commitById, headCommit, readFeed } from './feed';
import { fateOfEntries } from './receipts';

function scopeOf(user: User): string {
  const scope = [user.roles.toSorted(), user.facilityIds.toSorted((a, b) => a - b)];
  return createHash('sha256').update(JSON.stringify(scope)).digest('base64url');
}

async function referenceRecords(sql: Sql, user: User): Promise<PullPage['changes']> {
  const store = seenBy(user, new SqlStore(sql));
  const changes: PullPage['changes'] = [];
  for (const type of recordTypes.values()) {
    if (!type.reference) continue;
    for (const record of await store.all(type)) changes.push({ kind: type.kind, id: String(record.id), record });
  }
  return changes;
}

/** One page of the change feed. Run it in one read transaction, so that records and receipts show the same moment. */
export async function pullPage(
  sql: Sql,
  { user, deviceId }: { user: User; deviceId: string | null },
  { cursor, outstanding, limit }: PullRequest,
  now: string,
): Promise<PullPage> {
  const scope = scopeOf(user);
  const head = await headCommit(sql);
  const lastSeen = cursor ? await commitById(sql, cursor.commitId) : undefined;
  const restart = (!cursor && 'first') || (!lastSeen && 'restored') || (cursor?.scope !== scope && 'scope') || null;

  const { changes, reached } = await readFeed(sql, user, restart ? 0 : (cursor?.position ?? 0), limit);
  const fate =
    reached === null
      ? await fateOfEntries(sql, { username: user.username, deviceId }, outstanding, lastSeen?.number ?? 0)
      : { applied: [], refused: [] };
  return {
    restart,
    changes: restart && reached !== null ? [...(await referenceRecords(sql, user)), ...changes] : changes,
    cursor: { position: reached ?? head.lastPosition, commitId: head.id, scope },
    headPosition: head.lastPosition,
    atHead: reached === null,
    ...fate,
    user,
    serverTime: now,
  };
}
