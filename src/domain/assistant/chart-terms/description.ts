import { z } from 'zod';
import { calendarDate, listId } from '../../core/fields';
import { personType } from '../../people/person';
import { TIME_SCALES } from '../../time/calendar';

/** A chart is this small description. The analysis queries give its numbers, and a model only ever writes this. */

export const datasetLabels = {
  outbreaks: 'Outbreaks',
  handHygiene: 'Hand Hygiene',
  cases: 'Infection Cases',
  treatments: 'Treatments/Medications',
  catheters: 'Urinary Catheters',
} as const;

export type Dataset = keyof typeof datasetLabels;
export const DATASETS = Object.keys(datasetLabels) as [Dataset];

export const groupWords = {
  infectionSite: 'infection site',
  infectionType: 'infection type',
  organism: 'organism',
  individualType: 'residents and staff',
  unit: 'unit',
  facility: 'facility',
  medication: 'medication',
  class: 'class',
  provider: 'provider',
  moment: 'moment',
  workerType: 'worker type',
} as const;

export type Grouping = keyof typeof groupWords;

/** Where each kind of name comes from. Classes are no list: each medication names its own. */
export const LIST_OF = {
  sites: 'sites',
  types: 'infectionTypes',
  organisms: 'organisms',
  medications: 'medications',
  workerTypes: 'workerTypes',
} as const;

export const MOST_NAMES = 30;

const nameList = z.array(z.string().max(250)).max(MOST_NAMES);
const names = nameList.default([]);

const seriesSchema = z.object({
  dataset: z.enum(DATASETS),
  measure: z
    .enum(['count', 'rate', 'days', 'prevalence', 'utilisation'])
    .default('count')
    .describe(
      'A rate is incidence or days of therapy per 1,000 resident days, as prevalence is. Days are days of therapy. For catheters, the count is of catheter-associated UTIs, the rate is those per 1,000 catheter days, days are catheter days, and utilisation is their share of resident days',
    ),
  groupBy: z
    .enum(Object.keys(groupWords) as [Grouping])
    .nullable()
    .default(null),
  chartType: z.enum(['column', 'line', 'pie']).default('column'),
  sites: names,
  withoutSites: nameList.optional().describe('Sites that are left out'),
  types: nameList.optional().describe('Infection types'),
  organisms: names,
  medications: names,
  classes: names,
  workerTypes: names,
  antibioticsOnly: z.boolean().default(false),
  who: personType.nullable().default(null).describe('"Client" is residents'),
  confirmed: z.boolean().nullable().default(null),
});

export type ChartSeries = z.infer<typeof seriesSchema>;
type Filter = Exclude<keyof ChartSeries, 'dataset' | 'measure' | 'groupBy' | 'chartType'>;

/** What each dataset can do. Hand hygiene is always compliance. */
export const abilities: Record<
  Dataset,
  { measures: ChartSeries['measure'][]; groupings: Grouping[]; filters: Filter[] }
> = {
  cases: {
    measures: ['count', 'rate', 'prevalence'],
    groupings: ['infectionSite', 'infectionType', 'organism', 'individualType', 'unit', 'facility'],
    filters: ['sites', 'withoutSites', 'types', 'organisms', 'who', 'confirmed'],
  },
  outbreaks: {
    measures: ['count'],
    groupings: ['infectionSite', 'facility'],
    filters: ['sites', 'withoutSites', 'organisms', 'confirmed'],
  },
  treatments: {
    measures: ['count', 'days', 'rate'],
    groupings: ['medication', 'class', 'provider'],
    filters: ['medications', 'classes', 'antibioticsOnly', 'who'],
  },
  handHygiene: {
    measures: ['count'],
    groupings: ['moment', 'workerType', 'unit', 'facility'],
    filters: ['workerTypes'],
  },
  catheters: {
    measures: ['count', 'rate', 'days', 'utilisation'],
    groupings: ['unit', 'facility'],
    filters: ['organisms', 'confirmed'],
  },
};

export const MOST_SERIES = 4;

export const descriptionSchema = z.object({
  series: z.array(seriesSchema).min(1).max(MOST_SERIES),
  from: calendarDate,
  to: calendarDate,
  timeScale: z.enum(TIME_SCALES),
  facilityIds: z.array(listId).max(200).default([]).describe('Empty for all'),
  unitIds: z.array(listId).max(200).default([]),
});

export type ChartDescription = z.infer<typeof descriptionSchema>;

/** Parsing puts the fields in one order. */
export function isSameChart(a: ChartDescription, b: ChartDescription): boolean {
  return JSON.stringify(descriptionSchema.parse(a)) === JSON.stringify(descriptionSchema.parse(b));
}

export const isRate = ({ measure }: ChartSeries): boolean => measure !== 'count' && measure !== 'days';

export function newSeries(dataset: Dataset, fields: Partial<ChartSeries> = {}): ChartSeries {
  return { ...seriesSchema.parse({ dataset }), ...fields };
}

/** The filters that are set although its dataset has no such thing. */
export function strayFilters(series: ChartSeries): Filter[] {
  const blank = newSeries(series.dataset);
  // Catheter days have no organism, and are never suspected.
  const isOfDays = series.dataset === 'catheters' && (series.measure === 'days' || series.measure === 'utilisation');
  return [...new Set(Object.values(abilities).flatMap(({ filters }) => filters))].filter(
    (name) =>
      (isOfDays || !abilities[series.dataset].filters.includes(name)) &&
      JSON.stringify(series[name] ?? []) !== JSON.stringify(blank[name] ?? []),
  );
}
