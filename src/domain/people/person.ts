import { z } from 'zod';
import { calendarDate, listId, optionalText, orNone, recordId, requiredText, writtenDate } from '../core/fields';
import { defineRecord, type RecordOf } from '../core/record';
import { can } from '../core/rights';
import type { User } from '../core/user';
import { labelsOf } from '../lists/storage';
import { fileHash } from '../sync/files';
import { compareNaturally } from '../text/matching';
import { flagSchema } from './flags';
import { personRights, staffRights } from './rights';

/** A resident is a "Client" in the API. */
export const personType = z.enum(['Client', 'Staff']);
export const personTypeLabels = { Client: 'Resident', Staff: 'Staff' } as const;

/** Current, discharged (which includes those who died, and inactive staff) and transferred out. */
export const personStatus = z.enum(['C', 'D', 'T']);

export const statusLabels = { C: 'Active', D: 'Discharged or inactive', T: 'Transferred' } as const;

export const genderLabels = { MALE: 'Male', FEMALE: 'Female', OTHER: 'Other', UNKNOWN: 'Unknown' } as const;

/** The columns of NHSN's staff vaccination summary. */
export const staffCategoryLabels = {
  employee: 'Employee',
  licensedPractitioner: 'Licensed independent practitioner',
  studentOrVolunteer: 'Adult student, trainee or volunteer',
  contractor: 'Other contractor',
} as const;

export type StaffCategory = keyof typeof staffCategoryLabels;
export const staffCategory = z.enum(Object.keys(staffCategoryLabels) as [StaffCategory]);

const text = optionalText(250);

export const unitList = z
  .array(listId)
  .max(200)
  .transform((ids) => [...new Set(ids)])
  .pipe(z.array(listId));

/**
 * What a form or an import can set. For a resident, place, status and death are those of their latest stay. For staff,
 * places, status and category are those of their present employment.
 */
export const personFields = z.object({
  facilityId: listId,
  facilities: z.array(listId).max(200).describe('Staff: every facility where they work'),
  unitId: orNone(listId.nullable()),
  unitIds: unitList
    .optional()
    .describe('Staff: every unit where they work. `unitId` is the first at their main facility'),
  bedId: orNone(listId.nullable()),
  firstName: requiredText(250),
  middleName: text,
  lastName: requiredText(250),
  /** Text, so that leading zeros survive. */
  patientId: text,
  staffId: text,
  /** Their id in the system they were imported from. */
  externalId: text,
  gender: orNone(z.enum(['MALE', 'FEMALE', 'OTHER', 'UNKNOWN']).nullable()),
  dateOfBirth: writtenDate,
  dateOfDeath: calendarDate.nullable(),
  address1: text,
  address2: text,
  city: text,
  state: text,
  province: text,
  postalCode: text,
  providerType: orNone(z.enum(['Yes', 'No']).nullable()).describe('Staff: whether they prescribe'),
  employeeType: text.describe('Staff: their position'),
  staffCategory: orNone(staffCategory.nullable()).optional().describe('Staff: their NHSN category'),
  status: personStatus,
  photo: fileHash.nullable().describe('The hash of a file that has been uploaded'),
});

export const personSchema = personFields.extend({
  id: recordId,
  personType,
  onLeave: z.boolean(),
  flags: z.array(flagSchema),
  /** Set when queued work repeated this other person's ID. */
  duplicateOf: recordId.nullable(),
  /** Set when queued work put them in a bed that this other person had taken; they keep the unit but not the bed. */
  bedClashWith: recordId.nullable(),
  /** This record has been merged into that one, and is in no list. */
  mergedInto: recordId.nullable(),
  alsoKnownAs: z.array(z.string()).describe('The names and IDs of records that were merged into this one'),
});

export type PersonFields = z.infer<typeof personSchema>;

/** Staff, and everything about them, reach only those who may read staff. */
export function hideStaff<Row extends { personType: PersonFields['personType'] }>(
  row: Row,
  user: User,
): Row | undefined {
  return row.personType === 'Staff' && !can(user, staffRights.read) ? undefined : row;
}

/** Their main facility first. */
export function facilitiesOf({ facilityId, facilities }: Pick<PersonFields, 'facilityId' | 'facilities'>): number[] {
  return [facilityId, ...facilities.filter((id) => id !== facilityId)];
}

export function unitsOf({ unitId, unitIds }: Pick<PersonFields, 'unitId' | 'unitIds'>): number[] {
  return unitIds ?? (unitId === null ? [] : [unitId]);
}

export const personLists = { employeeType: 'employeeTypes', 'flags.organism': 'organisms' } as const;

export const personRecord = defineRecord({
  kind: 'person',
  label: 'Person',
  checked: true,
  schema: personSchema,
  right: personRights.read,
  indexes: ['facilityId', 'bedId'],
  privateIndexes: ['patientId', 'staffId', 'externalId'],
  labels: labelsOf(personLists),
  facilities: (person) => facilitiesOf(person),
  files: (person) => (person.photo ? [person.photo] : []),
  view: hideStaff,
});

export type Person = RecordOf<typeof personRecord>;

export function fullName(person: Pick<PersonFields, 'firstName' | 'lastName'>): string {
  return `${person.firstName} ${person.lastName}`;
}

export function byLastName(a: PersonFields, b: PersonFields): number {
  return compareNaturally(a.lastName, b.lastName) || compareNaturally(a.firstName, b.firstName);
}

/** The ID shown beside a name. `field` is the organisation's choice for residents. */
export function shownId(person: PersonFields, field: 'patientId' | 'externalId' = 'patientId'): string | null {
  return (person.personType === 'Staff' ? person.staffId : (person[field] ?? person.patientId)) ?? person.externalId;
}

export function statusLabel(person: PersonFields): string {
  if (person.dateOfDeath) return 'Deceased';
  if (person.onLeave) return 'On leave';
  return { C: 'Active', D: person.personType === 'Staff' ? 'Inactive' : 'Discharged', T: 'Transferred' }[person.status];
}
