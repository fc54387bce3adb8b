import { periodOf, type Period, type TimeScale, type WeekSystem } from '../core/calendar';
import { groupBy } from '../core/group-by';
import { compareNaturally } from '../core/matching';
import { textOf } from '../organization/pick-lists';
import { Places } from '../organization/places';
import type { Reference } from '../organization/reference';
import type { Observation } from './observation';

export const GROUPINGS = ['moment', 'workerType', 'observer', 'unit', 'facility'] as const;
export type Grouping = (typeof GROUPINGS)[number];

export const groupingLabels: Record<Grouping, string> = {
  moment: 'Moment',
  workerType: 'HCW Type',
  observer: 'Observer',
  unit: 'Unit',
  facility: 'Facility',
};

export interface Group {
  label: string;
  observations: Observation[];
}

/** Lists and places keep their own order; observers sort by name. */
export function groupObservations(observations: readonly Observation[], by: Grouping, reference: Reference): Group[] {
  if (by === 'observer') {
    return [...groupBy(observations, (observation) => observation.observerName)]
      .toSorted(([a], [b]) => compareNaturally(a, b))
      .map(([label, members]) => ({ label, observations: members }));
  }
  const places = new Places(reference);
  const labelOf = {
    moment: (id: number) => textOf(reference.moments, id),
    workerType: (id: number) => textOf(reference.workerTypes, id),
    unit: (id: number) => places.distinctUnitName(id),
    facility: (id: number) => places.facilityName(id),
  }[by];
  return [...groupBy(observations, (observation) => observation[`${by}Id`])]
    .toSorted(([a], [b]) => a - b)
    .map(([id, members]) => ({ label: labelOf(id), observations: members }));
}

/** By the first day of each period. Each day's period is worked out once, however many observations it has. */
export function splitByPeriod(
  observations: readonly Observation[],
  scale: TimeScale,
  weeks: WeekSystem,
): Map<Period['start'], Observation[]> {
  const days = new Set(observations.map((observation) => observation.date));
  const starts = new Map([...days].map((day) => [day, periodOf(day, scale, weeks).start]));
  return groupBy(observations, (observation) => starts.get(observation.date) ?? observation.date);
}
