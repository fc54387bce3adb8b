import { recordKey, type RecordType } from '../../domain/core/record';
import { heldBack } from '../outbox/entry';
import { useSession } from '../session';
import { useStored } from './use-stored';

/** Says of a record whether a change to it has yet to reach the server, or was refused there. */
export function useUnsent(type: RecordType): (id: string) => 'waiting' | 'refused' | undefined {
  const { account } = useSession();
  const entries = useStored(() => account.database.watch('outbox').toArray(), [account]) ?? [];
  const held = heldBack(entries);
  const marks = new Map<string, 'waiting' | 'refused'>();
  for (const { state, sequence, wrote } of entries) {
    if (state === 'delivered') continue;
    for (const key of wrote)
      if (marks.get(key) !== 'refused') marks.set(key, held.has(sequence) ? 'refused' : 'waiting');
  }
  return (id) => marks.get(recordKey(type.kind, id));
}
