import { z } from 'zod';
import type { QueryContext } from '../core/query';
import { stampsSchema } from '../core/record';
import { found } from '../core/store';
import { textOf } from '../lists/pick-lists';
import { STATUSES, type Status } from '../practice/tally';
import { readReference, type Reference } from '../reference/reference';
import { statusOf } from './compliance';
import { observationRecord, observationSchema, tickedTypes, type Observation } from './observation';

export const observationRowSchema = observationSchema.extend(stampsSchema.shape).extend({
  facility: z.string(),
  unitName: z.string(),
  workerType: z.string(),
  moment: z.string(),
  otherMoments: z.array(z.string()),
  status: z.enum(STATUSES),
});

export type ObservationRow = z.infer<typeof observationRowSchema>;

export function observationRowMaker(
  reference: Reference,
): (observation: Observation, status?: Status) => ObservationRow {
  const { places } = reference;
  return (observation, status = statusOf(observation)) => ({
    ...observation,
    facility: places.facilityName(observation.facilityId),
    unitName: places.unitName(observation.unitId) ?? '',
    workerType: textOf(reference.workerTypes, observation.workerTypeId),
    moment: textOf(reference.moments, observation.momentId),
    otherMoments: observation.otherMomentIds.map((id) => textOf(reference.moments, id)),
    status,
  });
}

export const describeMoments = (row: ObservationRow): string => [row.moment, ...row.otherMoments].join('; ');

export const describeCustomTypes = (row: ObservationRow): string => tickedTypes(row.customTypes).join('; ');

export async function readObservationRows(named: { id: string }[], { store }: QueryContext): Promise<ObservationRow[]> {
  const toRow = observationRowMaker(await readReference(store));
  return Promise.all(named.map(async ({ id }) => toRow(found(await store.get(observationRecord, id)))));
}
