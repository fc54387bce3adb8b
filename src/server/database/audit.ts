import type { Insertable } from 'kysely';
import { SAME_VIEW_MS } from '../../domain/audit-trail/activity';
import { isPlainObject } from '../../domain/core/route';
import type { Write } from '../../domain/core/staged-store';
import type { User } from '../../domain/core/user';
import { personRecord } from '../../domain/people/person';
import { batches } from './batches';
import { SqlStore } from './sql-store';
import type { Sql, Tables } from './tables';

type Row = Insertable<Tables['audit']>;

interface Event {
  username: string;
  action: string;
  at: string;
  enteredAt?: string;
  /** Never a resident's name: the trail shows this to every auditor. */
  detail?: string;
  /** From a device, which may send an event twice. */
  id?: string;
}

type Actor = { user: User; now: () => string };

/** The `id` of an event that is kept once in each half hour, however often it happens. */
export const onceInAWhile = (what: string, at: string): string =>
  `${what} ${Math.floor(Date.parse(at) / SAME_VIEW_MS)}`;

const rowFor = ({ username, action, at, enteredAt = at, detail }: Event): Row => ({
  username,
  action,
  at,
  entered_at: enteredAt,
  detail: detail || null,
});

export async function appendToTrail(sql: Sql, rows: Row[]): Promise<void> {
  for (const batch of batches(rows))
    await sql
      .insertInto('audit')
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

function personOf({ type, after }: Write): string | null {
  if (type === personRecord) return String(after.id);
  return isPlainObject(after) && typeof after.personId === 'string' ? after.personId : null;
}

/** One row for each record that the event wrote, or a single row when it wrote none. */
export async function audit(sql: Sql, event: Event, writes: readonly Write[] = []): Promise<void> {
  const rows = writes.map((write) => ({
    ...rowFor(event),
    kind: write.type.kind,
    record_id: String(write.after.id),
    person_id: personOf(write),
    facility_id: write.type.facilities?.(write.after)[0] ?? null,
    before: write.before ? JSON.stringify(write.before) : null,
    after: JSON.stringify(write.after),
  }));
  await appendToTrail(sql, rows.length > 0 ? rows : [rowFor(event)]);
}

/** Notes that the caller of a request has just done something which wrote no record. */
export function auditCall(sql: Sql, { user, now }: Actor, action: string, detail?: string): Promise<void> {
  return audit(sql, { username: user.username, action, at: now(), detail });
}

/** For what is not a record, such as an account. Leave secrets out of both states. */
export async function auditChange(sql: Sql, event: Event, before: object | undefined, after: object): Promise<void> {
  await appendToTrail(sql, [
    { ...rowFor(event), before: before ? JSON.stringify(before) : null, after: JSON.stringify(after) },
  ]);
}

/** One row for each person who was shown, or a single row when the event names nobody. */
export async function auditAccess(sql: Sql, event: Event, personIds: readonly string[]): Promise<void> {
  const people = await new SqlStore(sql).getMany(personRecord, personIds);
  const facilities = new Map(people.map((person) => [person.id, person.facilityId]));
  await appendToTrail(
    sql,
    (personIds.length > 0 ? [...new Set(personIds)] : [null]).map((personId) => ({
      ...rowFor(event),
      person_id: personId,
      facility_id: facilities.get(personId ?? '') ?? null,
      event_id: event.id ? [event.username, event.id, personId].join(' ') : null,
    })),
  );
}
