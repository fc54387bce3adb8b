import type { CommandContext } from '../core/command';
import { check, Problem } from '../core/problem';
import { NOT_IN_LIST } from '../lists/pick-lists';
import { bedsOf, facilityRecord, unitRecord, type Facility, type Place } from './places';

/** Checks that bed, unit and facility lie within one another, and that the user works there. */
export async function checkPlace(place: Place, { store, user }: CommandContext, fieldPrefix = ''): Promise<Facility> {
  if (!user.facilityIds.includes(place.facilityId)) throw new Problem('facility-forbidden');
  const facility = await store.require(facilityRecord, place.facilityId);
  const unit = place.unitId === null ? undefined : await store.get(unitRecord, place.unitId);
  check({
    [`${fieldPrefix}unitId`]: place.unitId !== null && unit?.facilityId !== facility.id && NOT_IN_LIST,
    [`${fieldPrefix}bedId`]:
      place.bedId !== null &&
      !(unit && bedsOf(unit).some((bed) => bed.id === place.bedId)) &&
      'Choose a bed of this unit',
  });
  return facility;
}

/** For a place that is being chosen now. One that was archived while the work waited on a tablet must not cost it. */
export async function checkOffered(place: Place, { store, queued }: CommandContext, fieldPrefix = ''): Promise<void> {
  if (queued) return;
  const facility = await store.get(facilityRecord, place.facilityId);
  const unit = place.unitId === null ? undefined : await store.get(unitRecord, place.unitId);
  const bed = unit && bedsOf(unit).find(({ id }) => id === place.bedId);
  check({
    [`${fieldPrefix}facilityId`]: facility?.archived && 'This facility is archived',
    [`${fieldPrefix}unitId`]: unit?.archived && 'This unit is archived',
    [`${fieldPrefix}bedId`]: bed?.archived && 'This bed is archived',
  });
}
