import { z } from 'zod';
import { calendarDate, optionalText, recordId } from '../core/fields';

export const flagKindLabels = { organism: 'Resistant organism', catheter: 'Indwelling catheter' } as const;

/** Something that stays true of a person between cases. */
export const flagSchema = z.object({
  id: recordId,
  kind: z.enum(['organism', 'catheter']),
  organism: optionalText(250),
  startDate: calendarDate,
  endDate: calendarDate.nullable().describe('The day that it was cleared or taken out'),
  active: z.boolean().describe('False once deleted'),
});

export type Flag = z.infer<typeof flagSchema>;

export function flagLabel({ kind, organism }: Pick<Flag, 'kind' | 'organism'>): string {
  return kind === 'catheter' ? 'Catheter' : (organism ?? flagKindLabels.organism);
}

export function standingFlags(flags: readonly Flag[]): Flag[] {
  return flags.filter(({ active, endDate }) => active && endDate === null);
}

/** Both the first day and the last count. */
export function hadCatheterOn(flags: readonly Flag[], date: string): boolean {
  return flags.some(
    ({ active, kind, startDate, endDate }) =>
      active && kind === 'catheter' && startDate <= date && date <= (endDate ?? date),
  );
}
