import { z } from 'zod';
import { calendarDate, listId, recordId, requiredText } from '../core/fields';
import { defineRecord, type RecordOf } from '../core/record';
import { followedTo, hideStaff, ownAndFollowed, personType } from '../people/person';
import { OUTCOMES } from './outcomes';

export const caseSchema = z.object({
  id: recordId,
  personId: recordId,
  personType,
  /** Where the person was at onset. Rates stay with this place when they move. */
  facilityId: listId,
  followedTo,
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
  /** False once deleted. */
  active: z.boolean(),
  /** Set when queued work opened this case while that one was open for the same person and site. */
  duplicateOf: recordId.nullable(),
});

export const caseRecord = defineRecord({
  kind: 'case',
  schema: caseSchema,
  right: 'case.read',
  indexes: ['personId', 'onsetDate', 'openSince'],
  facilities: (infection) => ownAndFollowed(infection),
  view: hideStaff,
});

export type Case = RecordOf<typeof caseRecord>;

export function isOpen(infection: Case): boolean {
  return infection.openSince !== null;
}
