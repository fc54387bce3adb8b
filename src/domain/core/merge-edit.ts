import { z } from 'zod';
import { Problem } from './problem';
import type { Stored } from './record';

export const startingValues = z
  .record(z.string(), z.unknown())
  .optional()
  .describe('The values that the edit started from. A field that someone else has changed since is a conflict');

export const seenRevision = z
  .int()
  .optional()
  .describe('The revision that the caller saw. Any change since is a conflict');

/** For deletes, which would take someone else's change with them. */
export function requireUnchanged(record: Stored, seen: number | undefined): void {
  if (seen !== undefined && seen !== record.revision) throw new Problem('conflict');
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/**
 * Applies an edit field by field. `from` holds the values that its author started from: a field that someone else has
 * changed since, to something else, is a conflict. Without `from`, the fields sent overwrite.
 */
export function mergeEdit<Fields extends object>(
  current: Fields,
  changes: Partial<NoInfer<Fields>>,
  from: Record<string, unknown> = {},
): Fields {
  const sent = Object.entries(changes).filter(
    ([field, mine]) => mine !== undefined && !(field in from && same(from[field], mine)),
  );
  const conflicts = sent
    .map(([field, mine]) => ({ field, mine, theirs: Reflect.get(current, field) as unknown }))
    .filter(({ field, mine, theirs }) => field in from && !same(from[field], theirs) && !same(mine, theirs));
  if (conflicts.length > 0) throw new Problem('conflict', { conflicts });
  return { ...current, ...Object.fromEntries(sent) };
}
