import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { recordTypes } from '../../domain/catalogue';
import { groupBy } from '../../domain/core/group-by';
import { viewWithRight } from '../../domain/core/record';
import { can } from '../../domain/core/rights';
import type { Write } from '../../domain/core/staged-store';
import { found } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import { employmentRecord } from '../../domain/employment/employment';
import { staffRights } from '../../domain/people/rights';
import type { PullPage } from '../../domain/sync/sync-protocol';
import { batches } from '../database/batches';
import { SqlStore } from '../database/sql-store';
import type { Sql, Tables } from '../database/tables';
import { cathetersTouched, keepFormerCatheters } from './former-catheters';
import { keepOffWorkLines } from './off-work-lines';
import { settleAliasKey, withStaffAliases } from './staff-aliases';
import { outbreaksTouched, recountStaff } from './staff-totals';

export interface Commit {
  number: number;
  id: string | null;
  lastPosition: number;
}

const BEFORE_ANY_COMMIT: Commit = { number: 0, id: null, lastPosition: 0 };

const commitColumns = ['number', 'id', 'last_position as lastPosition'] as const;

export async function headCommit(sql: Sql): Promise<Commit> {
  const head = await sql
    .selectFrom('commits')
    .select(commitColumns)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  return head ?? BEFORE_ANY_COMMIT;
}

export async function commitById(sql: Sql, id: string | null): Promise<Commit | undefined> {
  return id === null
    ? BEFORE_ANY_COMMIT
    : sql.selectFrom('commits').select(commitColumns).where('id', '=', id).executeTakeFirst();
}

/** Every facility that has ever held the record, so that those it leaves are told. Null is the whole organisation. */
async function audienceOf(sql: Sql, { type, before, after }: Write): Promise<string | null> {
  if (!type.facilities) return null;
  const earlier =
    before &&
    (await sql
      .selectFrom('feed')
      .select('audience')
      .where('kind', '=', type.kind)
      .where('record_id', '=', String(after.id))
      .executeTakeFirst());
  return JSON.stringify([
    ...new Set([...(JSON.parse(earlier?.audience ?? '[]') as number[]), ...type.facilities(after)]),
  ]);
}

/** Moves the written records, and the totals that follow from them, to the end of the feed. Returns the commit's number. */
export async function appendCommit(sql: Sql, written: readonly Write[]): Promise<number> {
  const writes = [
    ...written,
    ...(await recountStaff(sql, await outbreaksTouched(sql, written))),
    ...(await keepFormerCatheters(sql, await cathetersTouched(sql, written))),
    ...(await keepOffWorkLines(sql, written)),
  ];
  if (written.some(({ type }) => type.kind === employmentRecord.kind)) await settleAliasKey(sql);
  const head = await headCommit(sql);
  const rows = [];
  for (const [offset, write] of writes.entries()) {
    const position = head.lastPosition + offset + 1;
    rows.push({
      kind: write.type.kind,
      record_id: String(write.after.id),
      position,
      audience: await audienceOf(sql, write),
      about_staff: Number(Reflect.get(write.after, 'personType') === 'Staff'),
    });
  }
  for (const batch of batches(rows)) {
    await sql
      .insertInto('feed')
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(['kind', 'record_id']).doUpdateSet((row) => ({
          position: row.ref('excluded.position'),
          audience: row.ref('excluded.audience'),
          // An id that was once a resident's may still be on a nurse's tablet.
          about_staff: row('feed.about_staff', '*', row.ref('excluded.about_staff')),
        })),
      )
      .execute();
  }
  const number = head.number + 1;
  await sql
    .insertInto('commits')
    .values({ number, id: randomUUID(), last_position: head.lastPosition + writes.length })
    .execute();
  return number;
}

const includesReader = (audience: string | null, { facilityIds }: User): boolean =>
  audience === null || (JSON.parse(audience) as number[]).some((id) => facilityIds.includes(id));

async function feedRows(sql: Sql, user: User, after: number, limit: number): Promise<Selectable<Tables['feed']>[]> {
  const kinds = [...recordTypes.values()].filter((type) => can(user, type.right)).map((type) => type.kind);
  return (
    sql
      .selectFrom('feed')
      .selectAll()
      .where('position', '>', after)
      // Written as an expression so that the planner walks the positions, and not the index on kinds.
      .where((row) => row(row.cast('kind', 'text'), 'in', kinds))
      .orderBy('position')
      .limit(limit)
      .execute()
  );
}

/**
 * What changed after a position, as this user sees it. `reached` is null when there is no more. A `compact` page takes
 * one more change for each compact record, since those weigh little, and every page costs a tablet a pack of each kind.
 */
export async function readFeed(
  sql: Sql,
  user: User,
  keptFacilityIds: number[],
  after: number,
  limit: number,
  { compact = false } = {},
): Promise<{ changes: PullPage['changes']; reached: number | null }> {
  const rows = await feedRows(sql, user, after, limit);
  const extra = compact && rows.length === limit ? rows.filter(({ kind }) => recordTypes.get(kind)?.compact).length : 0;
  if (extra > 0) rows.push(...(await feedRows(sql, user, found(rows.at(-1)).position, extra)));
  const keeper = { ...user, facilityIds: keptFacilityIds };
  const readerOf = (kind: string): User => (recordTypes.get(kind)?.reference ? user : keeper);
  const seesStaff = can(user, staffRights.read);
  const changes: PullPage['changes'] = rows
    // Even the id of a staff record tells: it holds the time of entry, or is derived from the person and the onset.
    .filter(({ kind, about_staff }) => seesStaff || !about_staff || kind === employmentRecord.kind)
    .filter(({ kind, audience }) => includesReader(audience, readerOf(kind)))
    .map(({ kind, record_id: id }) => ({ kind, id, record: null }));

  for (const [kind, ofKind] of groupBy(changes, (change) => change.kind)) {
    const [type, byId] = [found(recordTypes.get(kind)), new Map(ofKind.map((change) => [change.id, change]))];
    for (const record of await new SqlStore(sql).getMany(type, [...byId.keys()]))
      found(byId.get(String(record.id))).record = viewWithRight(type, record, readerOf(kind)) ?? null;
  }
  return {
    changes: seesStaff ? changes : await withStaffAliases(sql, changes),
    reached: rows.length < limit + extra ? null : (rows.at(-1)?.position ?? null),
  };
}
