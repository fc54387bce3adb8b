import { invalid } from '../core/problem';
import type { Reader } from '../core/store';
import { fullName, personRecord, type Person } from '../people/person';
import { fold } from '../text/matching';
import type { Resident } from './read-resident';

export const ID_FIELDS = ['externalId', 'patientId'] as const;

export const MERGED = { message: 'This record has been merged into another.' };

export const letters = (name = ''): string => fold(name).replace(/[^\p{L}\p{N}]/gu, '');

export const describePerson = (person: Person): string =>
  person.dateOfBirth ? `${fullName(person)}, born ${person.dateOfBirth}` : fullName(person);

/** How many of first name, last name and birth date disagree. One is a correction; two are someone else. */
export function identityDifferences(resident: Resident, person: Person): number {
  return [
    letters(resident.firstName) !== letters(person.firstName),
    letters(resident.lastName) !== letters(person.lastName),
    resident.dateOfBirth && person.dateOfBirth && resident.dateOfBirth !== person.dateOfBirth,
  ].filter(Boolean).length;
}

/** The person who has this row's id. Refuses the row when that is clearly someone else. */
export async function findResident(resident: Resident, store: Reader): Promise<Person | undefined> {
  for (const field of ID_FIELDS) {
    const id = resident[field];
    // Queued work can leave two people with one id until they are merged.
    const holders = id === undefined ? [] : await store.find(personRecord, field, id);
    const [closest] = holders.toSorted(
      (a, b) =>
        Number(Boolean(a.mergedInto)) - Number(Boolean(b.mergedInto)) ||
        identityDifferences(resident, a) - identityDifferences(resident, b),
    );
    if (!closest) continue;
    if (closest.personType === 'Client' && identityDifferences(resident, closest) < 2) return closest;
    const who = closest.personType === 'Staff' ? 'a staff member' : 'someone else';
    throw invalid({ [field]: `The ID "${id}" belongs to ${who}: ${describePerson(closest)}.` });
  }
  return undefined;
}

/** Saving a file in a spreadsheet drops leading zeros, and everyone in it would then be added a second time. */
export function lostZerosGuard(people: readonly Person[]): (resident: Resident) => void {
  const keysOf = (who: Resident | Person): string[] =>
    ID_FIELDS.flatMap((field) => who[field] ?? []).map(
      (id) => `${id.replace(/^0+/, '')}|${letters(who.firstName)}|${letters(who.lastName)}`,
    );
  const known = new Map(
    people.flatMap((person) => keysOf(person).map((key) => [key, person.patientId ?? person.externalId] as const)),
  );
  return (resident) => {
    const id = keysOf(resident)
      .map((key) => known.get(key))
      .find(Boolean);
    if (id) throw invalid({ externalId: `This person is already here with the ID "${id}". Check for lost zeros.` });
  };
}
