import { z } from 'zod';
import { defineCommand } from '../core/command';
import { listId } from '../core/fields';
import { check } from '../core/problem';
import { found } from '../core/store';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { caseRights } from '../people/rights';
import { bedsOf, unitRecord } from '../places/places';
import { fileHash } from '../sync/files';
import { bedSpotRecord, floorPlanRecord, percentOfPlan, planSchema, readPlan } from './floor-plan';

const onPlan = { right: caseRights.modify, output: planSchema } as const;

/** The beds keep their spots, so a better scan of the same floor needs no placing again. */
export const setPlan = defineCommand({
  ...onPlan,
  name: 'floorPlan.set',
  summary: "Change a unit's floor plan",
  route: { method: 'PUT', path: '/api/units/:id/plan' },
  input: z.object({
    id: listId.describe('The unit'),
    image: fileHash.nullable().describe('The hash of an image that has been uploaded. Null removes the plan'),
    from: startingValues,
  }),
  reply: ({ id }, { store }) => readPlan(store, id),
  async run({ id, image, from }, { store }) {
    const { facilityId, displayText } = await store.require(unitRecord, id);
    const stored = await store.get(floorPlanRecord, id);
    const plan = mergeEdit({ id, facilityId, displayText, image: stored?.image ?? null }, { image }, from, {
      of: stored,
    });
    await (stored ? store.update(floorPlanRecord, plan) : store.insert(floorPlanRecord, plan));
  },
});

export const placeBed = defineCommand({
  ...onPlan,
  name: 'floorPlan.placeBed',
  summary: 'Place a bed on a floor plan',
  route: { method: 'PUT', path: '/api/units/:unitId/plan/beds/:id' },
  input: z.object({
    unitId: listId,
    id: listId.describe('The bed'),
    x: percentOfPlan.nullable().describe('Percent from the left. Null, with `y`, takes the bed off the plan'),
    y: percentOfPlan.nullable().describe('Percent from the top'),
    from: startingValues,
  }),
  reply: ({ unitId }, { store }) => readPlan(store, unitId),
  async run({ unitId, id, x, y, from }, { store }) {
    const unit = await store.require(unitRecord, unitId);
    const bed = found(bedsOf(unit).find((each) => each.id === id));
    check({ [x === null ? 'x' : 'y']: (x === null) !== (y === null) && 'Give both x and y, or neither' });
    const stored = await store.get(bedSpotRecord, id);
    const current = {
      id,
      unitId,
      facilityId: unit.facilityId,
      displayText: `${unit.displayText} ${bed.label}`,
      x: stored?.x ?? null,
      y: stored?.y ?? null,
    };
    // One person's x with another's y would be a spot that nobody chose.
    const spot = mergeEdit(current, { x, y }, from, { whole: [['x', 'y']], of: stored });
    await (stored ? store.update(bedSpotRecord, spot) : store.insert(bedSpotRecord, spot));
  },
});
