import { check, Problem } from '../core/problem';
import type { CommandContext } from '../core/command';
import { NOT_IN_LIST } from './pick-lists';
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
