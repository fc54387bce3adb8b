import { z } from 'zod';
import { calendarDate, listId, recordId, requiredText } from '../core/fields';
import { type RecordOf } from '../core/record';
import { aboutPersonSchema, defineRecordAboutPerson } from '../people/about-person';
import { OUTCOMES } from './outcomes';

export const caseSchema = aboutPersonSchema.extend({
  /** Where the person was at onset. Rates stay with this place when they move. */
  unitId: listId.nullable(),
  bedId: listId.nullable(),
  siteId: listId,
  infectionType: requiredText(250).nullable(),
  symptomIds: z.array(listId),
  otherSymptoms: z.array(requiredText(250)),
  onsetDate: calendarDate,
  origin: requiredText(250).nullable(),
  confirmed: z.boolean(),
  /** The onset date while the case is open, so that an index finds open cases among years of closed ones. */
  openSince: calendarDate.nullable(),
  resolutionDate: calendarDate.nullable(),
  outcome: z.enum(OUTCOMES).nullable(),
  outcomeSubType: requiredText(250).nullable(),
  familyNotified: z.boolean(),
  managerNotified: z.boolean(),
  physicianNotified: z.boolean(),
  staffCaseNotified: z.boolean(),
  /** Set when queued work opened this case while that one was open for the same person and site. */
  duplicateOf: recordId.nullable(),
});

export const caseRecord = defineRecordAboutPerson({
  kind: 'case',
  schema: caseSchema,
  right: 'case.read',
  indexes: ['personId', 'onsetDate', 'openSince'],
});

export type Case = RecordOf<typeof caseRecord>;

export function isOpen(infection: Case): boolean {
  return infection.openSince !== null;
}
