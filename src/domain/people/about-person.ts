import { z } from 'zod';
import type { CommandContext } from '../core/command';
import { derivedId, listId, recordId } from '../core/fields';
import { groupBy } from '../core/group-by';
import type { RecordType, Stored } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import type { Reader } from '../core/store';
import { facilityRecord } from '../places/places';
import { dateIn } from '../time/calendar';
import { facilitiesOf, hideStaff, personRecord, personType, type Person, type PersonFields } from './person';

/** What every record about one person holds. */
export const aboutPersonSchema = z.object({
  id: recordId,
  personId: recordId,
  personType,
  /** Where it happened, and where it counts in rates. */
  facilityId: listId,
  /** The person's other facilities, then and since, whose users see it too. */
  followedTo: z.array(listId),
  active: z.boolean().describe('False once deleted'),
});

export type AboutPerson = z.infer<typeof aboutPersonSchema>;

export function ownAndFollowed(record: Pick<AboutPerson, 'facilityId' | 'followedTo'>): number[] {
  return [record.facilityId, ...record.followedTo];
}

/** Declares a record that is seen wherever its person is, and by staff managers alone if they are staff. */
export function defineRecordAboutPerson<Fields extends AboutPerson, const Index extends keyof Fields & string>(
  type: Omit<RecordType<Fields, Index>, 'facilities'>,
): RecordType<Fields, Index> {
  return {
    ...type,
    checked: true,
    facilities: ownAndFollowed,
    view: (record, user) => hideStaff(record, user) && (type.view ? type.view(record, user) : record),
  };
}

/** The shared fields of a new record about this person. */
export function about(person: PersonFields, facilityId = person.facilityId): Omit<AboutPerson, 'id'> {
  const followedTo = facilitiesOf(person).filter((id) => id !== facilityId);
  return { personId: person.id, personType: person.personType, facilityId, followedTo, active: true };
}

export function undeleted<Row extends { active: boolean }>(records: readonly Row[]): Row[] {
  return records.filter((record) => record.active);
}

/** For more ids than this, one read of a whole kind is quicker than one for each id. */
const FEW_IDS = 50;

/** The undeleted records of one kind for each of these people or cases; with no ids, for every one. */
export async function readGroups<Fields extends AboutPerson>(
  store: Reader,
  type: RecordType<Fields>,
  index: keyof Fields & ('personId' | 'caseId'),
  ids?: readonly string[],
): Promise<(id: string) => Stored<Fields>[]> {
  const few = ids && ids.length <= FEW_IDS;
  const records = few
    ? (await Promise.all(ids.map((id) => store.find(type, index, id)))).flat()
    : await store.all(type);
  const groups = groupBy(undeleted(records), (record): unknown => record[index]);
  return (id) => groups.get(id) ?? [];
}

/** Work that was queued for a record which has been merged since goes to the one that was kept. */
export async function requirePerson(store: CommandStore, id: string): Promise<Person> {
  const person = await store.require(personRecord, id);
  return person.mergedInto ? requirePerson(store, person.mergedInto) : person;
}

const CHOOSE_PEOPLE = 'Select all or some individuals';
const MOST_IN_A_BATCH = 2000;

export const somePeople = z
  .array(recordId, CHOOSE_PEOPLE)
  .min(1, CHOOSE_PEOPLE)
  .max(MOST_IN_A_BATCH, `Choose at most ${MOST_IN_A_BATCH} individuals`);

/** By the id that was asked for. Someone who is named twice, or under two merged records, is there once. */
export async function requirePeople(store: CommandStore, ids: readonly string[]): Promise<Map<string, Person>> {
  const [people, seen] = [new Map<string, Person>(), new Set<string>()];
  for (const id of ids) {
    const person = await requirePerson(store, id);
    if (!seen.has(person.id)) people.set(id, person);
    seen.add(person.id);
  }
  return people;
}

/** The ids of the records that a batch made, each derived from the batch's id and a person's. */
export async function batchIds(
  store: Reader,
  type: RecordType,
  batch: { id: string; personIds: string[] },
): Promise<string[]> {
  const ids = [];
  for (const personId of new Set(batch.personIds)) ids.push((await store.get(type, derivedId(batch.id, personId)))?.id);
  return ids.filter((id) => typeof id === 'string');
}

/** The zone of the first of these facilities that is the user's, because a tablet holds no other. */
export async function zoneAmong(facilityIds: readonly number[], { store, user }: CommandContext): Promise<string> {
  const facilityId = facilityIds.find((id) => user.facilityIds.includes(id)) ?? 0;
  return (await store.require(facilityRecord, facilityId)).timeZone;
}

/** The day on which the entry was made, there. */
export async function todayAmong(facilityIds: readonly number[], context: CommandContext): Promise<string> {
  return dateIn(context.enteredAt, await zoneAmong(facilityIds, context));
}
