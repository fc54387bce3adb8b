import { unseal, type Key } from '../../domain/sync/seal';
import type { Entry, Payload } from '../storage/outbox-rows';

export function payloadOf({ dataKey, deviceKey }: { dataKey: Key; deviceKey: Key }, entry: Entry): Payload {
  return unseal(entry.request ? dataKey : deviceKey, entry.payload);
}

/** The refused entries, and every entry that waits behind one. */
export function heldBack(entries: readonly Entry[]): Set<number> {
  const held = new Set<number>();
  for (const { sequence, state, dependsOn } of entries) {
    if (state === 'refused' || (state === 'waiting' && dependsOn.some((earlier) => held.has(earlier))))
      held.add(sequence);
  }
  return held;
}

export function nextAttempt({ refusal: _refusal, problem: _problem, ...entry }: Entry): Entry {
  return { ...entry, state: 'waiting', attempt: entry.attempt + 1, failures: 0 };
}
