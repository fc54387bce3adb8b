import type { Table } from 'dexie';
import type { WireRequest } from '../../domain/core/route';
import { HEADERS } from '../../domain/sync/headers';
import { unseal, unsealBytes, type Key } from '../../domain/sync/seal';
import { SEALED_TYPE } from '../../domain/sync/sealed-request';
import { fieldOf, problemIn, type Answer, type Transport } from '../network/transport';
import type { Entry, SealedFile } from '../storage/outbox-rows';

/** The service worker runs this, so it knows requests and receipts, and nothing of what they mean. */

const FAILURES_BEFORE_OTHERS_PASS = 5;

export interface Sender {
  outbox: Table<Entry, number>;
  uploads: Table<SealedFile, string>;
  now: () => string;
  sendToken: string;
  deviceKey: Key;
  transport: Transport;
}

/** Only an answer that names the entry counts. Anything else means "try later". */
function verdictOf(answer: Answer | undefined, entry: Entry): Partial<Entry> | undefined {
  if (answer?.status === 200 && fieldOf(answer, 'receipt') === entry.id) return { state: 'delivered' };
  const problem = problemIn(answer);
  if (!problem || fieldOf(answer, 'entryId') !== entry.id) return undefined;
  return { state: 'refused', refusal: { code: problem.code, title: problem.title } };
}

async function isEntrysFault(answer: Answer | undefined, transport: Transport): Promise<boolean> {
  if (answer?.status === 401 || answer?.status === 429) return false;
  return fieldOf(await transport({ method: 'GET', path: '/api/health' }), 'service') === 'wardlight';
}

/** The entry may have been settled, retried or sent by another sender while its request was out. */
async function note(outbox: Sender['outbox'], sent: Entry, changes: Partial<Entry>): Promise<void> {
  await outbox
    .where('sequence')
    .equals(sent.sequence)
    .modify((entry) => {
      if (entry.id !== sent.id || entry.attempt !== sent.attempt || entry.state !== 'waiting') return false;
      Object.assign(entry, changes);
      return true;
    });
}

async function contentOf({ uploads, deviceKey }: Sender, entry: Entry): Promise<[WireRequest, Record<string, string>]> {
  const upload = entry.file ? await uploads.get(entry.file) : undefined;
  if (!entry.request) {
    const { request } = unseal(deviceKey, entry.payload);
    return [upload ? { ...request, body: unsealBytes(deviceKey, upload.sealed) } : request, {}];
  }
  const { method, path, seal, body = upload?.sealed } = entry.request;
  return [
    { method, path, body },
    { [HEADERS.seal]: seal, ...(body && { 'content-type': SEALED_TYPE }) },
  ];
}

async function send(sender: Sender, entry: Entry): Promise<Answer | undefined> {
  const { outbox, sendToken, transport, now } = sender;
  const [request, sealing] = await contentOf(sender, entry);
  const undelivered = (await outbox.count()) - (await outbox.where('state').equals('delivered').count());
  return transport(request, {
    ...sealing,
    authorization: `Bearer ${sendToken}`,
    [HEADERS.entryId]: entry.id,
    [HEADERS.attempt]: String(entry.attempt),
    [HEADERS.enteredAt]: entry.enteredAt,
    [HEADERS.sentAt]: now(),
    [HEADERS.commandVersion]: String(entry.version),
    [HEADERS.builtOn]: entry.builtOn.join(),
    ...(entry.seenLineage && { [HEADERS.seenLineage]: entry.seenLineage }),
    ...(entry.namesAsOf && { [HEADERS.namesAsOf]: entry.namesAsOf }),
    [HEADERS.pending]: String(Math.max(undelivered - 1, 0)),
  });
}

/** Sends what is waiting, in order. Resolves to false if something is left that a later try might deliver. */
export async function sendOutbox(sender: Sender): Promise<boolean> {
  const { outbox, transport } = sender;
  let drained = true;
  for (let position = 0; ;) {
    const entry = await outbox
      .where('sequence')
      .above(position)
      .and(({ state }) => state !== 'delivered')
      .first();
    if (!entry) return drained;
    position = entry.sequence;
    // Read afresh: a restore can put earlier entries back in the queue while this loop runs.
    const parents = await outbox.bulkGet(entry.dependsOn);
    if (entry.state === 'refused' || parents.some((parent) => parent && parent.state !== 'delivered')) continue;

    const answer = await send(sender, entry);
    const verdict = verdictOf(answer, entry);
    if (verdict) {
      await note(outbox, entry, verdict);
      continue;
    }
    if (!(await isEntrysFault(answer, transport))) return false;
    await note(outbox, entry, { failures: entry.failures + 1 });
    if (entry.failures + 1 < FAILURES_BEFORE_OTHERS_PASS) return false;
    drained = false;
  }
}
