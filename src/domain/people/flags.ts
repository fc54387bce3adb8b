import { z } from 'zod';
import { calendarDate, optionalText, recordId } from '../core/fields';
import { fold } from '../text/matching';

export const flagKindLabels = { organism: 'Resistant organism', catheter: 'Indwelling catheter' } as const;

/** Something that stays true of a person between cases. */
export const flagSchema = z.object({
  id: recordId,
  kind: z.enum(['organism', 'catheter']),
  organism: optionalText(250),
  startDate: calendarDate,
  endDate: calendarDate.nullable().describe('The day that it was cleared or taken out'),
  active: z.boolean().describe('False once deleted'),
  joinedIds: z.array(recordId).optional().describe('Flags that a merge made one with this'),
});

export type Flag = z.infer<typeof flagSchema>;

export function flagLabel({ kind, organism }: Pick<Flag, 'kind' | 'organism'>): string {
  return kind === 'catheter' ? 'Catheter' : (organism ?? flagKindLabels.organism);
}

export function standingFlags(flags: readonly Flag[]): Flag[] {
  return flags.filter(({ active, endDate }) => active && endDate === null);
}

const isSameFact = (a: Flag, b: Flag): boolean =>
  a.active &&
  b.active &&
  a.kind === b.kind &&
  fold(flagLabel(a)) === fold(flagLabel(b)) &&
  a.startDate <= (b.endDate ?? '9') &&
  b.startDate <= (a.endDate ?? '9');

/** The flags of two records of one person. Those that say the same thing of overlapping days become one. */
export function joinFlags(kept: readonly Flag[], others: readonly Flag[]): Flag[] {
  return others.reduce(
    (flags, other) => {
      const [first, ...rest] = flags.filter((flag) => isSameFact(flag, other));
      if (!first) return [...flags, other];
      const all = [first, ...rest, other];
      const ends = all.flatMap(({ endDate }) => endDate ?? []).toSorted();
      const joined = {
        ...first,
        startDate: all.map(({ startDate }) => startDate).toSorted()[0] ?? first.startDate,
        endDate: ends.length < all.length ? null : (ends.at(-1) ?? null),
        joinedIds: all.flatMap(({ id, joinedIds = [] }) => [id, ...joinedIds]).filter((id) => id !== first.id),
      };
      return flags.filter((flag) => !rest.includes(flag)).map((flag) => (flag === first ? joined : flag));
    },
    [...kept],
  );
}

/** Both the first day and the last count. */
export function hadCatheterOn(flags: readonly Flag[], date: string): boolean {
  return flags.some(
    ({ active, kind, startDate, endDate }) =>
      active && kind === 'catheter' && startDate <= date && date <= (endDate ?? date),
  );
}
