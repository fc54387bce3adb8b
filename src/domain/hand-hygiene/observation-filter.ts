import { z } from 'zod';
import { addDays, dateIn, isCalendarDate } from '../core/calendar';
import { isBetween, type Bound } from '../core/date-range';
import { dateOrInstant, listChoice, listId } from '../core/fields';
import { isAmong } from '../core/matching';
import type { Reader } from '../core/store';
import { chosenIds } from '../organization/pick-lists';
import type { Reference } from '../organization/reference';
import { minimumSecondsSchema } from '../organization/settings';
import { STATUSES, statusOf } from './compliance';
import { ACTIONS, observationRecord, type Observation } from './observation';

/** These calls spell `facilityIds` in full. */
export const filterWireNames = { facilityIds: 'facilityIds' };

export const observationFilter = z.object({
  start: dateOrInstant.optional(),
  end: dateOrInstant.optional(),
  facilityIds: z.array(listId).optional(),
  unitIds: z.array(listId).optional(),
  moments: z.array(listChoice).optional(),
  workerTypes: z.array(listChoice).optional(),
  observers: z.array(z.string()).optional(),
  createdBy: z.string().optional(),
  outcomes: z.array(z.enum(ACTIONS)).optional(),
  compliance: z.array(z.enum(STATUSES)).optional(),
  active: z.boolean().default(true).describe('False gives the deleted observations instead'),
  hhOutcomeCriteria: minimumSecondsSchema
    .partial()
    .optional()
    .describe('JSON. Judges by these seconds instead of the threshold kept with each observation'),
});

export type ObservationFilter = z.output<typeof observationFilter>;

/** An instant falls on different days in different facilities, so the index is read a day wide of it. */
function indexBound(bound: Bound, slack: number): string | undefined {
  return bound === undefined || isCalendarDate(bound) ? bound : addDays(dateIn(bound, 'UTC'), slack);
}

export async function findObservations(
  store: Reader,
  filter: ObservationFilter,
  reference: Reference,
): Promise<Observation[]> {
  const momentIds = chosenIds(reference.moments, filter.moments);
  const workerTypeIds = chosenIds(reference.workerTypes, filter.workerTypes);
  const rejudged = (observation: Observation): Observation => {
    const action = observation.outcome.outcome;
    const minimumSeconds = action === 'Missed' ? undefined : filter.hhOutcomeCriteria?.[action];
    return minimumSeconds === undefined ? observation : { ...observation, minimumSeconds };
  };
  const dates = { from: indexBound(filter.start, -1), to: indexBound(filter.end, 1) };
  return (await store.find(observationRecord, 'date', dates))
    .map(rejudged)
    .filter(
      (observation) =>
        observation.active === filter.active &&
        isBetween({ instant: observation.collectionDate, date: observation.date }, filter.start, filter.end) &&
        isAmong(filter.facilityIds, observation.facilityId) &&
        isAmong(filter.unitIds, observation.unitId) &&
        isAmong(momentIds, observation.momentId) &&
        isAmong(workerTypeIds, observation.workerTypeId) &&
        isAmong(filter.observers, observation.observerName) &&
        isAmong(filter.outcomes, observation.outcome.outcome) &&
        isAmong(filter.compliance, statusOf(observation)) &&
        observation.createdBy === (filter.createdBy ?? observation.createdBy),
    );
}
