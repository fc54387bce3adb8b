import { abilities, MOST_NAMES, type ChartDescription, type ChartSeries } from '../chart-terms/description';
import { NOTHING_LEFT, type Vocabulary } from '../chart-terms/vocabulary';
import type { Exclusions, Thing } from './exclusions';

type OfSeries = Exclude<Thing, { of: 'facilityIds' | 'unitIds' | 'dataset' }>;

/** A text says why it cannot be done. */
type Attempt<Result> = Result | string;

const cannot = (what: string, advice = ''): string =>
  `I cannot leave ${what} out of this chart, so it has not changed.${advice}`;
const NAME_THE_REST = ' Name the ones that you want instead.';

function nameOf(thing: OfSeries): string {
  if (thing.of === 'who') return thing.value === 'Staff' ? 'staff' : 'residents';
  if (thing.of === 'confirmed') return thing.value ? 'the confirmed ones' : 'the suspected ones';
  return thing.value;
}

/** Many records have no organism or listed drug, so "all the others" would lose those too. */
function seriesWithout(series: ChartSeries, thing: OfSeries, vocabulary: Vocabulary): Attempt<ChartSeries> {
  if (thing.of === 'who') return { ...series, who: thing.value === 'Staff' ? 'Client' : 'Staff' };
  if (thing.of === 'confirmed') return { ...series, confirmed: !thing.value };
  const { of, value } = thing;
  if (of === 'sites' && series.sites.length === 0)
    return { ...series, withoutSites: [...new Set([...(series.withoutSites ?? []), value])] };
  const shown = series[of]?.length === 0 && of === 'workerTypes' ? vocabulary[of] : (series[of] ?? []);
  if (shown.length === 0 || shown.length > MOST_NAMES + 1) return cannot(value, NAME_THE_REST);
  const rest = shown.filter((name) => name !== value);
  return rest.length > 0 ? { ...series, [of]: rest } : NOTHING_LEFT;
}

function without(chart: ChartDescription, thing: Thing, vocabulary: Vocabulary): Attempt<ChartDescription> {
  if (thing.of === 'dataset') {
    const series = chart.series.filter(({ dataset }) => dataset !== thing.value);
    return series.length > 0 ? { ...chart, series } : NOTHING_LEFT;
  }
  if (thing.of === 'facilityIds' || thing.of === 'unitIds') {
    const gone = thing.value;
    // Some records are on no unit, and "all the other units" would lose them.
    if (thing.of === 'unitIds' && chart.unitIds.length === 0) return cannot('a unit', NAME_THE_REST);
    const shown = chart[thing.of].length > 0 ? chart[thing.of] : vocabulary.facilities.map(({ id }) => id);
    const rest = shown.filter((id) => !gone.includes(id));
    return rest.length > 0 ? { ...chart, [thing.of]: rest } : NOTHING_LEFT;
  }
  const own = thing as OfSeries;
  const isAble = ({ dataset }: ChartSeries): boolean => abilities[dataset].filters.includes(own.of);
  if (!chart.series.some(isAble)) return cannot(nameOf(own));
  const tried = chart.series.map((each) => (isAble(each) ? seriesWithout(each, own, vocabulary) : each));
  return tried.find((each) => typeof each === 'string') ?? { ...chart, series: tried as ChartSeries[] };
}

function withBack(series: ChartSeries, back: Thing[]): ChartSeries {
  const { withoutSites = [], ...rest } = series;
  const still = withoutSites.filter((name) => !back.some(({ of, value }) => of === 'sites' && value === name));
  return {
    ...rest,
    ...(back.some(({ of }) => of === 'who') && { who: null }),
    ...(back.some(({ of }) => of === 'confirmed') && { confirmed: null }),
    ...(still.length > 0 && { withoutSites: still }),
  };
}

/** The chart with exactly these things left out or put back, or else why that cannot be drawn. */
export function leaveOut(
  chart: ChartDescription,
  { out, back }: Exclusions,
  vocabulary: Vocabulary,
): Attempt<ChartDescription> {
  const leavesBoth = (kind: Thing['of']): boolean =>
    new Set(out.flatMap(({ of, value }) => (of === kind ? [value] : []))).size > 1;
  if (leavesBoth('who') || leavesBoth('confirmed')) return NOTHING_LEFT;
  return out.reduce<Attempt<ChartDescription>>(
    (sofar, thing) => (typeof sofar === 'string' ? sofar : without(sofar, thing, vocabulary)),
    { ...chart, series: chart.series.map((each) => withBack(each, back)) },
  );
}
