import { daysBetween, longestDays, type TimeScale } from '../../time/calendar';
import {
  isSameChart,
  MOST_SERIES,
  newSeries,
  type ChartDescription,
  type ChartSeries,
} from '../chart-terms/description';
import { faultIn, NAME_LISTS, type Vocabulary } from '../chart-terms/vocabulary';
import { DATE_WORDS, takeDates } from './dates';
import { takeExclusions } from './exclusions';
import { leaveOut } from './leave-out';
import { placePatterns, termsOf } from './names';
import { nextSeries, sideBySide, type Stance } from './next-series';
import { MEASURE_WORDS, whyNotMeasured, whyNotMeasuredBy } from './other-measures';
import { plain, Sentence } from './sentence';
import { KIND_LISTS, takeKinds, takeSeries, type Asked } from './series-asked';
import { zoomedOut } from './zoom-out';
import * as say from './phrases';

export type Understanding =
  { description: ChartDescription; ignored: string[] } | { description?: undefined; why: string };

const NOT_UNDERSTOOD =
  'I did not understand that, so the chart has not changed. Try "UTIs by unit last quarter", "by week" or "as a line".';

const NOT_LEFT_OUT =
  'I could not tell what to leave out or take back, so the chart has not changed. Try "without UTI", "exclude staff" or "undo" by itself.';

const wordsIn = (patterns: string[]): string[] =>
  patterns.flatMap((pattern) => pattern.replace(/s\?/g, '').match(/[a-z]{4,}(?![a-z?\\[(])/g) ?? []);

const OTHER_KEYWORDS =
  'facility facilities prescription suspected prescribing without exclude excluding except include cauti catheter utilisation utilization'.split(
    ' ',
  );

function keywordsOf(vocabulary: Vocabulary): Set<string> {
  const names = [
    ...NAME_LISTS.flatMap((list) => vocabulary[list]),
    ...[...vocabulary.units, ...vocabulary.facilities].map(({ displayText }) => displayText),
  ];
  const patterns = [say.timeScales, say.groupings, say.chartTypes, say.datasets, say.whos, say.certainties].flatMap(
    (table) => Object.values(table),
  );
  const terms = NAME_LISTS.flatMap((list) => termsOf(list, vocabulary).map(({ pattern }) => pattern));
  const measures = [...MEASURE_WORDS, say.ANTIBIOTICS, say.RATE, say.INCIDENCE, say.PREVALENCE, say.DAYS];
  const words = [...wordsIn([...patterns, ...terms, ...measures]), ...DATE_WORDS, ...OTHER_KEYWORDS];
  return new Set([...words.flatMap((word) => [word, `${word}s`]), ...names.flatMap((name) => plain(name).split(' '))]);
}

function takePlaces(sentence: Sentence, places: Vocabulary['facilities']): number[] {
  return placePatterns(places).flatMap(([ids, pattern]) => (sentence.takeAll(pattern) ? ids : []));
}

function stanceIn(text: string): Stance | undefined {
  const stances = Object.entries(say.stances) as [Stance, string][];
  return stances.find(([, pattern]) => new RegExp(`\\b(?:${pattern})\\b`).test(text))?.[0];
}

const subjectOf = ({ dataset, kinds, fields }: Asked): string =>
  String([dataset, dataset === 'catheters' && fields.measure, ...Object.keys(kinds).toSorted()]);

/** The parts of "flu and UTIs", which one series would take for the cases that are both. Empty for one subject. */
function severalSubjects(sentence: Sentence, current: ChartSeries, vocabulary: Vocabulary): Asked[] {
  const read = (part: Sentence): Asked => takeSeries(part, current, false, vocabulary);
  const parts = sentence.split(say.BESIDE, (left, right) => {
    const [a, b] = [read(left), read(right)];
    return a.namesSubject && b.namesSubject && subjectOf(a) !== subjectOf(b);
  });
  return parts.length > 1 ? parts.map(read) : [];
}

/** One column is no chart, so zooming in to a single period also takes a finer scale. */
function scaleFor({ from, to, timeScale }: ChartDescription): TimeScale {
  const days = daysBetween(from, to) + 1;
  if (timeScale === 'day' && days > 400) return 'month';
  if (days > longestDays[timeScale]) return timeScale;
  return days <= 14 ? 'day' : days <= 62 ? 'week' : 'month';
}

const isUnknown = (word: string): boolean => word !== '·' && !say.FILLER.has(word);

/** In "falls by unit" or "measles cases" the subject is unknown, and any chart would answer another question. */
function unknownSubject(sentence: Sentence, { namesSubject, kinds }: Asked): string | undefined {
  const unknown = sentence.rest.filter(isUnknown);
  const isAt = (pattern: (word: string) => string): string | undefined =>
    unknown.find((word) => new RegExp(`\\b(?:${pattern(word)})\\b`).test(sentence.whole));
  const nouns = `${say.datasets.cases}|${say.datasets.outbreaks}|${say.COURSES}|${say.RATE}|${say.INCIDENCE}|${say.PREVALENCE}`;
  const counted = isAt((word) => `(?:how many|number of|(?:${nouns}) of|(?:what|how) about(?: the)?) ${word}`);
  if (Object.keys(kinds).length > 0) return counted;
  const isAboutChart = /\b(it|this|that|these|same|chart|graph|them)\b/.test(sentence.rest.join(' '));
  return counted ?? isAt((word) => `${word} (?:${nouns})`) ?? (namesSubject || isAboutChart ? undefined : unknown[0]);
}

/** What the chat knows besides the chart as it stands. */
export interface Past {
  /** Oldest first. */
  earlier?: readonly ChartDescription[] | undefined;
  /** Those that the chart was made for, to which a new question returns. */
  madeForFacilityIds?: number[] | undefined;
}

/** What a typed request makes of a chart. It needs no model and no network. */
export function understand(
  request: string,
  current: ChartDescription,
  vocabulary: Vocabulary,
  { earlier = [], madeForFacilityIds = current.facilityIds }: Past = {},
): Understanding {
  // "No, UTIs" asks for UTIs, and only its comma says so.
  const sentence = Sentence.typed(request.replace(/^(\W*no\s*[,.!;:–-])+/i, ''), keywordsOf(vocabulary), say.FILLER);
  const clearing = sentence.takeAll(say.CLEARING);
  const exclusions = takeExclusions(sentence, current, vocabulary);
  if (!exclusions) return { why: NOT_LEFT_OUT };
  const zooming = sentence.takeAll(say.ZOOM_OUT);
  const [facilityIds, unitIds] = [takePlaces(sentence, vocabulary.facilities), takePlaces(sentence, vocabulary.units)];
  const dates = takeDates(sentence, current, vocabulary);
  if (dates === null) return { why: 'I could not read those dates, so the chart has not changed.' };
  const unnamed = sentence.copy();
  takeKinds(unnamed, KIND_LISTS, vocabulary);
  const notMeasured = whyNotMeasured(unnamed.rest.join(' '));
  if (notMeasured) return { why: notMeasured };

  const [first = newSeries('cases')] = current.series;
  // The dates are gone by now, so "this month" is not taken for "this chart".
  const marked = stanceIn(`${/^(and|but)\b/.test(sentence.whole) ? 'instead ' : ''}${sentence.rest.join(' ')}`);
  const everything = sentence.takeAll(say.EVERYTHING);
  const parts = severalSubjects(sentence, first, vocabulary);
  // "Per 1,000 resident days" names no time scale.
  const asked = takeSeries(sentence, first, marked !== undefined, vocabulary);
  const [timeScale] = sentence.choose(say.timeScales);
  const everywhere = sentence.takeAll(say.ALL_PLACES);
  sentence.takeAll(say.ADDING);
  const placed = everywhere || facilityIds.length + unitIds.length > 0;
  const isNew = clearing || (marked === undefined ? asked.namesSubject || everything : marked === 'new');
  const stance = isNew ? 'new' : (marked ?? 'instead');

  const ignored = sentence.rest.filter(isUnknown);
  const excluding = exclusions.out.length + exclusions.back.length > 0;
  // An unknown word may be one more thing that was not wanted.
  if (new RegExp(say.UNMET_EXCLUSION).test(sentence.rest.join(' ')) || (excluding && ignored.length > 0))
    return { why: NOT_LEFT_OUT };
  const saysNothing =
    !asked.dataset && !asked.allKinds && Object.keys({ ...asked.kinds, ...asked.fields }).length === 0;
  const nothing = !dates && !timeScale && !placed && !excluding && !zooming && !isNew && !everything && saysNothing;
  const unknown = unknownSubject(sentence, asked);
  if (nothing || sentence.take(say.BEYOND_A_CHART)) return { why: NOT_UNDERSTOOD };
  if (unknown) return { why: NOT_UNDERSTOOD.replace('that', `"${unknown}"`) };
  if (parts.length > MOST_SERIES) return { why: `A chart holds ${MOST_SERIES} series, so it has not changed.` };

  const series =
    parts.length > 0
      ? sideBySide(current.series, parts)
      : nextSeries(current.series, { ...asked, allKinds: asked.allKinds || everything }, stance);
  const notMeasuredBy = whyNotMeasuredBy(sentence.whole, series);
  if (notMeasuredBy) return { why: notMeasuredBy };
  const wanted = {
    ...current,
    ...(dates ?? (zooming && zoomedOut(current, earlier, vocabulary.today))),
    ...(placed ? { facilityIds, unitIds } : isNew && { facilityIds: madeForFacilityIds, unitIds: [] }),
    series,
  };
  const changed = leaveOut(wanted, exclusions, vocabulary);
  if (typeof changed === 'string') return { why: changed };
  const description = { ...changed, timeScale: timeScale ?? (dates ? scaleFor(changed) : changed.timeScale) };
  const why = faultIn(description, vocabulary);
  if (why) return { why };
  // It changed nothing, and part of it was lost on the way.
  return ignored.length > 0 && isSameChart(description, current) ? { why: NOT_UNDERSTOOD } : { description, ignored };
}
