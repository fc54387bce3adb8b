import { z } from 'zod';
import { calendarDate, listId, optionalText, recordId, requiredText } from '../core/fields';
import { fileHash } from '../core/files';
import { can, type User } from '../core/permissions';
import { defineRecord, type RecordOf } from '../core/record';

/** A resident is a "Client" in the API. */
export const personType = z.enum(['Client', 'Staff']);

/** Current, discharged (which includes those who died) and transferred. */
export const personStatus = z.enum(['C', 'D', 'T']);

export const genderLabels = { MALE: 'Male', FEMALE: 'Female', OTHER: 'Other', UNKNOWN: 'Unknown' } as const;

const text = optionalText(250);

/** What a form or an import can set. */
export const personFields = z.object({
  facilityId: listId,
  unitId: listId.nullable(),
  bedId: listId.nullable(),
  firstName: requiredText(250),
  middleName: text,
  lastName: requiredText(250),
  /** Text, so that leading zeros survive. */
  patientId: text,
  staffId: text,
  /** Their id in the system they were imported from. */
  externalId: text,
  gender: z.enum(['MALE', 'FEMALE', 'OTHER', 'UNKNOWN']).nullable(),
  dateOfBirth: calendarDate.nullable(),
  dateOfDeath: calendarDate.nullable(),
  address1: text,
  address2: text,
  city: text,
  state: text,
  province: text,
  postalCode: text,
  status: personStatus,
  photo: fileHash.nullable().describe('The hash of a file that has been uploaded'),
});

export const personSchema = personFields.extend({
  id: recordId,
  personType,
  /** Set when queued work repeated this other person's ID. */
  duplicateOf: recordId.nullable(),
  /** Set when queued work put them in a bed that this other person had taken; they keep the unit but not the bed. */
  bedClashWith: recordId.nullable(),
});

export type PersonFields = z.infer<typeof personSchema>;

/** Staff, and everything about them, reach only those who may read staff. */
export function hideStaff<Row extends { personType: PersonFields['personType'] }>(
  row: Row,
  user: User,
): Row | undefined {
  return row.personType === 'Staff' && !can(user, 'staff.read') ? undefined : row;
}

/** For a record about a person: the facilities that they have moved to since, whose users see it too. */
export const followedTo = z.array(listId).default([]);

/** The record still belongs to the first, which is where it counts in rates. */
export function ownAndFollowed(record: { facilityId: number; followedTo: number[] }): number[] {
  return [record.facilityId, ...record.followedTo];
}

export const personRecord = defineRecord({
  kind: 'person',
  schema: personSchema,
  right: 'person.read',
  indexes: ['facilityId', 'bedId'],
  privateIndexes: ['patientId', 'staffId', 'externalId'],
  facilities: (person) => [person.facilityId],
  files: (person) => (person.photo ? [person.photo] : []),
  view: hideStaff,
});

export type Person = RecordOf<typeof personRecord>;

export function fullName(person: Pick<PersonFields, 'firstName' | 'lastName'>): string {
  return `${person.firstName} ${person.lastName}`;
}

/** The ID shown beside a name. */
export function shownId(person: PersonFields): string | null {
  return (person.personType === 'Staff' ? person.staffId : person.patientId) ?? person.externalId;
}

export function statusLabel({ status, dateOfDeath }: PersonFields): string {
  return dateOfDeath ? 'Deceased' : { C: 'Active', D: 'Discharged', T: 'Transferred' }[status];
}
