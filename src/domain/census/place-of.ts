import type { Reader } from '../core/store';
import type { Place } from '../organization/places';
import { facilitiesOf, type PersonFields } from '../people/person';
import { readStays, placeOn } from './stay';

/** Where a person was on a day. For staff it is their unit, or `workplace` if that is another of their facilities. */
export async function placeOf(person: PersonFields, day: string, store: Reader, workplace?: number): Promise<Place> {
  if (workplace && workplace !== person.facilityId && facilitiesOf(person).includes(workplace))
    return { facilityId: workplace, unitId: null, bedId: null };
  const { facilityId, unitId, bedId } = placeOn(await readStays(store, person.id), day) ?? person;
  return { facilityId, unitId, bedId };
}
