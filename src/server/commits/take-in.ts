import type { Sql } from '../database/tables';
import type { ServerOccasion } from './executor';
import { findReceipt, type Entry } from './receipts';

export type TakenIn = { sent: Record<string, unknown> } & Pick<
  ServerOccasion,
  'clockSuspect' | 'seenLineage' | 'namesAsOf'
>;

/** Keeps an entry from a device or account that has been cut off, unless the server applied it before that. */
export async function takeInForReview(
  sql: Sql,
  entry: Entry,
  command: string,
  sent: TakenIn['sent'],
  occasion: ServerOccasion,
): Promise<void> {
  if (await findReceipt(sql, entry)) return;
  const { clockSuspect, seenLineage, namesAsOf, enteredAt, receivedAt } = occasion;
  await sql
    .insertInto('held_entries')
    .values({
      username: entry.username,
      entry_id: entry.id,
      device_id: entry.deviceId ?? '',
      fingerprint: entry.fingerprint,
      command,
      input: JSON.stringify({ sent, clockSuspect, seenLineage, namesAsOf } satisfies TakenIn),
      entered_at: enteredAt,
      received_at: receivedAt,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
