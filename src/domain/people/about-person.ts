import { z } from 'zod';
import { dateIn } from '../core/calendar';
import type { CommandContext } from '../core/command';
import { listId, recordId } from '../core/fields';
import type { RecordType } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import { facilityRecord } from '../organization/places';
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

/** Work that was queued for a record which has been merged since goes to the one that was kept. */
export async function requirePerson(store: CommandStore, id: string): Promise<Person> {
  const person = await store.require(personRecord, id);
  return person.mergedInto ? requirePerson(store, person.mergedInto) : person;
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
