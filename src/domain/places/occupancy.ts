import { Problem } from '../core/problem';
import type { Reader } from '../core/store';
import { personRecord } from '../people/person';
import type { Place } from './places';

/** Refuses to archive a place where residents live. It names nobody: whoever sets up places may not read residents. */
export async function requireVacant(
  store: Reader,
  facilityId: number,
  name: string,
  isThere: (place: Place) => boolean,
): Promise<void> {
  const { length } = (await store.find(personRecord, 'facilityId', facilityId)).filter(
    (person) => person.personType === 'Client' && person.status === 'C' && isThere(person),
  );
  if (length === 0) return;
  const residents = length === 1 ? 'a resident' : `${length} residents`;
  throw new Problem('bed-occupied', {
    detail: `${name} is occupied by ${residents}. Move or discharge them before you archive it.`,
  });
}
