import { useObservable } from 'dexie-react-hooks';
import { watchQuery } from '../storage/watch-query';

/** Reads the device's own tables, and again when what it read changes. Undefined until the first answer. */
export function useStored<Result>(read: () => Promise<Result>, inputs: unknown[]): Result | undefined {
  // Without `hasValue` the hook would start a second query, to see whether it answers at once.
  return useObservable(() => ({ ...watchQuery(read), hasValue: () => false }), inputs);
}
