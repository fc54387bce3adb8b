import { groupBy } from '../../domain/core/group-by';
import type { ProblemJson } from '../../domain/core/problem';
import { recordKey } from '../../domain/core/record';
import { seal, unseal } from '../../domain/sync/seal';
import type { PullPage } from '../../domain/sync/sync-protocol';
import { addMs, DAY_MS } from '../../domain/time/instants';
import { nextAttempt, payloadOf } from '../outbox/entry';
import { sealedContent } from '../outbox/seal-entry';
import { dropUnusedUploads, uploadAgain } from '../outbox/uploads';
import type { AccountKeys, SentEntry, Tables } from '../storage/account-database';
import type { Entry } from '../storage/outbox-rows';

const SENT_LOG_MS = 30 * DAY_MS;

/** A new attempt, so that any answer from before the restore is ignored. */
const resent = (entry: Entry): Entry => ({ ...nextAttempt(entry), resent: true });

/** The server has lost its recent past: everything that this device sent goes back in the queue, in its first order. */
export async function requeueAfterRestore(tables: Tables, keys: AccountKeys): Promise<void> {
  const sent = (await tables.sent.toArray()).map(({ settledAt: _, payload, ...entry }): Entry => ({
    ...entry,
    ...sealedContent(keys.dataKey, entry.id, unseal(keys.dataKey, payload)),
    shown: null,
    state: 'delivered',
    failures: 0,
  }));
  for (const { file } of sent) if (file) await uploadAgain(tables, file);
  await tables.outbox.bulkPut([...sent, ...(await tables.outbox.toArray())].map(resent));
  await tables.sent.clear();
}

/** A resent entry may have missed a record that another device had yet to resend. It tries again when one arrives. */
export async function retryResent(tables: Tables, { changes }: PullPage): Promise<void> {
  const undelivered = (await tables.outbox.toArray()).filter((entry) => entry.resent && entry.state !== 'delivered');
  if (undelivered.length === 0) return;
  const arrived = new Set(changes.flatMap(({ kind, id, record }) => (record ? recordKey(kind, id) : [])));
  const due = undelivered.filter((entry) => entry.read.some((key) => arrived.has(key)));
  await tables.outbox.bulkPut(due.map(nextAttempt));
}

function logged(entry: Entry, keys: AccountKeys, settledAt: string): SentEntry {
  const {
    shown: _shown,
    request: _request,
    state: _state,
    failures: _failures,
    refusal: _refusal,
    problem: _problem,
    resent: _resent,
    ...kept
  } = entry;
  // Only an entry from release 0.1.0 needs opening, so damage to any other cannot stop the page that settles it.
  return { ...kept, payload: entry.request ? entry.payload : seal(keys.dataKey, payloadOf(keys, entry)), settledAt };
}

/**
 * Brings the outbox in line with a page that reached the head. `answered` holds the attempts that had a receipt or
 * a refusal before the pull was sent. Resolves to whether anything changed.
 */
export async function settleEntries(
  tables: Tables,
  keys: AccountKeys,
  page: PullPage,
  answered: ReadonlyMap<string, number>,
): Promise<boolean> {
  const applied = new Set(page.applied);
  const entries = await tables.outbox.toArray();
  const [settled, left] = [entries.filter(({ id }) => applied.has(id)), entries.filter(({ id }) => !applied.has(id))];
  await tables.outbox.bulkDelete(settled.map((entry) => entry.sequence));
  await tables.sent.bulkPut(settled.map((entry) => logged(entry, keys, page.serverTime)));
  await tables.sent.where('settledAt').below(addMs(page.serverTime, -SENT_LOG_MS)).delete();
  if (settled.some((entry) => entry.file)) await dropUnusedUploads(tables);

  const refusals = groupBy(page.refused, (refusal) => refusal.entryId);
  // As on the server, refusing an attempt refuses every earlier one.
  const problemOf = ({ id, attempt }: Entry): ProblemJson | undefined =>
    refusals.get(id)?.find((refusal) => refusal.attempt >= attempt)?.problem;
  const isForgotten = (entry: Entry): boolean =>
    answered.get(entry.id) === entry.attempt && (entry.state === 'delivered' || !problemOf(entry));
  // The server has forgotten an answer that it gave, so it was restored, and what it refused since may now succeed.
  if (left.some(isForgotten)) {
    await tables.outbox.bulkPut(left.map(resent));
    return true;
  }

  const refused = left.flatMap((entry): Entry[] => {
    const problem = problemOf(entry);
    if (!problem || entry.problem) return [];
    const refusal = { code: problem.code, title: problem.title };
    return [{ ...entry, state: 'refused', refusal, problem: seal(keys.dataKey, problem) }];
  });
  await tables.outbox.bulkPut(refused);
  return settled.length + refused.length > 0;
}
