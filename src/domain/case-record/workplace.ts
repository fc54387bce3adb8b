import type { CommandContext } from '../core/command';
import { readEmployment } from '../employment/employment';
import { facilitiesOf, type PersonFields } from '../people/person';
import { caseRecord } from './case';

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
  const former = (await readEmployment(store, person.id)).map((spell) => spell.facilityId);
  const shared = [...facilitiesOf(person), ...former].filter((id) => user.facilityIds.includes(id));
  const infection = caseId ? await store.get(caseRecord, caseId) : undefined;
  if (infection?.personId === person.id && user.facilityIds.includes(infection.facilityId)) return infection.facilityId;
  return [facilityId, ...shared].find((id) => id && shared.includes(id)) ?? person.facilityId;
}
