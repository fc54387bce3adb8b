import type { UpdateQueryBuilder, UpdateResult } from 'kysely';
import { later } from '../../domain/time/calendar';
import { addMs } from '../../domain/time/instants';
import type { Sql, Tables } from '../database/tables';
import type { Item } from './inboxes';
import type { Destination, Listener } from './listeners';
import type { NotSent } from './not-sent';
import { inboxOf, type Owed, type Scene } from './who-to-tell';

type Row = Tables['alert_deliveries'];

/** What one person is owed at one destination. */
export interface Delivery {
  row: Row;
  destination: Destination;
  owed: Owed;
  inbox: Item[];
}

const MINUTE_MS = 60_000;
/** Results come in runs. What is not urgent waits this long after the last alert, and then goes as one. */
const GAP_MS = 5 * MINUTE_MS;
const LONGEST_WAIT_MINUTES = 30;
/** About a day's worth. */
const MOST_ATTEMPTS = 50;

const NOTHING_OWED = { owed: '{}', attempts: 0, next_try: null };

const keyOf = ({ username, destination }: Pick<Row, 'username' | 'destination'>): string =>
  `${username} ${destination}`;

const updating = (
  sql: Sql,
  { username, destination }: Row,
): UpdateQueryBuilder<Tables, 'alert_deliveries', 'alert_deliveries', UpdateResult> =>
  sql.updateTable('alert_deliveries').where('username', '=', username).where('destination', '=', destination);

/** Adds what is newly owed, and drops what has been read since, or may no longer be seen. */
function revised(row: Row, added: Owed, inbox: readonly Item[], now: string): { row: Row; owed: Owed } {
  const earlier = JSON.parse(row.owed) as Owed;
  const owed: Owed = {};
  for (const { id } of inbox) {
    const reason = earlier[id] === 'unread' ? 'unread' : (added[id] ?? earlier[id]);
    if (reason) owed[id] = reason;
  }
  if (Object.keys(owed).length === 0) return { row: { ...row, ...NOTHING_OWED }, owed };
  const cannotWait = inbox.some(({ id, urgent }) => added[id] && (urgent || added[id] === 'digest'));
  const usual = row.next_try ?? (row.sent ? later(now, addMs(row.sent, GAP_MS)) : now);
  const timing = cannotWait ? { next_try: now, attempts: 0 } : { next_try: usual };
  return { row: { ...row, ...timing, owed: JSON.stringify(owed) }, owed };
}

/** Brings the queue up to date, and resolves to what is to be sent now. */
export async function queueDeliveries(sql: Sql, scene: Scene, added: Map<Listener, Owed>): Promise<Delivery[]> {
  const rows = await sql.selectFrom('alert_deliveries').selectAll().execute();
  const left = new Map(rows.map((row) => [keyOf(row), row]));
  const due: Delivery[] = [];
  for (const listener of scene.listeners)
    for (const destination of listener.destinations) {
      const key = { username: listener.username, destination: destination.id };
      const before = left.get(keyOf(key)) ?? { ...key, ...NOTHING_OWED, sent: null, failed: null, failure: null };
      left.delete(keyOf(key));
      const inbox = inboxOf(scene, listener);
      const { row, owed } = revised(before, added.get(listener) ?? {}, inbox, scene.now);
      if (row.owed !== before.owed || row.next_try !== before.next_try)
        await sql
          .insertInto('alert_deliveries')
          .values(row)
          .onConflict((conflict) => conflict.columns(['username', 'destination']).doUpdateSet(row))
          .execute();
      if (row.next_try && row.next_try <= scene.now) due.push({ row, destination, owed, inbox });
    }
  for (const row of left.values()) if (row.next_try) await updating(sql, row).set(NOTHING_OWED).execute();
  return due;
}

const nextTry = ({ attempts }: Row, now: string): string =>
  addMs(now, Math.min(2 ** attempts, LONGEST_WAIT_MINUTES) * MINUTE_MS);

/** Before sending, so that a server which takes the job over does not send it too. False if it was called off. */
export async function noteAttempt(sql: Sql, row: Row, now: string): Promise<boolean> {
  const attempt = { attempts: row.attempts + 1, next_try: nextTry(row, now) };
  return (await updating(sql, row).set(attempt).executeTakeFirst()).numUpdatedRows > 0n;
}

export async function noteSent(sql: Sql, row: Row, now: string): Promise<void> {
  await updating(sql, row)
    .set({ ...NOTHING_OWED, sent: now, failed: null, failure: null })
    .execute();
}

export async function noteFailure(sql: Sql, row: Row, failure: NotSent, now: string): Promise<void> {
  const asked = addMs(now, (failure.details.retryAfterSeconds ?? 0) * 1000);
  const isOver = failure.reach === 'gone' || row.attempts + 1 >= MOST_ATTEMPTS;
  const next = isOver ? NOTHING_OWED : { next_try: later(asked, nextTry(row, now)) };
  await updating(sql, row)
    .set({ ...next, failed: now, failure: failure.message })
    .execute();
}
