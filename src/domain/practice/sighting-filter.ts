import { z } from 'zod';
import type { ListChoice } from '../core/fields';
import { compareText } from '../core/store';
import { chosenIds } from '../lists/pick-lists';
import type { Reference } from '../reference/reference';
import { minimumSecondsSchema } from '../settings/settings';
import { isAmong } from '../text/matching';
import { isBetween, type Bound } from '../time/date-range';
import type { Sighting } from './sighting';

function parsedIfJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

export const outcomeCriteria = z
  .preprocess(parsedIfJson, minimumSecondsSchema.partial())
  .optional()
  .describe('JSON. Judges by these seconds instead of the thresholds kept with each record');

export const deletedFilter = {
  active: z.boolean().default(true).describe('False gives the deleted ones instead'),
  includeDeleted: z.boolean().default(false).describe('True gives both'),
};

interface SightingFilter extends Partial<Record<'facilityIds' | 'unitIds', number[]>> {
  workerTypes?: ListChoice[];
  observers?: string[];
  active: boolean;
  includeDeleted: boolean;
}

/** What both filters ask of a sighting. The range comes with each, because it may depend on the facility's clock. */
export function sightingTest(
  filter: SightingFilter,
  { workerTypes }: Reference,
): (sighting: Sighting & { active: boolean }, start: Bound, end: Bound) => boolean {
  const workerTypeIds = chosenIds(workerTypes, filter.workerTypes);
  return (sighting, start, end) =>
    (filter.includeDeleted || sighting.active === filter.active) &&
    isBetween({ instant: sighting.collectionDate, date: sighting.date }, start, end) &&
    isAmong(filter.facilityIds, sighting.facilityId) &&
    isAmong(filter.unitIds, sighting.unitId) &&
    isAmong(workerTypeIds, sighting.workerTypeId) &&
    isAmong(filter.observers, sighting.observerName);
}

export function newestFirst<Row extends { id: string; collectionDate: number }>(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => b.collectionDate - a.collectionDate || compareText(b.id, a.id));
}
