import { capitalized } from '../../analysis/summary-tables';
import type { Labelled } from '../../core/labels';
import type { Reader } from '../../core/store';
import type { User } from '../../core/user';
import { readLists } from '../../lists/storage';
import { PLACEHOLDER_UNIT } from '../../places/places';
import { readReference } from '../../reference/reference';
import { distinctNames } from '../../text/matching';
import { dateIn, daysBetween, type WeekSystem } from '../../time/calendar';
import { describeRange } from '../../time/date-range';
import {
  abilities,
  datasetLabels,
  groupWords,
  isRate,
  LIST_OF,
  MOST_NAMES,
  strayFilters,
  type ChartDescription,
  type ChartSeries,
} from './description';

type Named = { id: number; displayText: string };

/** What an entry stands for, whatever it is called. */
export interface Meaning {
  name: string;
  code: string | null;
  formerNames: NonNullable<Labelled['formerNames']>;
  class?: string | undefined;
}

export function namesFor(meanings: readonly Meaning[], codes: readonly string[]): string[] {
  return meanings.filter(({ code }) => code !== null && codes.includes(code)).map(({ name }) => name);
}

/** All that the chat knows of an organisation: names from its lists, and nothing about any person. */
export interface Vocabulary extends Record<NameList, string[]> {
  today: string;
  weekSystem: WeekSystem;
  dateFormat: string;
  facilities: Named[];
  units: (Named & { facilityId: number })[];
  meanings: Record<keyof typeof LIST_OF, Meaning[]>;
}

export const NAME_LISTS = ['organisms', 'types', 'sites', 'medications', 'classes', 'workerTypes'] as const;
export type NameList = (typeof NAME_LISTS)[number];

export const NOTHING_LEFT = 'That would leave nothing to draw, so the chart has not changed.';

export async function readVocabulary(store: Reader, user: User, now: string): Promise<Vocabulary> {
  const { settings, ...places } = await readReference(store);
  const facilities = places.facilities.filter(({ id }) => user.facilityIds.includes(id));
  const units = places.units.filter(
    ({ facilityId, code }) => user.facilityIds.includes(facilityId) && code !== PLACEHOLDER_UNIT,
  );
  const lists = await readLists(store, ...Object.values(LIST_OF));
  const meaningsIn = (of: keyof typeof LIST_OF): Meaning[] =>
    lists[LIST_OF[of]].entries.map(({ id, displayText, formerNames = [], classification }) => ({
      name: displayText,
      code: lists[LIST_OF[of]].codeOf(id),
      formerNames,
      class: classification,
    }));
  const meanings = {
    sites: meaningsIn('sites'),
    types: meaningsIn('types'),
    organisms: meaningsIn('organisms'),
    medications: meaningsIn('medications'),
    workerTypes: meaningsIn('workerTypes'),
  };
  const texts = (of: keyof typeof LIST_OF): string[] => [...new Set(meanings[of].map(({ name }) => name))];
  return {
    today: dateIn(now, facilities[0]?.timeZone ?? 'UTC'),
    weekSystem: settings.weekSystem,
    dateFormat: settings.dateFormat,
    facilities: facilities.map(({ id, displayText }) => ({ id, displayText })),
    units: units.map(({ id, displayText, facilityId }) => ({ id, displayText, facilityId })),
    sites: texts('sites'),
    types: texts('types'),
    organisms: texts('organisms'),
    medications: texts('medications'),
    classes: distinctNames(meanings.medications.flatMap((each) => each.class ?? [])),
    workerTypes: texts('workerTypes'),
    meanings,
  };
}

const MOST_DAYS = { day: 400, week: 2800, month: 9200, quarter: 9200, year: 9200 };

/** Every case and outbreak has one site, so to leave some out is to choose the others. */
export function sitesDrawn({ sites, withoutSites = [] }: ChartSeries, vocabulary: Vocabulary): string[] {
  if (withoutSites.length === 0) return sites;
  return (sites.length > 0 ? sites : vocabulary.sites).filter((name) => !withoutSites.includes(name));
}

function faultInSeries(series: ChartSeries, vocabulary: Vocabulary): string | undefined {
  const { dataset, measure, groupBy, chartType, who, withoutSites = [] } = series;
  const [label, able] = [datasetLabels[dataset], abilities[dataset]];
  const named = { ...series, sites: [...series.sites, ...withoutSites] };
  const [unknown] = NAME_LISTS.flatMap((list) =>
    (named[list] ?? []).filter((name) => !vocabulary[list].includes(name)),
  );
  if (unknown !== undefined) return `"${unknown}" is not in the pick lists.`;
  if (!able.measures.includes(measure))
    return `${label} cannot be shown as ${measure === 'days' ? 'days of therapy' : measure === 'rate' ? 'a rate' : measure}.`;
  if (groupBy && !able.groupings.includes(groupBy))
    return `${label} can be grouped by ${able.groupings.map((each) => groupWords[each]).join(', ')}, but not by ${groupWords[groupBy]}.`;
  if (strayFilters(series).length > 0) return `${label} cannot be narrowed in that way.`;
  if (NAME_LISTS.some((list) => (series[list]?.length ?? 0) > MOST_NAMES))
    return `At most ${MOST_NAMES} names fit one series.`;
  if (withoutSites.length > MOST_NAMES) return `At most ${MOST_NAMES} sites can be left out.`;
  if (withoutSites.length > 0 && sitesDrawn(series, vocabulary).length === 0) return NOTHING_LEFT;
  if (isRate(series) && (who === 'Staff' || groupBy === 'individualType')) return 'A rate is of residents alone.';
  return isRate(series) && chartType === 'pie' ? 'Rates are not shares of a whole, so they make no pie.' : undefined;
}

/** Why a description cannot be drawn, whoever wrote it. */
export function faultIn(description: ChartDescription, vocabulary: Vocabulary): string | undefined {
  const { from, to, timeScale, facilityIds, unitIds, series } = description;
  const isKnown = (ids: number[], places: Named[]): boolean =>
    ids.every((id) => places.some((place) => place.id === id));
  if (from > vocabulary.today) return 'Those dates have not come yet.';
  if (from > to) return 'The dates end before they begin.';
  if (daysBetween(from, to) > MOST_DAYS[timeScale])
    return `That is too long to show by ${timeScale}. Choose fewer dates, or a longer period.`;
  if (!isKnown(facilityIds, vocabulary.facilities) || !isKnown(unitIds, vocabulary.units))
    return 'That place is not one of yours.';
  return series.map((each) => faultInSeries(each, vocabulary)).find(Boolean);
}

/** Such as "Confirmed UTI cases by unit". */
export function nameSeries(series: ChartSeries): string {
  const { dataset, measure, groupBy, withoutSites = [], workerTypes, antibioticsOnly, who, confirmed } = series;
  const { sites, types = [], organisms, medications, classes } = series;
  const kinds = [...sites, ...types, ...organisms, ...medications, ...classes].join(', ');
  const noun = {
    cases: `${kinds || 'infection'} ${isRate(series) ? measure : 'cases'}`,
    outbreaks: `${kinds} outbreaks`,
    treatments: `${kinds || (antibioticsOnly ? 'antibiotic' : '')} ${measure === 'count' ? 'prescriptions' : `days of therapy${measure === 'rate' ? ' rate' : ''}`}`,
    catheters:
      { days: 'catheter days', utilisation: 'catheter utilisation' }[measure as string] ??
      `${kinds} catheter-associated ${measure === 'rate' ? 'UTI rate' : 'UTIs'}`,
    handHygiene: `hand hygiene compliance${workerTypes.length > 0 ? ` (${workerTypes.join(', ')})` : ''}`,
  }[dataset];
  const words = [
    confirmed !== null && (confirmed ? 'confirmed' : 'suspected'),
    who && (who === 'Staff' ? 'staff' : 'resident'),
    noun.trim(),
    withoutSites.length > 0 && `without ${withoutSites.join(', ')}`,
    groupBy && `by ${groupWords[groupBy]}`,
  ];
  return capitalized(words.filter(Boolean).join(' '));
}

export const titleOf = ({ series }: ChartDescription): string => series.map(nameSeries).join(' and ');

/** The whole of it in words, so that the user can see what was understood. */
export function describeChart(description: ChartDescription, { facilities, units, dateFormat }: Vocabulary): string {
  const { series, from, to, timeScale, facilityIds, unitIds } = description;
  const named = (places: Named[], ids: number[]): string[] =>
    places.filter(({ id }) => ids.includes(id)).map(({ displayText }) => displayText);
  const where = [...named(facilities, facilityIds), ...named(units, unitIds)].join(', ') || 'all units';
  const drawn = series.map(
    (each) => `${nameSeries(each)}, as ${{ column: 'columns', line: 'a line', pie: 'a pie' }[each.chartType]}`,
  );
  const scale = series.every(({ chartType }) => chartType === 'pie') ? '' : `by ${timeScale}, `;
  return `${drawn.join('; ')}, ${scale}${describeRange(from, to, dateFormat)}, for ${where}.`;
}
