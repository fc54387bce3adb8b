import { v7 } from 'uuid';
import type { Command, Effects } from '../../domain/core/command';
import { requestFor } from '../../domain/core/route';
import { recordTypes } from '../../domain/record-types';
import type { AccountKeys } from '../storage/account-database';
import { seal } from '../storage/seal';
import type { Entry } from './entry';
import { keyOf } from './local-writes';

/** Keeps the header that carries them far below any proxy's limit. */
const MAX_BUILT_ON = 40;

export const firstAttempt = (): Pick<Entry, 'id' | 'state' | 'attempt' | 'failures'> => ({
  id: v7(),
  state: 'waiting',
  attempt: 1,
  failures: 0,
});

/** Everything in an entry that follows from a command, its parsed input and what it did here. */
export function entryFor(
  { dataKey, deviceKey }: AccountKeys,
  command: Command,
  input: Record<string, unknown>,
  { writes, reads }: Effects,
): Omit<Entry, 'sequence' | 'enteredAt' | 'dependsOn'> {
  return {
    ...firstAttempt(),
    command: command.name,
    version: command.version,
    payload: seal(deviceKey, { input, request: requestFor(command.route, input) }),
    wrote: writes.map(keyOf),
    read: reads.filter((key) => !recordTypes.get(key.split('/')[0] ?? '')?.reference),
    builtOn: writes
      .flatMap((write) => (write.before ? `${keyOf(write)}=${write.before.revision}` : []))
      .slice(0, MAX_BUILT_ON),
    shown: seal(
      dataKey,
      writes.map(({ type, after }) => ({ kind: type.kind, record: after })),
    ),
  };
}
