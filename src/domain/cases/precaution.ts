import { z } from 'zod';
import { listId, recordId } from '../core/fields';
import { stampsSchema, type RecordOf } from '../core/record';
import { endedBy, isStillEnded } from '../edits/ended-by';
import { textOf, type ListEntry } from '../lists/pick-lists';
import { aboutPersonSchema, defineRecordAboutPerson } from '../people/about-person';
import { caseRights } from '../people/rights';
import { dateIn, earlier } from '../time/calendar';

const precautionSchema = aboutPersonSchema.extend({
  caseId: recordId.nullable(),
  /** Which kind, from the pick list. */
  precautionId: listId,
  startDate: z.iso.datetime(),
  endDate: z.iso.datetime().nullable(),
  endedBy,
  mergedInto: recordId.nullable(),
});

export const precautionRecord = defineRecordAboutPerson({
  kind: 'precaution',
  label: 'Precaution',
  schema: precautionSchema,
  right: caseRights.read,
  indexes: ['personId', 'caseId', 'endDate'],
  dayOf: ({ startDate }, dayOfInstant) => dayOfInstant(startDate),
});

export type Precaution = RecordOf<typeof precautionRecord>;

export const precautionRowSchema = precautionSchema
  .extend(stampsSchema.shape)
  .extend({ displayText: z.string(), state: z.enum(['scheduled', 'active', 'ended']) });

export type PrecautionRow = z.infer<typeof precautionRowSchema>;

export function precautionState({ startDate, endDate }: Precaution, now: string): PrecautionRow['state'] {
  // One that ends as it starts was called off before it began.
  if (endDate !== null && (endDate <= now || endDate === startDate)) return 'ended';
  return startDate > now ? 'scheduled' : 'active';
}

/** The date that ended it is its last day everywhere, although that day's end is the next morning further east. */
export function lastDayIn(precaution: Precaution, zone: string): string | null {
  const [day, endedOn] = [dateIn(precaution.endDate, zone), precaution.endedBy?.date];
  const wasInForce = precaution.endDate !== precaution.startDate;
  return day && endedOn && wasInForce && isStillEnded(precaution) ? earlier(day, endedOn) : day;
}

export function precautionRow(precaution: Precaution, types: readonly ListEntry[], now: string): PrecautionRow {
  return {
    ...precaution,
    displayText: textOf(types, precaution.precautionId),
    state: precautionState(precaution, now),
  };
}
