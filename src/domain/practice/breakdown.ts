import type { Sighting } from './sighting';
import { z } from 'zod';
import { textOf } from '../lists/pick-lists';
import type { Reference } from '../reference/reference';
import { compareNaturally } from '../text/matching';
import { TIME_SCALES } from '../time/calendar';
import { periodsSpanning, periodStarts, type Timing } from '../time/periods';
import { countIn, noCounts, tally, tallyOf, tallySchema, type Counts, type Status } from './tally';

/** One thing that counts: a hand hygiene opportunity, or an answered PPE step. */
export type Judged = Omit<Sighting, 'id' | 'collectionDate'> & { status: Status };

export const sharedGroupingLabels = {
  workerType: 'HCW Type',
  observer: 'Observer',
  unit: 'Unit',
  facility: 'Facility',
} as const;

/** How to group: an item may fall in several groups. Numbers sort as `order` has them, and names naturally. */
export interface Grouping<Item> {
  keysOf: (item: Item) => readonly (number | string)[];
  labelOf: (key: number) => string;
  order: readonly { id: number }[];
}

export function sharedGroupings(reference: Reference): Record<keyof typeof sharedGroupingLabels, Grouping<Judged>> {
  const { workerTypes, units, facilities, places } = reference;
  return {
    workerType: { keysOf: (item) => [item.workerTypeId], labelOf: (id) => textOf(workerTypes, id), order: workerTypes },
    observer: { keysOf: (item) => [item.observerName], labelOf: String, order: [] },
    unit: { keysOf: (item) => [item.unitId], labelOf: (id) => places.distinctUnitName(id), order: units },
    facility: { keysOf: (item) => [item.facilityId], labelOf: (id) => places.facilityName(id), order: facilities },
  };
}

export function grouped<Item>(
  items: readonly Item[],
  { keysOf, labelOf, order }: Grouping<Item>,
): { key: number | string; label: string; items: Item[] }[] {
  const groups = new Map<number | string, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const members = groups.get(key);
      if (members) members.push(item);
      else groups.set(key, [item]);
    }
  }
  const rank = (key: number | string): number => order.findIndex(({ id }) => id === key);
  return [...groups]
    .map(([key, members]) => ({ key, label: typeof key === 'string' ? key : labelOf(key), items: members }))
    .toSorted((a, b) => rank(a.key) - rank(b.key) || compareNaturally(a.label, b.label));
}

export const timeScaleInput = z.preprocess(
  (value) => (typeof value === 'string' ? value.toLowerCase() : value),
  z.enum(TIME_SCALES),
);

const labelledTally = tallySchema.extend({ label: z.string() });
export type LabelledTally = z.infer<typeof labelledTally>;

export const breakdownSchema = z.object({
  overall: tallySchema,
  groups: z.array(labelledTally.extend({ periods: z.array(tallySchema).describe('One for each of `periods`') })),
  periods: z.array(labelledTally).describe('From the first period with an observation to the last, empty ones too'),
});

export type Breakdown = z.infer<typeof breakdownSchema>;

export function breakDown<Item extends Judged>(
  items: readonly Item[],
  grouping: Grouping<Item>,
  timing: Timing,
): Breakdown {
  const startOf = periodStarts(timing);
  const countByPeriod = (members: readonly Item[]): Map<string, Counts> => {
    const counts = new Map<string, Counts>();
    let [day, ofPeriod] = ['', noCounts()];
    for (const { date, status } of members) {
      // They mostly come in order of date.
      if (date !== day) {
        const start = startOf((day = date));
        counts.set(start, (ofPeriod = counts.get(start) ?? noCounts()));
      }
      countIn(ofPeriod, status);
    }
    return counts;
  };
  const byPeriod = countByPeriod(items);
  const periods = periodsSpanning(byPeriod.keys(), timing);
  return {
    overall: tally(items),
    groups: grouped(items, grouping).map(({ label, items: members }) => {
      const own = countByPeriod(members);
      return { label, ...tally(members), periods: periods.map(({ start }) => tallyOf(own.get(start) ?? noCounts())) };
    }),
    periods: periods.map(({ label, start }) => ({ label, ...tallyOf(byPeriod.get(start) ?? noCounts()) })),
  };
}
