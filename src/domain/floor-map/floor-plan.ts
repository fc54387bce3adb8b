import { z } from 'zod';
import { listId } from '../core/fields';
import { defineRecord } from '../core/record';
import type { Reader } from '../core/store';
import { caseRights } from '../people/rights';
import { fileHash } from '../sync/files';

const onUnit = z.object({ facilityId: listId, displayText: z.string().describe('Names it in the audit trail') });

export const floorPlanRecord = defineRecord({
  kind: 'floorPlan',
  label: 'Floor plan',
  schema: onUnit.extend({ id: listId.describe('The unit'), image: fileHash.nullable() }),
  right: caseRights.read,
  facilities: (plan) => [plan.facilityId],
  files: (plan) => (plan.image ? [plan.image] : []),
});

/** A share of the plan's width or height, so that a bed stays in place at any size. */
export const percentOfPlan = z.number().min(0).max(100);

/** One record for each bed, so that people who place different beds never meet. */
export const bedSpotRecord = defineRecord({
  kind: 'bedSpot',
  label: 'Bed on a floor plan',
  schema: onUnit.extend({
    id: listId.describe('The bed'),
    unitId: listId,
    x: percentOfPlan.nullable(),
    y: percentOfPlan.nullable(),
  }),
  right: caseRights.read,
  facilities: (spot) => [spot.facilityId],
});

export const planSchema = z.object({
  image: fileHash.nullable().describe('Null while the unit has no plan'),
  spots: z.array(z.object({ bedId: listId, x: percentOfPlan, y: percentOfPlan })),
});

export type Plan = z.infer<typeof planSchema>;

export interface Spot {
  x: number;
  y: number;
}

export async function readPlan(store: Reader, unitId: number): Promise<Plan> {
  const spots = (await store.all(bedSpotRecord)).filter((spot) => spot.unitId === unitId);
  return {
    image: (await store.get(floorPlanRecord, unitId))?.image ?? null,
    spots: spots.flatMap(({ id, x, y }) => (x === null || y === null ? [] : { bedId: id, x, y })),
  };
}
