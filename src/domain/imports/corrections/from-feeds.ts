import type { Saved } from './ledger';
import { DELETED } from './review';

/** What differs from the record. A blank never clears a value. */
export function differences<Wanted extends object>(record: object, wanted: Wanted): Partial<Wanted> {
  return Object.fromEntries(
    Object.entries(wanted).filter(
      ([field, value]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(Reflect.get(record, field)),
    ),
  ) as Partial<Wanted>;
}

/** For feeds, which have nobody to ask. A file's rows go through `Review.correct`. */
export async function bringUpToDate<Wanted extends object>(
  record: { id: string; active: boolean },
  wanted: Wanted,
  update: (changes: Partial<Wanted> & { id: string }) => Promise<unknown>,
): Promise<Saved> {
  if (!record.active) return { outcome: 'unchanged', notes: [DELETED] };
  const changes = differences(record, wanted);
  if (Object.keys(changes).length === 0) return { outcome: 'unchanged', notes: [] };
  await update({ ...changes, id: record.id });
  return { outcome: 'updated', notes: [] };
}
