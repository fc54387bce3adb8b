import { caseRecord } from '../cases/case';
import type { CommandContext } from '../core/command';
import type { Reader } from '../core/store';
import type { Place } from '../organization/places';
import { facilitiesOf, type PersonFields } from '../people/person';
import { readStays, placeOn } from './stay';

/** Where a person was on a day. For staff it is their unit, or `workplace` if that is another of their facilities. */
export async function placeOf(person: PersonFields, day: string, store: Reader, workplace?: number): Promise<Place> {
  if (
    person.personType === 'Staff' &&
    workplace &&
    workplace !== person.facilityId &&
    facilitiesOf(person).includes(workplace)
  )
    return { facilityId: workplace, unitId: null, bedId: null };
  const { facilityId, unitId, bedId } = placeOn(await readStays(store, person.id), day) ?? person;
  return { facilityId, unitId, bedId };
}

/**
 * The facility under which a new record about this person is filed. For staff of several, it is that of the record's
 * case, or else the one chosen, or else their first that the user has: filed elsewhere, it would leave the user's lists.
 */
export async function workplaceOf(
  person: PersonFields,
  { caseId, facilityId }: { caseId?: string | null; facilityId?: number | null },
  { store, user }: CommandContext,
): Promise<number> {
  if (person.personType !== 'Staff') return person.facilityId;
  const shared = facilitiesOf(person).filter((id) => user.facilityIds.includes(id));
  const infection = caseId ? await store.get(caseRecord, caseId) : undefined;
  return [infection?.facilityId, facilityId, ...shared].find((id) => id && shared.includes(id)) ?? person.facilityId;
}
