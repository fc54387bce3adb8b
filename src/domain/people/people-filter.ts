import { z } from 'zod';
import { listId } from '../core/fields';
import { anyOf, filterText } from '../core/limits';
import type { Reader } from '../core/store';
import { inTodaysLabels, readLists } from '../lists/storage';
import type { Places } from '../places/places';
import { containsWords, isAmong, searchFor, sharesAny } from '../text/matching';
import { flagSearch } from './flag-search';
import type { Flag } from './flags';
import { facilitiesOf, personRecord, personStatus, personType, staffCategory, unitsOf, type Person } from './person';

export const searchWords = z.string().trim().max(250).optional();

export const peopleFilter = z.object({
  facilityIds: anyOf(listId).optional(),
  unitIds: anyOf(listId).optional(),
  personType: personType.optional(),
  status: anyOf(personStatus).optional(),
  assigned: z.boolean().optional().describe('Has a bed'),
  providerType: z.enum(['Yes', 'No']).optional(),
  employeeType: anyOf(filterText).optional(),
  staffCategory: anyOf(staffCategory).optional(),
  name: searchWords.describe('Words to find in the name, ID or location, ignoring case and accents'),
  byFlag: z.boolean().optional().describe('`name` also finds a standing flag, such as MRSA or a catheter'),
  firstName: searchWords,
  lastName: searchWords,
});

export type PeopleFilter = z.output<typeof peopleFilter>;

/** Every name and ID that a person is known by. */
export function namesOf(person: Person | undefined): (string | null)[] {
  if (!person) return [];
  const { firstName, middleName, lastName, patientId, staffId, externalId, alsoKnownAs } = person;
  // Another system's UUID holds most room numbers somewhere in it.
  const external = externalId && externalId.length > 20 ? externalId.slice(0, 8) : externalId;
  return [firstName, middleName, lastName, patientId, staffId, external, ...alsoKnownAs];
}

/** Tests a person's name against the three name filters that most lists have. */
export function nameTest(
  filter: Pick<PeopleFilter, 'name' | 'firstName' | 'lastName'>,
  places: Places,
): (person: Person | undefined) => boolean {
  const { name, firstName, lastName } = filter;
  const matches = searchFor(name);
  return (person) =>
    (!name || name === person?.externalId || matches(...namesOf(person), person && places.location(person))) &&
    containsWords(firstName, person?.firstName) &&
    containsWords(lastName, person?.lastName);
}

/** For someone whom the name filters leave out: the flags that find them all the same. */
export async function flagTest(
  { name, byFlag, firstName, lastName }: PeopleFilter,
  places: Places,
  store: Reader,
): Promise<(person: Person) => Flag[]> {
  if (!byFlag || !name) return () => [];
  const search = flagSearch(name, (await readLists(store, 'organisms')).organisms);
  const fitsOtherwise = nameTest({ firstName, lastName }, places);
  return (person) =>
    person.flags.length > 0 && fitsOtherwise(person)
      ? search(person.flags, () => [...namesOf(person), places.location(person)])
      : [];
}

export async function findPeople(store: Reader, asked: PeopleFilter, places: Places): Promise<Person[]> {
  const filter = await inTodaysLabels(store, asked, { employeeType: 'employeeTypes' });
  const [isNamed, flagsFinding] = [nameTest(filter, places), await flagTest(filter, places, store)];
  return (await store.all(personRecord)).filter(
    (person) =>
      !person.mergedInto &&
      sharesAny(filter.facilityIds, facilitiesOf(person)) &&
      sharesAny(filter.unitIds, unitsOf(person)) &&
      isAmong(filter.staffCategory, person.staffCategory ?? null) &&
      isAmong(filter.status, person.status) &&
      isAmong(filter.employeeType, person.employeeType) &&
      person.personType === (filter.personType ?? person.personType) &&
      person.providerType === (filter.providerType ?? person.providerType) &&
      filter.assigned !== (person.bedId === null) &&
      (isNamed(person) || flagsFinding(person).length > 0),
  );
}
