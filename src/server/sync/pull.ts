import { createHash } from 'node:crypto';
import { recordTypes } from '../../domain/catalogue';
import { visibleTo } from '../../domain/core/query';
import type { User } from '../../domain/core/user';
import { MAX_KEPT_FACILITIES, type PullPage, type PullRequest } from '../../domain/sync/sync-protocol';
import { quietDevices } from '../accounts/devices';
import { commitById, headCommit, readFeed } from '../commits/feed';
import { fateOfEntries } from '../commits/receipts';
import { unfiledMessages } from '../database/feed-messages';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';

/** The facilities whose records go to the device. Settings, places and lists go for all of the user's. */
function keptBy(user: User, asked: readonly number[]): number[] {
  const allowed = user.facilityIds.filter((id) => asked.includes(id));
  return (allowed.length > 0 ? allowed : user.facilityIds).toSorted((a, b) => a - b).slice(0, MAX_KEPT_FACILITIES);
}

/** Raise it when a view narrows, so that every device downloads afresh and loses what it may no longer hold. */
const VIEWS_VERSION = 2;

function scopeOf(user: User, kept: readonly number[], schema: number): string {
  const scope = [user.roles.toSorted(), user.facilityIds.toSorted((a, b) => a - b), kept, schema, VIEWS_VERSION];
  return createHash('sha256').update(JSON.stringify(scope)).digest('base64url');
}

async function referenceRecords(sql: Sql, user: User): Promise<PullPage['changes']> {
  const store = visibleTo(user, new SqlStore(sql));
  const changes: PullPage['changes'] = [];
  for (const type of recordTypes.values()) {
    if (!type.reference) continue;
    for (const record of await store.all(type)) changes.push({ kind: type.kind, id: String(record.id), record });
  }
  return changes;
}

/** How many changes lie between the device and the head of the feed, at most. */
export async function changesToPull(
  sql: Sql,
  user: User,
  { cursor, facilityIds, schema }: PullRequest,
): Promise<number> {
  const goesOn =
    cursor?.scope === scopeOf(user, keptBy(user, facilityIds), schema) && (await commitById(sql, cursor.commitId));
  return (await headCommit(sql)).lastPosition - (goesOn ? cursor.position : 0);
}

/** One page of the change feed. Run it in one read transaction, so that records and receipts show the same moment. */
export async function pullPage(
  sql: Sql,
  { user, deviceId }: { user: User; deviceId: string | null },
  { cursor, outstanding, facilityIds, schema, limit, byColumn, compact }: PullRequest,
  now: string,
): Promise<PullPage> {
  const keptFacilityIds = keptBy(user, facilityIds);
  const scope = scopeOf(user, keptFacilityIds, schema);
  const head = await headCommit(sql);
  const lastSeen = cursor ? await commitById(sql, cursor.commitId) : undefined;
  const restart = (!cursor && 'first') || (!lastSeen && 'restored') || (cursor?.scope !== scope && 'scope') || null;

  const after = restart ? 0 : (cursor?.position ?? 0);
  const { changes, reached } = await readFeed(sql, user, keptFacilityIds, after, limit, {
    compact: byColumn && compact,
  });
  const fate =
    reached === null
      ? await fateOfEntries(
          sql,
          { username: user.username, deviceId, access: user },
          outstanding,
          lastSeen?.number ?? 0,
        )
      : { applied: [], refused: [] };
  return {
    restart,
    changes: restart && reached !== null ? [...(await referenceRecords(sql, user)), ...changes] : changes,
    cursor: { position: reached ?? head.lastPosition, commitId: head.id, scope },
    headPosition: head.lastPosition,
    atHead: reached === null,
    ...fate,
    quietDevices: reached === null ? await quietDevices(sql, { user, deviceId }, now) : [],
    unfiledMessages: reached === null ? await unfiledMessages(sql, user) : [],
    user,
    keptFacilityIds,
    serverTime: now,
  };
}
