import { v7 } from 'uuid';
import { recordTypes } from '../../domain/catalogue';
import type { Command, Effects } from '../../domain/core/command';
import { requestFor } from '../../domain/core/route';
import { seal, unseal, type Key } from '../../domain/sync/seal';
import type { AccountKeys, Tables } from '../storage/account-database';
import type { Entry, Payload } from '../storage/outbox-rows';
import { keyOf } from './local-writes';
import { sealedContent } from './seal-entry';

/** Keeps the header that carries them far below any proxy's limit. */
const MAX_BUILT_ON = 40;

export function firstAttempt(
  dataKey: Key,
  payload: Payload,
): Pick<Entry, 'id' | 'state' | 'attempt' | 'failures' | 'payload' | 'request'> {
  const id = v7();
  return { id, state: 'waiting', attempt: 1, failures: 0, ...sealedContent(dataKey, id, payload) };
}

/** Everything in an entry that follows from a command, its parsed input and what it did here. */
export function entryFor(
  { dataKey }: AccountKeys,
  command: Command,
  input: Record<string, unknown>,
  { writes, reads, namesAsOf }: Effects,
): Omit<Entry, 'sequence' | 'enteredAt' | 'dependsOn' | 'builtOn'> {
  return {
    ...firstAttempt(dataKey, { input, request: requestFor(command.route, input) }),
    command: command.name,
    version: command.version,
    namesAsOf,
    wrote: writes.map(keyOf),
    read: reads.filter((key) => !recordTypes.get(key.split('/')[0] ?? '')?.reference),
    shown: seal(
      dataKey,
      writes.map(({ type, after }) => ({ kind: type.kind, record: after })),
    ),
  };
}

/** What the server needs to tell whether it holds the records that an entry's author changed. */
export async function basisOf(
  tables: Tables,
  dataKey: Key,
  input: Record<string, unknown>,
  { writes }: Effects,
): Promise<Pick<Entry, 'builtOn' | 'seenLineage'>> {
  const copies = await tables.confirmed.bulkGet(writes.map(keyOf));
  const builtOn = writes.flatMap((write, at) => {
    // A revision that this device counted up itself may never exist on the server.
    const copy = copies[at];
    const confirmed = copy ? copy.sealed && unseal(dataKey, copy.sealed) : write.before;
    return confirmed ? `${keyOf(write)}=${confirmed.revision}` : [];
  });
  const seen = writes.find(({ before }) => before && before.id === input.id && before.revision === input.seenRevision);
  return { builtOn: builtOn.slice(0, MAX_BUILT_ON), seenLineage: seen?.before?.lineage };
}
