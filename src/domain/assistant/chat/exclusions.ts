import type { ChartDescription, Dataset } from '../chart-terms/description';
import { NAME_LISTS, type NameList, type Vocabulary } from '../chart-terms/vocabulary';
import { placePatterns, termsOf } from './names';
import type { Sentence } from './sentence';
import * as say from './phrases';

/** Something that a request can ask to leave out. */
export type Thing =
  | { of: NameList; value: string }
  | { of: 'facilityIds' | 'unitIds'; value: number[] }
  | { of: 'who'; value: 'Client' | 'Staff' }
  | { of: 'confirmed'; value: boolean }
  | { of: 'dataset'; value: Dataset };

export interface Exclusions {
  out: Thing[];
  back: Thing[];
}

type Known = [thing: Thing, pattern: RegExp];

const LEAD = '(?:(?:the|any|all|our|those|on|in|at|for|from) )*';
const TAIL = '(?: (?:cases?|infections?|ones))?';

function knownThings(vocabulary: Vocabulary, { series }: ChartDescription): Known[] {
  const known = (thing: Thing, pattern: string): Known => [thing, new RegExp(`^ ${LEAD}(?:${pattern})${TAIL}(?= |$)`)];
  return [
    ...NAME_LISTS.flatMap((of) =>
      termsOf(of, vocabulary).flatMap(({ names, pattern }) => names.map((value) => known({ of, value }, pattern))),
    ),
    ...placePatterns(vocabulary.facilities).map(([value, said]) => known({ of: 'facilityIds', value }, said)),
    ...placePatterns(vocabulary.units).map(([value, said]) => known({ of: 'unitIds', value }, said)),
    known({ of: 'who', value: 'Staff' }, say.whos.Staff),
    known({ of: 'who', value: 'Client' }, say.whos.Client),
    known({ of: 'confirmed', value: true }, say.certainties.confirmed),
    known({ of: 'confirmed', value: false }, say.certainties.suspected),
    ...(series.length > 1 ? series : []).map(({ dataset }) =>
      known({ of: 'dataset', value: dataset }, say.datasets[dataset]),
    ),
  ];
}

/** The longest name at the start of the text, with all that go by it. */
function nextThings(text: string, known: Known[]): { things: Thing[]; length: number } {
  const found = known.map(([thing, pattern]) => ({ thing, length: pattern.exec(text)?.[0].length ?? 0 }));
  const length = Math.max(...found.map((each) => each.length));
  const things = found.filter((each) => length > 0 && each.length === length).map(({ thing }) => thing);
  // Where two lists share a word, the first is meant.
  return { things: things.filter(({ of }) => of === things[0]?.of), length };
}

/** The list at the start of the text. "Staff UTIs" and "UTIs on Birch" are no list, but one thing within another. */
function readList(text: string, known: Known[]): { things: Thing[]; length: number; isClear: boolean } {
  const things: Thing[] = [];
  let [length, awaitsAnd, isMixed] = [0, false, false];
  for (;;) {
    const [and = ''] = (things.length > 0 && /^ (?:and|or|nor)(?= )/.exec(text.slice(length))) || [];
    const rest = text.slice(length + and.length);
    const next = nextThings(rest, known);
    // In "without staff for Birch", the place is the chart's.
    if (next.length === 0 || (things.length > 0 && !and && /^ (?:for|at) /.test(rest))) break;
    // Commas are gone by now, so only a later "and" tells "without UTI, GI and skin" from "not UTI, GI".
    awaitsAnd = things.length > 0 && !and;
    isMixed ||= awaitsAnd && next.things[0]?.of !== things.at(-1)?.of;
    things.push(...next.things);
    length += and.length + next.length;
  }
  return { things, length, isClear: !awaitsAnd && !isMixed };
}

function isLeftOut(thing: Thing, { series }: ChartDescription): boolean {
  return series.some((each) => {
    if (thing.of === 'sites') return each.withoutSites?.includes(thing.value);
    if (thing.of === 'who' || thing.of === 'confirmed') return (each[thing.of] ?? thing.value) !== thing.value;
    return false;
  });
}

/** Strikes out what is to be left out or put back, so that none of it is read as wanted. Null if that is unclear. */
export function takeExclusions(
  sentence: Sentence,
  current: ChartDescription,
  vocabulary: Vocabulary,
): Exclusions | null {
  const exclusions: Exclusions = { out: [], back: [] };
  const markers = new RegExp(`\\b(?:(${say.LEAVING_OUT})|(${say.PUTTING_BACK})|instead of|rather than)(?= )`, 'g');
  let known: Known[] | undefined;
  for (const { 0: marker, 1: out, 2: back, index } of sentence.whole.matchAll(markers)) {
    const text = sentence.whole.slice(index + marker.length);
    const { things, length, isClear } = readList(text, (known ??= knownThings(vocabulary, current)));
    // "Without a catheter" is the name of a type.
    if (/^ (?:a )?catheters?\b/.test(text) && marker === 'without') continue;
    // "Including staff" never means staff alone.
    const widens = marker.startsWith('includ') && !/\b(?:only|just)\b/.test(sentence.whole);
    const comesBack = (thing: Thing): boolean =>
      isLeftOut(thing, current) || (widens && (thing.of === 'who' || thing.of === 'confirmed'));
    if (things.length === 0 || (back && !things.every(comesBack))) continue;
    // "Rates, not cases" drops no series.
    if (things.some(({ of }) => of === 'dataset') && (!out || marker === 'not')) continue;
    if (!isClear) return null;
    sentence.take(marker + text.slice(0, length));
    if (out) exclusions.out.push(...things);
    if (back) exclusions.back.push(...things);
  }
  return exclusions;
}
