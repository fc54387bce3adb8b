import { z } from 'zod';
import { defineCommand } from '../core/command';
import { listId } from '../core/fields';
import { groupBy } from '../core/group-by';
import { anyOf } from '../core/limits';
import { defineQuery } from '../core/query';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { offered } from '../lists/pick-lists';
import { bedsOf, realUnits, unitRecord, unitSchema, type Unit } from '../places/places';
import { answersWithUnit } from '../places/rooms';
import { readReference } from '../reference/reference';
import { isAmong } from '../text/matching';
import { dateIn } from '../time/calendar';
import { observationRecord } from './observation';
import { observationRights } from './rights';

/** Ontario's sample for hospitals: 200 observations for 100 beds, and never fewer than 50. */
export function sampleFor(beds: number): number {
  return Math.max(50, 2 * beds);
}

export function defaultQuota(unit: Unit): number {
  return sampleFor(offered(bedsOf(unit)).length);
}

const progressSchema = z.object({
  unitId: z.int(),
  unitName: z.string(),
  facilityId: z.int(),
  month: z.string(),
  observed: z.int(),
  quota: z.int(),
  left: z.int(),
});

export type QuotaProgress = z.infer<typeof progressSchema>;

export const quotaProgress = defineQuery({
  name: 'observations.quotas',
  summary: "Each unit's observations this month, against its quota",
  right: observationRights.read,
  route: { method: 'GET', path: '/api/hh/quotas' },
  input: z.object({ facilityIds: anyOf(listId).optional(), unitIds: anyOf(listId).optional() }),
  output: z.array(progressSchema),
  async run({ facilityIds, unitIds }, { store, now }) {
    const reference = await readReference(store);
    const facilities = offered(reference.facilities)
      .filter(({ id }) => isAmong(facilityIds, id))
      .map(({ id, timeZone }) => ({ id, month: dateIn(now, timeZone).slice(0, 7) }));
    const [earliest] = facilities.map(({ month }) => month).toSorted();
    const recent = earliest ? await store.find(observationRecord, 'date', { from: `${earliest}-01` }) : [];
    const byUnit = groupBy(recent, (observation) => observation.unitId);
    return facilities.flatMap(({ id: facilityId, month }) =>
      offered(realUnits(reference.units, facilityId))
        .filter(({ id }) => isAmong(unitIds, id))
        .map((unit) => {
          const observed =
            byUnit.get(unit.id)?.filter(({ active, date }) => active && date.startsWith(month)).length ?? 0;
          const quota = unit.monthlyQuota ?? defaultQuota(unit);
          const left = Math.max(quota - observed, 0);
          return { unitId: unit.id, unitName: unit.displayText, facilityId, month, observed, quota, left };
        }),
    );
  },
});

export const setQuota = defineCommand({
  name: 'observation.setQuota',
  summary: "Set a unit's monthly quota of observations",
  right: observationRights.setQuota,
  route: { method: 'PUT', path: '/api/hh/quotas/:id' },
  input: z.object({
    id: listId.describe('The unit'),
    monthlyQuota: unitSchema.shape.monthlyQuota.unwrap(),
    from: startingValues,
  }),
  ...answersWithUnit,
  async run({ id, monthlyQuota, from }, { store }) {
    await store.update(unitRecord, mergeEdit(await store.require(unitRecord, id), { monthlyQuota }, from));
  },
});
