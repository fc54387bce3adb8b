import { z } from 'zod';
import { calendarDate, optionalText, requiredText } from '../core/fields';
import { stampsSchema, type RecordOf } from '../core/record';
import { labelsOf } from '../lists/storage';
import { aboutPersonSchema, defineRecordAboutPerson } from '../people/about-person';
import { personRowSchema } from '../people/person-row';
import { personRights } from '../people/rights';

const text = optionalText(250);

/** Choices are kept as text, because other systems send vaccines that no list here holds. */
export const immunizationFields = z.object({
  description: requiredText(250).describe('The immunization type, such as Influenza'),
  date: calendarDate.describe('When it was given or declined'),
  expiry: calendarDate.nullable(),
  declined: z.boolean(),
  declinedReason: text,
  vaccineType: text,
  location: text.describe('On the body'),
  lotNumber: text,
  note: text,
});

export type ImmunizationFields = z.infer<typeof immunizationFields>;

export const immunizationLists = {
  description: 'immunizationTypes',
  declinedReason: 'declinedReasons',
  vaccineType: 'vaccines',
  location: 'immunizationLocations',
} as const;

export const immunizationSchema = aboutPersonSchema.extend(immunizationFields.shape);

export const immunizationRecord = defineRecordAboutPerson({
  kind: 'immunization',
  label: 'Immunization',
  schema: immunizationSchema,
  right: personRights.read,
  indexes: ['personId', 'date'],
  dayOf: ({ date }) => date,
  isGivenAtWork: true,
  labels: labelsOf(immunizationLists),
});

export type Immunization = RecordOf<typeof immunizationRecord>;

export const immunizationRowSchema = immunizationSchema
  .extend(stampsSchema.shape)
  .extend({ person: personRowSchema.nullable() });

export type ImmunizationRow = z.infer<typeof immunizationRowSchema>;

export function describeImmunization({
  description,
  declined,
}: Pick<ImmunizationFields, 'description' | 'declined'>): string {
  return `${description} immunization${declined ? ' declined' : ''}`;
}
