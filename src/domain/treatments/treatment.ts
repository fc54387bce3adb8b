import { z } from 'zod';
import { calendarDate, listId, optionalText, recordId } from '../core/fields';
import type { RecordOf } from '../core/record';
import { endedBy } from '../edits/ended-by';
import { textOf, type ListEntry } from '../lists/pick-lists';
import { labelsOf } from '../lists/storage';
import { aboutPersonSchema, defineRecordAboutPerson } from '../people/about-person';
import { caseRights } from '../people/rights';
import { addDays } from '../time/calendar';

export const decisionLabels = {
  continue: 'Continue',
  narrow: 'Narrow',
  changeRoute: 'Change route',
  stop: 'Stop',
} as const;

const text = optionalText(250);

export const treatmentFields = z.object({
  caseId: recordId.nullable(),
  medicationId: listId.nullable(),
  customMedication: text.describe('For a medication that is not in the list'),
  prophylactic: z.boolean(),
  startDate: calendarDate,
  endDate: calendarDate.nullable(),
  dosage: text,
  frequency: text,
  route: text,
  provider: text,
  reviewed: calendarDate.nullable(),
  reviewedBy: text,
  daysOfTherapy: z.int().min(0).max(10_000).nullable().describe('Overrides the count of calendar days'),
  notes: optionalText(1000),
});

export const treatmentSchema = aboutPersonSchema.extend({
  ...treatmentFields.shape,
  unitId: listId.nullable().describe('Where the person was when it started'),
  brief: z.boolean().describe('It came with only a medication and dates, so the rest is not asked for'),
  decision: z.enum(['continue', 'narrow', 'changeRoute', 'stop']).nullable().describe('Of the time-out'),
  decisionNote: optionalText(1000),
  cutShort: treatmentFields
    .pick({ endDate: true, daysOfTherapy: true })
    .nullable()
    .describe('What they were before the time-out ended it'),
  endedBy,
  follows: recordId.nullable().describe('The course that a time-out changed into this one'),
  startCriteria: z
    .object({ met: z.boolean(), reason: z.string(), version: z.string() })
    .nullable()
    .describe('The Loeb minimum criteria, from the linked case'),
  /** What is recorded on the case until this instant counts as known at the start. */
  criteriaOpenUntil: z.string(),
});

export type TreatmentFields = z.infer<typeof treatmentSchema>;

export const treatmentLists = {
  customMedication: 'medications',
  dosage: 'dosages',
  frequency: 'frequencies',
  route: 'routes',
} as const;

export const treatmentRecord = defineRecordAboutPerson({
  kind: 'treatment',
  label: 'Treatment',
  schema: treatmentSchema,
  right: caseRights.read,
  indexes: ['personId', 'caseId', 'startDate', 'endDate'],
  dayOf: ({ startDate }) => startDate,
  datesHistoryBy: 'startDate',
  labels: labelsOf(treatmentLists),
});

export type Treatment = RecordOf<typeof treatmentRecord>;

/** A typed number of days overrides the end date. Null while it runs on with no end. */
export function lastDayOf({ startDate, endDate, daysOfTherapy }: TreatmentFields): string | null {
  return daysOfTherapy === null ? endDate : addDays(startDate, daysOfTherapy - 1);
}

export const timeOutLabels = {
  none: 'Not needed',
  upcoming: 'Upcoming',
  due: 'Due',
  overdue: 'Overdue',
  missed: 'Not done',
  done: 'Done',
} as const;
export type TimeOut = keyof typeof timeOutLabels;

/** It stays a task until it is done, even after its course has ended. */
export const isOwed = (timeOut: TimeOut): boolean => ['due', 'overdue', 'missed'].includes(timeOut);

/** Without the time of the first dose, 48 to 72 hours is the third and fourth calendar day. */
export const timeOutDay = ({ startDate }: Pick<TreatmentFields, 'startDate'>): string => addDays(startDate, 2);

/** A review with no decision stands for the time-out only if it came late enough to be one. */
export function timeOutOf(treatment: TreatmentFields, systemic: boolean, today: string): TimeOut {
  const { reviewed, decision, prophylactic, follows, endDate } = treatment;
  const due = timeOutDay(treatment);
  if (decision || (reviewed && reviewed >= due)) return 'done';
  if (!systemic || prophylactic || follows || (endDate !== null && endDate < due)) return 'none';
  if (today < due) return 'upcoming';
  if (today <= addDays(due, 1)) return 'due';
  return endDate !== null && endDate < today ? 'missed' : 'overdue';
}

export const courseName = (course: TreatmentFields, medications: readonly ListEntry[]): string =>
  course.customMedication ?? textOf(medications, course.medicationId ?? 0);
