import { daysBetween, type TimeScale } from '../../core/calendar';
import { nicknames } from '../../organization/nicknames';
import {
  abilities,
  isSameChart,
  MOST_SERIES,
  newSeries,
  strayFilters,
  type ChartDescription,
  type ChartSeries,
  type Dataset,
} from '../description';
import { faultIn, NAME_LISTS, type Vocabulary } from '../vocabulary';
import { DATE_WORDS, takeDates } from './dates';
import { takeExclusions } from './exclusions';
import { leaveOut } from './leave-out';
import { namePatterns, placePatterns } from './names';
import * as say from './phrases';
import { plain, Sentence } from './sentence';
import { zoomedOut } from './zoom-out';

export type Understanding =
  { description: ChartDescription; ignored: string[] } | { description?: undefined; why: string };

const NOT_UNDERSTOOD =
  'I did not understand that, so the chart has not changed. Try "UTIs by unit last quarter", "by week" or "as a line".';

const NOT_LEFT_OUT =
  'I could not tell what to leave out or take back, so the chart has not changed. Try "without UTI", "exclude staff" or "undo" by itself.';

const wordsIn = (patterns: string[]): string[] =>
  patterns.flatMap((pattern) => pattern.replace(/s\?/g, '').match(/[a-z]{4,}(?![a-z?\\[(])/g) ?? []);

function keywordsOf(vocabulary: Vocabulary): Set<string> {
  const names = [
    ...NAME_LISTS.flatMap((list) => vocabulary[list]),
    ...[...vocabulary.units, ...vocabulary.facilities].map(({ displayText }) => displayText),
  ];
  const patterns = [
    say.timeScales,
    say.groupings,
    say.chartTypes,
    say.datasets,
    say.whos,
    say.certainties,
    nicknames,
  ].flatMap((table) => Object.values(table));
  const words = [
    ...wordsIn([...patterns, say.ANTIBIOTICS, say.RATE, say.DAYS]),
    ...DATE_WORDS,
    'facility',
    'facilities',
    'prescription',
    'suspected',
    'prescribing',
    'without',
    'exclude',
    'excluding',
    'except',
    'include',
  ];
  return new Set([...words.flatMap((word) => [word, `${word}s`]), ...names.flatMap((name) => plain(name).split(' '))]);
}

function takeNames(sentence: Sentence, names: readonly string[]): string[] {
  return namePatterns(names).flatMap(([name, pattern]) => (sentence.takeAll(pattern) ? [name] : []));
}

function takePlaces(sentence: Sentence, places: Vocabulary['facilities']): number[] {
  return placePatterns(places).flatMap(([ids, pattern]) => (sentence.takeAll(pattern) ? ids : []));
}

function takeSeries(sentence: Sentence, current: Dataset, vocabulary: Vocabulary): Partial<ChartSeries> {
  const [perDays, days] = [sentence.takeAll(say.PER_DAYS), sentence.takeAll(say.DAYS)];
  sentence.takeAll(say.NOT_THAT);
  const organisms = takeNames(sentence, vocabulary.organisms);
  const sites = takeNames(sentence, vocabulary.sites);
  const [grouping] = sentence.choose(say.groupings);
  const [medications, classes] = [takeNames(sentence, vocabulary.medications), takeNames(sentence, vocabulary.classes)];
  const antibioticsOnly = sentence.takeAll(say.ANTIBIOTICS) || /\b(antibiotic|abx)/.test(sentence.whole);
  const named = sentence.choose(say.datasets);
  const isOfTreatments = days || (antibioticsOnly && sites.length === 0) || medications.length + classes.length > 0;
  const hasKinds = organisms.length + sites.length > 0;
  const byGrouping =
    grouping &&
    !abilities[current].groupings.includes(grouping) &&
    (Object.keys(abilities) as Dataset[]).filter((each) => abilities[each].groupings.includes(grouping));
  const dataset: Dataset | undefined =
    named.find((each) => each !== 'cases') ??
    (/\boutbreaks?\b/.test(sentence.whole) && named.length === 0 ? 'outbreaks' : undefined) ??
    (isOfTreatments ? 'treatments' : undefined) ??
    named[0] ??
    (hasKinds && current !== 'outbreaks' ? 'cases' : undefined) ??
    (byGrouping && byGrouping.length === 1 ? byGrouping[0] : undefined);

  const meant = dataset ?? current;
  const workerTypes = meant === 'handHygiene' ? takeNames(sentence, vocabulary.workerTypes) : [];
  const lists = { medication: medications, infectionSite: sites, organism: organisms, workerType: workerTypes };
  const compared = (Object.keys(lists) as (keyof typeof lists)[]).find((each) => lists[each].length > 1);
  const groupBy = grouping ?? (sentence.takeAll('vs|versus') ? compared : undefined);
  const [rate, count] = [sentence.takeAll(say.RATE) || perDays, sentence.takeAll(say.COUNT)];
  const [[who], [certainty]] = [sentence.choose(say.whos), sentence.choose(say.certainties)];
  const asked: Partial<ChartSeries> = {
    dataset,
    // Compliance is what people mean by a hand hygiene rate.
    measure: meant === 'handHygiene' ? undefined : rate ? 'rate' : days ? 'days' : count ? 'count' : undefined,
    groupBy: groupBy ?? (sentence.takeAll(say.NO_GROUPING) ? null : undefined),
    chartType: sentence.choose(say.chartTypes)[0],
    who: abilities[meant].filters.includes('who') && groupBy !== 'individualType' ? who : undefined,
    confirmed: certainty && certainty === 'confirmed',
    antibioticsOnly: (meant === 'treatments' && antibioticsOnly) || undefined,
    // Whoever names the subject afresh, with no "those" or "only", means all of it.
    ...(sentence.takeAll(say.ALL_KINDS) ||
    (named.includes('cases') && !/\b(those|these|them|only|just|same)\b/.test(sentence.whole)) ||
    hasKinds
      ? { sites, organisms, medications, classes, withoutSites: [] }
      : {}),
    ...(medications.length + classes.length > 0 && { medications, classes }),
    ...(workerTypes.length > 0 && { workerTypes }),
  };
  return Object.fromEntries(Object.entries(asked).filter(([, value]) => value !== undefined));
}

/** Another dataset starts afresh, except for how it is drawn. With none named, each series takes what it can. */
function withSeries(series: ChartSeries[], asked: Partial<ChartSeries>, adding: boolean): ChartSeries[] {
  const { dataset } = asked;
  if (!dataset) {
    const changed = series.map((each) => ({ ...each, ...asked }));
    const fits = ({ groupBy, measure, ...each }: ChartSeries): boolean =>
      abilities[each.dataset].measures.includes(measure) &&
      (!groupBy || abilities[each.dataset].groupings.includes(groupBy)) &&
      strayFilters({ groupBy, measure, ...each }).length === 0;
    return changed.some(fits) ? changed.map((each, at) => (fits(each) ? each : (series[at] ?? each))) : changed;
  }
  const same = series.find((each) => each.dataset === dataset);
  if (same) return series.map((each) => (each === same ? { ...each, ...asked } : each));
  const fresh = newSeries(dataset, { chartType: series[0]?.chartType ?? 'column', ...asked });
  return adding ? [...series, fresh].slice(-MOST_SERIES) : [fresh];
}

const LONGEST_DAYS: Record<TimeScale, number> = { day: 1, week: 7, month: 31, quarter: 92, year: 366 };

/** One column is no chart, so zooming in to a single period also takes a finer scale. */
function scaleFor({ from, to, timeScale }: ChartDescription): TimeScale {
  const days = daysBetween(from, to) + 1;
  if (timeScale === 'day' && days > 400) return 'month';
  if (days > LONGEST_DAYS[timeScale]) return timeScale;
  return days <= 14 ? 'day' : days <= 62 ? 'week' : 'month';
}

/** What a typed request makes of a chart. It needs no model and no network. `earlier` is oldest first. */
export function understand(
  request: string,
  current: ChartDescription,
  vocabulary: Vocabulary,
  earlier: readonly ChartDescription[] = [],
): Understanding {
  // "No, UTIs" asks for UTIs, and only its comma says so.
  const sentence = new Sentence(request.replace(/^(\W*no\s*[,.!;:–-])+/i, ''), keywordsOf(vocabulary), say.FILLER);
  const exclusions = takeExclusions(sentence, current, vocabulary);
  if (!exclusions) return { why: NOT_LEFT_OUT };
  const zooming = sentence.takeAll(say.ZOOM_OUT);
  const [facilityIds, unitIds] = [takePlaces(sentence, vocabulary.facilities), takePlaces(sentence, vocabulary.units)];
  const dates = takeDates(sentence, current, vocabulary);
  if (dates === null) return { why: 'I could not read those dates, so the chart has not changed.' };
  // "Per 1,000 resident days" names no time scale.
  const asked = takeSeries(sentence, current.series[0]?.dataset ?? 'cases', vocabulary);
  const [timeScale] = sentence.choose(say.timeScales);
  const everywhere = sentence.takeAll(say.ALL_PLACES);
  const adding = sentence.takeAll(say.ADDING);
  const placed = everywhere || facilityIds.length + unitIds.length > 0;

  const isUnknown = (word: string): boolean => word !== '·' && !say.FILLER.has(word);
  const ignored = sentence.rest.filter(isUnknown);
  // In "falls by unit" the subject is unknown, and grouping the cases by unit would answer another question.
  const opening = sentence.rest.slice(0, sentence.rest.indexOf('·'));
  const counted = /\b(?:how many|number of) (\w+)/.exec(sentence.whole)?.[1] ?? '';
  const hasOtherSubject =
    !asked.dataset &&
    (opening.some(isUnknown) || ignored.includes(counted)) &&
    !/\b(it|this|that|these|same|chart|graph|them)\b/.test(sentence.rest.join(' '));
  const excluding = exclusions.out.length + exclusions.back.length > 0;
  // An unknown word may be one more thing that was not wanted.
  if (new RegExp(say.UNMET_EXCLUSION).test(sentence.rest.join(' ')) || (excluding && ignored.length > 0))
    return { why: NOT_LEFT_OUT };
  const nothing = !dates && !timeScale && !placed && !excluding && !zooming && Object.keys(asked).length === 0;
  if (nothing || hasOtherSubject || sentence.take(say.BEYOND_A_CHART)) return { why: NOT_UNDERSTOOD };

  const wanted = {
    ...current,
    ...(dates ?? (zooming && zoomedOut(current, earlier, vocabulary.today))),
    ...(placed && { facilityIds, unitIds }),
    series: withSeries(current.series, asked, adding),
  };
  const changed = leaveOut(wanted, exclusions, vocabulary);
  if (typeof changed === 'string') return { why: changed };
  const description = { ...changed, timeScale: timeScale ?? (dates ? scaleFor(changed) : changed.timeScale) };
  const why = faultIn(description, vocabulary);
  if (why) return { why };
  // It changed nothing, and part of it was lost on the way.
  return ignored.length > 0 && isSameChart(description, current) ? { why: NOT_UNDERSTOOD } : { description, ignored };
}
