import { z } from 'zod';
import { defineCommand } from '../core/command';
import { derivedId, listId, orNone, recordId } from '../core/fields';
import { forEachRow } from '../core/overtaken';
import { check } from '../core/problem';
import { defineRecord } from '../core/record';
import { mergeAt, startingValues } from '../edits/merge-edit';
import { NOT_IN_LIST } from '../lists/pick-lists';
import { todayAmong } from '../people/about-person';
import { caseRights } from '../people/rights';
import { unitRecord } from '../places/places';
import { yearOf } from '../time/calendar';

export const MOST_DAYS = 100_000;
const MOST_ENTRIES = 20_000;

export const entrySchema = z.object({
  facilityId: listId,
  unitId: orNone(listId.nullable()).describe('None for the residents who have no unit'),
  year: z.int().min(1990).max(2199),
  month: z.int().min(1).max(12),
  total: z.int().min(0).max(MOST_DAYS).nullable().describe('Null goes back to the census'),
});

export type DaysEntry = z.infer<typeof entrySchema>;

export const typedDaysRecord = defineRecord({
  kind: 'residentDays',
  label: 'Resident days',
  schema: entrySchema.extend({ id: recordId }),
  right: caseRights.read,
  facilities: (entry) => [entry.facilityId],
});

/** `YYYY-MM`. */
export function monthOf({ year, month }: Pick<DaysEntry, 'year' | 'month'>): string {
  return `${year}-${String(month).padStart(2, '0')}`;
}

export function yearAndMonth(month: string): Pick<DaysEntry, 'year' | 'month'> {
  return { year: yearOf(month), month: Number(month.slice(5, 7)) };
}

export const saveResidentDays = defineCommand({
  name: 'residentDays.save',
  summary: 'Enter resident days',
  right: caseRights.modify,
  route: { method: 'POST', path: '/api/treatment/resident-days' },
  input: z.object({ entries: z.array(entrySchema).max(MOST_ENTRIES), from: startingValues }),
  output: z.array(entrySchema),
  async run({ entries, from = {} }, context) {
    const { store } = context;
    await forEachRow(entries, async (entry, row) => {
      const { facilityId, unitId } = entry;
      const [at, today] = [`entries.${row}`, await todayAmong([facilityId], context)];
      check({
        [`${at}.unitId`]:
          unitId !== null && (await store.get(unitRecord, unitId))?.facilityId !== facilityId && NOT_IN_LIST,
        [`${at}.month`]: entry.total !== null && monthOf(entry) > today && 'This month has not begun',
      });
      const id = derivedId(`${facilityId} ${unitId ?? 0}`, monthOf(entry));
      const before = await store.get(typedDaysRecord, id);
      const { total = null } = mergeAt(at, { total: before?.total ?? null }, { total: entry.total }, from, {
        of: before,
      });
      if (total !== (before?.total ?? null))
        await store[before ? 'update' : 'insert'](typedDaysRecord, { ...entry, id, total });
    });
  },
  reply: ({ entries }) => Promise.resolve(entries),
});
