import { bedSpotRecord, floorPlanRecord } from '../../src/domain/floor-map/floor-plan';
import { photoOf } from '../support/photos';
import { bedsAt, edit, somePlace } from './actions';

/** An edit of the record on the screen, or of a blank one: the first change is what makes it. */
async function change({ read }, type, blank, changes) {
  const record = (await read(type)).find(({ id }) => id === blank.id) ?? blank;
  const made = edit(record, changes);
  return { ...made, wants: { [`${type.kind}/${record.id}`]: made.wants[record.id] } };
}

export const floorMapGenerators = {
  async 'floorPlan.set'(context) {
    const plan = context.dice.chance(0.8) ? photoOf(`Plan ${context.unique()}`) : undefined;
    const blank = { id: somePlace(context).unitId, image: null };
    const made = await change(context, floorPlanRecord, blank, { image: plan?.hash ?? null });
    return { ...made, files: plan ? [plan] : [] };
  },

  async 'floorPlan.placeBed'(context) {
    const { dice } = context;
    const { facilityId, unitId } = somePlace(context);
    const spot = dice.chance(0.8) ? { x: dice.between(0, 100), y: dice.between(0, 100) } : { x: null, y: null };
    const made = await change(context, bedSpotRecord, { id: dice.pick(bedsAt(facilityId)), x: null, y: null }, spot);
    return { ...made, input: { ...made.input, unitId } };
  },
};
