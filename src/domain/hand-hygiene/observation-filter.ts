import { z } from 'zod';
import { dateOrInstant, listChoice, listId, recordId } from '../core/fields';
import { anyOf, filterText } from '../core/limits';
import type { Reader } from '../core/store';
import { chosenIds } from '../lists/pick-lists';
import type { Judged } from '../practice/breakdown';
import { deletedFilter, outcomeCriteria, sightingTest } from '../practice/sighting-filter';
import { STATUSES } from '../practice/tally';
import type { Reference } from '../reference/reference';
import { isAmong, searchFor, sharesAny } from '../text/matching';
import { daysCovering } from '../time/date-range';
import { statusOf } from './compliance';
import { ACTIONS, momentIdsOf, observationRecord, type Observation } from './observation';

export const observationFilter = z.object({
  ids: z.array(recordId).max(10_000).optional().describe('Only these observations. An empty list gives none'),
  start: dateOrInstant.optional(),
  end: dateOrInstant.optional(),
  facilityIds: anyOf(listId).optional(),
  unitIds: anyOf(listId).optional(),
  moments: anyOf(listChoice).optional(),
  workerTypes: anyOf(listChoice).optional(),
  observers: anyOf(filterText).optional(),
  assignedName: z.string().trim().max(250).optional().describe('Words to find in it, where the caller may read it'),
  createdBy: filterText.optional(),
  outcomes: anyOf(z.enum(ACTIONS)).optional(),
  compliance: anyOf(z.enum(STATUSES)).optional(),
  ...deletedFilter,
  hhOutcomeCriteria: outcomeCriteria,
});

export type ObservationFilter = z.output<typeof observationFilter>;
export type CountedObservation = Judged & Pick<Observation, 'id' | 'collectionDate'> & { observation: Observation };

async function candidates(store: Reader, { ids, start, end }: ObservationFilter): Promise<Observation[]> {
  if (!ids) return store.find(observationRecord, 'date', daysCovering(start, end));
  const named = await Promise.all([...new Set(ids)].map((id) => store.get(observationRecord, id)));
  return named.filter((observation) => observation !== undefined);
}

/** Copies only what counting and sorting need. Copying every field would be most of a report's time. */
export async function findCounted(
  store: Reader,
  filter: ObservationFilter,
  reference: Reference,
): Promise<CountedObservation[]> {
  const momentIds = chosenIds(reference.moments, filter.moments);
  const isWanted = sightingTest(filter, reference);
  const isAssigned = searchFor(filter.assignedName);
  const { hhOutcomeCriteria: criteria } = filter;
  return (await candidates(store, filter))
    .filter(
      (observation) =>
        isWanted(observation, filter.start, filter.end) &&
        sharesAny(momentIds, momentIdsOf(observation)) &&
        isAmong(filter.outcomes, observation.outcome.outcome) &&
        isAssigned(observation.assignedName) &&
        observation.createdBy === (filter.createdBy ?? observation.createdBy),
    )
    .map((observation) => {
      const { id, collectionDate, date, facilityId, unitId, workerTypeId, observerName, outcome } = observation;
      const status = statusOf(
        criteria ? { outcome, minimumSeconds: { ...observation.minimumSeconds, ...criteria } } : observation,
      );
      return { id, collectionDate, date, facilityId, unitId, workerTypeId, observerName, status, observation };
    })
    .filter(({ status }) => isAmong(filter.compliance, status));
}
