import { useQuery } from '../../device/hooks/use-query';
import type { Query } from '../../domain/core/query';
import { CHART_TYPES } from '../../domain/practice/charts';
import { labelOptions } from '../../ui/fields/options';
import { dateChoice, datesIn } from '../../ui/filters/date-range-filter';
import { locationChoice, placesIn } from '../../ui/filters/location-choice';
import { filterOf } from '../../ui/filters/use-url-filters';
import type { Workplace } from '../../ui/workplace';
import { MultiSelect } from '@mantine/core';
import type { ReactElement } from 'react';
import { z } from 'zod';

export const PRACTICE_SCALES = ['week', 'month', 'quarter', 'year'] as const;

export const practiceFilters = z.object({
  timeScale: z.enum(PRACTICE_SCALES).catch('week'),
  chartType: z.enum(CHART_TYPES).catch('stacked'),
  strict: z.boolean().catch(false),
  location: locationChoice,
  dates: dateChoice.catch('Last 7 Days'),
  workerTypes: filterOf.ids,
  deleted: z.enum(['both', 'only']).nullable().catch(null),
});

/** Names stay out of the address. */
export const ANY_OBSERVER = { observers: [] as string[] };

type Shared = z.infer<typeof practiceFilters>;
export type PracticeValues<Grouping> = Shared & typeof ANY_OBSERVER & { groupBy: Grouping };
type NoFilter = Exclude<keyof Shared, 'workerTypes'> | 'groupBy';

/** A page's values as its queries take them. */
export function sightingFilter<Values extends PracticeValues<string>>(
  values: Values,
  workplace: Workplace,
): Omit<Values, NoFilter> & ReturnType<typeof placesIn> & { start?: string; end?: string } {
  const { location, dates, deleted, groupBy, timeScale, chartType, strict, ...choices } = values;
  const { from: start, to: end } = datesIn(dates, workplace, location.facilityId);
  return { ...placesIn(location, workplace), start, end, ...choices };
}

export const DELETED_CHOICES = {
  name: 'deleted',
  label: 'Show deleted',
  placeholder: 'Active only',
  options: labelOptions({ both: 'Active and deleted', only: 'Deleted only' }),
} as const;

/** For the list alone: what is deleted counts in no figure. */
export function deletedFilterFor(choice: Shared['deleted']): { active: boolean; includeDeleted: boolean } {
  return { active: choice !== 'only', includeDeleted: choice === 'both' };
}

interface Props {
  query: Query<z.ZodObject, z.ZodType<string[]>>;
  within: { start?: string; end?: string; facilityIds: number[] };
  value: string[];
  onChange: (names: string[]) => void;
}

/** Offers those who observed in the chosen dates and places. */
export function ObserverFilter({ query, within: { start, end, facilityIds }, value, onChange }: Props): ReactElement {
  const names = useQuery(query, { start, end, facilityIds }).data ?? [];
  return (
    <MultiSelect
      label="Observer"
      placeholder={value.length > 0 ? undefined : 'All'}
      searchable
      data={[...new Set([...names, ...value])]}
      value={value}
      onChange={onChange}
    />
  );
}
