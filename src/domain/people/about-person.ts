import { z } from 'zod';
import { trustedTime, type CommandContext } from '../core/command';
import { derivedId, listId, recordId } from '../core/fields';
import { groupBy } from '../core/group-by';
import type { Collector } from '../core/hook';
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

/** A kind of record that follows its person through a transfer and a merge. */
export interface RecordAboutPerson<
  Fields extends AboutPerson = AboutPerson,
  Index extends string = string,
> extends RecordType<Fields, Index> {
  aboutPerson: true;
  /** With this, it belongs wherever its person was on that day. Whose clock dates an instant depends on who asks. */
  dayOf?(this: void, record: Fields, dayOfInstant: (instant: string) => string): string;
  /** On the day of a move, this says which came first. Without it, the time of entry does. */
  timeOf?(this: void, record: Fields): string | undefined;
  /** Nobody chooses its facility, so a staff member's is one where they worked that day. */
  isGivenAtWork?: true;
  /** The index of its date. One from before a home went live shows that the home has entered its history. */
  datesHistoryBy?: Index;
  /** The preview of a merge does not count these among the records that move. */
  uncounted?: true;
}

/** Declares a record that is seen wherever its person is, and by staff managers alone if they are staff. */
export function defineRecordAboutPerson<Fields extends AboutPerson, const Index extends keyof Fields & string = never>(
  type: Omit<RecordAboutPerson<Fields, Index>, 'facilities' | 'aboutPerson'>,
): RecordAboutPerson<Fields, Index | 'personId'> {
  return {
    ...type,
    aboutPerson: true,
    checked: true,
    indexes: [...new Set([...(type.indexes ?? []), 'personId' as const])],
    facilities: ownAndFollowed,
    view: (record, user) => hideStaff(record, user) && (type.view ? type.view(record, user) : record),
  };
}

export const isAboutPerson = (type: RecordType): type is RecordAboutPerson => 'aboutPerson' in type;

export function recordsAboutPeople({ recordTypes }: Collector): RecordAboutPerson[] {
  return [...recordTypes.values()].filter(isAboutPerson);
}

/** The shared fields of a new record about this person. */
export function about(person: PersonFields, facilityId = person.facilityId): Omit<AboutPerson, 'id'> {
  const followedTo = facilitiesOf(person).filter((id) => id !== facilityId);
  return { personId: person.id, personType: person.personType, facilityId, followedTo, active: true };
}

/** The shared fields of a new record that is filed with another. */
export function filedWith(other: Omit<AboutPerson, 'id'>): Omit<AboutPerson, 'id'> {
  const { personId, facilityId, followedTo } = other;
  return { personId, personType: other.personType, facilityId, followedTo, active: true };
}

export function undeleted<Row extends { active: boolean }>(records: readonly Row[]): Row[] {
  return records.filter((record) => record.active);
}

export const peopleIn = (records: readonly { personId: string }[]): Set<string> =>
  new Set(records.map(({ personId }) => personId));

/**
 * Opens a person's records to every facility that they are now at, which also puts them in its change feed. With
 * `formerId`, that person's records become theirs.
 */
export async function bringHistory(person: PersonFields, store: CommandStore, formerId = person.id): Promise<void> {
  for (const type of recordsAboutPeople(store.catalogue)) {
    for (const record of await store.find(type, 'personId', formerId)) {
      const added = facilitiesOf(person).filter((id) => !ownAndFollowed(record).includes(id));
      if (added.length > 0 || formerId !== person.id)
        await store.keepUp(type, { ...record, personId: person.id, followedTo: [...record.followedTo, ...added] });
    }
  }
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
  const wanted = ids && new Set<unknown>(ids);
  const groups = groupBy(
    records.filter((record) => record.active && (wanted?.has(record[index]) ?? true)),
    (record): unknown => record[index],
  );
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

/** Today at the facility. A wrong clock must not put decades into the census, so then the server's day stands in. */
export async function censusToday(person: PersonFields, context: CommandContext): Promise<string> {
  return dateIn(trustedTime(context), await zoneAmong([person.facilityId], context));
}
