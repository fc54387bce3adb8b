import { z } from 'zod';
import { recordId } from '../core/fields';
import type { Identified, RecordType, Stored } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import { requireUnchanged, seenRevision } from './merge-edit';

export const deletion = z.object({ id: recordId, seenRevision });

/** Resolves to the record as it was, or to nothing if it had been deleted already. `allow` may refuse. */
export async function softDelete<Fields extends Identified & { active: boolean }>(
  store: CommandStore,
  type: RecordType<Fields>,
  input: z.output<typeof deletion>,
  allow?: (record: Stored<Fields>) => void | Promise<void>,
): Promise<Stored<Fields> | undefined> {
  const record = await store.require(type, input.id);
  await allow?.(record);
  if (!record.active) return undefined;
  requireUnchanged(record, input.seenRevision);
  await store.update(type, { ...record, active: false });
  return record;
}
