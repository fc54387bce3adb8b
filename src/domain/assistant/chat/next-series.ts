import {
  abilities,
  isRate,
  MOST_SERIES,
  newSeries,
  strayFilters,
  type ChartSeries,
  type Dataset,
} from '../chart-terms/description';
import { NAME_LISTS, type NameList } from '../chart-terms/vocabulary';
import type { Asked } from './series-asked';

/** How a request stands to the chart before it. */
export type Stance =
  /** A question of its own: no earlier filter or measure stays. */
  | 'new'
  /** "What about flu": another kind, with the other filters as they were. */
  | 'instead'
  /** "Only E. coli": within the sites that are shown. */
  | 'only'
  /** "Which of those were UTIs": within all that is shown. */
  | 'within'
  | 'adding';

const canDraw = (series: ChartSeries): boolean => {
  const { measures, groupings } = abilities[series.dataset];
  return (
    measures.includes(series.measure) &&
    (!series.groupBy || groupings.includes(series.groupBy)) &&
    strayFilters(series).length === 0
  );
};

const listsIn = (kinds: Asked['kinds']): NameList[] => NAME_LISTS.filter((list) => kinds[list]?.length);

function withoutKinds({ types: _, withoutSites: _1, ...series }: ChartSeries): ChartSeries {
  return { ...series, sites: [], organisms: [], medications: [], classes: [], workerTypes: [] };
}

function changed(series: ChartSeries, { kinds, allKinds, fields }: Asked, stance: Stance): ChartSeries {
  const lists = listsIn(kinds);
  const narrows = stance === 'within' || (stance === 'only' && lists.every((list) => list === 'organisms'));
  const kept = allKinds || (lists.length > 0 && !narrows) ? withoutKinds(series) : series;
  return { ...kept, ...(allKinds && { antibioticsOnly: false }), ...kinds, ...fields };
}

/** It keeps only the last one's chart type, if that suits it. */
function afresh(dataset: Dataset, last: ChartSeries | undefined, { kinds, fields }: Asked): ChartSeries {
  const series = newSeries(dataset, { ...kinds, ...fields });
  const chartType = last?.chartType ?? 'column';
  return isRate(series) && chartType === 'pie' ? series : { ...series, chartType, ...fields };
}

/** "What about outbreaks" asks for outbreaks of the same thing. */
function carriedTo(dataset: Dataset, last: ChartSeries): ChartSeries {
  const shared = abilities[dataset].filters.filter((name) => last[name] !== undefined);
  return newSeries(dataset, {
    chartType: last.chartType === 'pie' ? 'column' : last.chartType,
    ...Object.fromEntries(shared.map((name) => [name, last[name]])),
  });
}

function added(series: ChartSeries[], same: ChartSeries | undefined, asked: Asked, dataset: Dataset): ChartSeries[] {
  const lists = listsIn(asked.kinds);
  const joins = same && lists.length > 0 && String(lists) === String(listsIn(same));
  if (joins) {
    const joined = lists.map((list) => [list, [...new Set([...(same[list] ?? []), ...(asked.kinds[list] ?? [])])]]);
    return series.map((each) => (each === same ? { ...same, ...Object.fromEntries(joined), ...asked.fields } : each));
  }
  const another = same ? changed(same, asked, 'adding') : afresh(dataset, series[0], asked);
  const isThere = series.some((each) => JSON.stringify(each) === JSON.stringify(another));
  return isThere ? series : [...series, another].slice(-MOST_SERIES);
}

/** With no dataset named, each series takes what it can. */
export function nextSeries(series: ChartSeries[], asked: Asked, stance: Stance): ChartSeries[] {
  const [first = newSeries('cases')] = series;
  const { dataset, namesSubject, fields } = asked;
  const same = series.find((each) => each.dataset === (dataset ?? first.dataset));
  if (stance === 'new') return [afresh(dataset ?? first.dataset, same ?? first, asked)];
  if (stance === 'adding' && (namesSubject || !same || fields.measure))
    return added(series, same, asked, dataset ?? first.dataset);
  if (!dataset) {
    const tried = series.map((each) => changed(each, asked, stance));
    return tried.some(canDraw) ? tried.map((each, at) => (canDraw(each) ? each : (series[at] ?? each))) : tried;
  }
  if (!same) return [changed(carriedTo(dataset, first), asked, stance)];
  // "Only hand hygiene" says nothing else, so it must mean that series alone.
  const isAlone = stance === 'only' && listsIn(asked.kinds).length + Object.keys(fields).length === 0;
  return series.flatMap((each) => (each === same ? changed(each, asked, stance) : isAlone ? [] : each));
}

/** "UTIs and antibiotics by week": a series for each, where what one says of its look holds for the others. */
export function sideBySide(series: ChartSeries[], parts: Asked[]): ChartSeries[] {
  const shared = (name: 'chartType' | 'groupBy' | 'measure'): Partial<ChartSeries> => {
    const value = parts.at(-1)?.fields[name];
    return value === undefined ? {} : { [name]: value };
  };
  return parts.map((part) => {
    const own = afresh(part.dataset ?? 'cases', series[0], part);
    const isAlike = part.dataset === parts.at(-1)?.dataset;
    const tried = {
      ...own,
      ...shared('chartType'),
      ...shared('groupBy'),
      ...(isAlike && shared('measure')),
      ...part.fields,
    };
    return canDraw(tried) ? tried : own;
  });
}
