import { z } from 'zod';
import { calendarDate, listId, optionalText, recordId, requiredText } from '../core/fields';
import { can } from '../core/permissions';
import { defineRecord, type RecordOf } from '../core/record';

export const ACTIONS = ['Rub', 'Wash', 'Missed'] as const;
export type Action = (typeof ACTIONS)[number];

export const MAX_SECONDS = 3600;

export const observationSchema = z.object({
  id: recordId,
  facilityId: listId,
  unitId: listId,
  observerName: requiredText(250),
  collectionDate: z.int().describe('Milliseconds since 1970'),
  /** The facility's day at `collectionDate`. Reports group by it, so they agree in every time zone. */
  date: calendarDate,
  workerTypeId: listId,
  momentId: listId,
  outcome: z.object({
    outcome: z.enum(ACTIONS),
    seconds: z.number().min(0).max(MAX_SECONDS).nullable().default(null).describe('Null when it was not timed'),
  }),
  /** The threshold in force when it was made, so that changing the setting does not rewrite history. */
  minimumSeconds: z.int(),
  assignedName: optionalText(250).default(null),
  comments: optionalText(250).default(null),
  customTypes: z
    .array(z.object({ type: requiredText(250), checked: z.boolean() }))
    .max(50)
    .default([]),
  /** False once deleted. */
  active: z.boolean(),
});

export const observationRecord = defineRecord({
  kind: 'observation',
  schema: observationSchema,
  right: 'observation.read',
  indexes: ['date'],
  facilities: (observation) => [observation.facilityId],
  view: (observation, user) =>
    can(user, 'observation.readComments') || observation.createdBy === user.username
      ? observation
      : { ...observation, comments: null, assignedName: null },
});

export type Observation = RecordOf<typeof observationRecord>;

export function describeOutcome({ outcome, seconds }: Observation['outcome']): string {
  return outcome === 'Missed' || seconds === null ? outcome : `${outcome}, ${seconds} s`;
}
