import type { PullPage } from '../../domain/core/sync-protocol';
import { nextAttempt, type Entry } from '../outbox/entry';
import type { AccountKeys, Tables } from '../storage/account-database';
import { seal, unseal } from '../storage/seal';

const SENT_LOG_MS = 30 * 24 * 3_600_000;

/** The server has lost its recent past: everything that this device sent goes back in the queue, in its first order. */
export async function requeueAfterRestore(tables: Tables, { dataKey, deviceKey }: AccountKeys): Promise<void> {
  const sent = (await tables.sent.toArray()).map(({ settledAt: _, payload, ...entry }): Entry => ({
    ...entry,
    payload: seal(deviceKey, unseal(dataKey, payload)),
    shown: null,
    state: 'delivered',
    failures: 0,
  }));
  // Waiting entries get a new attempt too, so that a receipt from before the restore is ignored.
  const unrefused = (await tables.outbox.toArray()).filter((entry) => entry.state !== 'refused');
  await tables.outbox.bulkPut([...sent, ...unrefused].map((entry) => ({ ...nextAttempt(entry), resent: true })));
  await tables.sent.clear();
}

/**
 * Brings the outbox in line with a page that reached the head. `delivered` holds the attempts that had a receipt
 * before the pull was sent. Resolves to whether anything changed.
 */
export async function settleEntries(
  tables: Tables,
  { dataKey, deviceKey }: AccountKeys,
  page: PullPage,
  delivered: ReadonlyMap<string, number>,
): Promise<boolean> {
  const applied = new Set(page.applied);
  const refusals = new Map(page.refused.map(({ entryId, attempt, problem }) => [`${entryId} ${attempt}`, problem]));
  const entries = await tables.outbox.toArray();

  const settled = entries.filter((entry) => applied.has(entry.id));
  await tables.outbox.bulkDelete(settled.map((entry) => entry.sequence));
  await tables.sent.bulkPut(
    settled.map(({ sequence, id, command, version, enteredAt, attempt, dependsOn, wrote, payload }) => ({
      sequence,
      id,
      command,
      version,
      enteredAt,
      attempt,
      dependsOn,
      wrote,
      payload: seal(dataKey, unseal(deviceKey, payload)),
      settledAt: page.serverTime,
    })),
  );
  await tables.sent
    .where('settledAt')
    .below(new Date(Date.parse(page.serverTime) - SENT_LOG_MS).toISOString())
    .delete();

  const changed = entries.flatMap((entry): Entry[] => {
    if (applied.has(entry.id)) return [];
    if (entry.state === 'delivered' && delivered.get(entry.id) === entry.attempt)
      return [{ ...nextAttempt(entry), resent: true }];
    const problem = refusals.get(`${entry.id} ${entry.attempt}`);
    if (!problem || entry.problem) return [];
    const refusal = { code: problem.code, title: problem.title };
    return [{ ...entry, state: 'refused', refusal, problem: seal(dataKey, problem) }];
  });
  await tables.outbox.bulkPut(changed);
  return settled.length + changed.length > 0;
}
