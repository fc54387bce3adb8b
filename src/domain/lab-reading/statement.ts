import type { ColonyCount } from '../labs/colony-count';
import type { ResistanceTests } from '../lists/resistance';
import { has, sentencesOf, telling } from './scan';
import { withSubjects, type Part, type Subject } from './subjects';
import type { Outcome, Term } from './tables/terms';

/** One thing that a text says. */
export interface Claim {
  /** Absent where it is about whatever the test looked for. */
  subject?: Subject;
  /** Absent where an organism is only named, or a count only given. */
  outcome?: Outcome | undefined;
  count?: ColonyCount | undefined;
  /** Only the usual flora grew. */
  isFlora?: boolean;
}

const LONGEST_SENTENCE = 80;

const outcomeLetters = { positive: 'P', negative: 'N', indeterminate: 'X', pending: 'X', 'not-performed': 'X' };
const letters: Partial<Record<Part['kind'], string>> = {
  subject: 'O',
  count: 'C',
  growth: 'G',
  flora: 'F',
  no: 'D',
  not: 'T',
  and: '&',
  or: '|',
  comma: ',',
};

const shapeOf = (parts: readonly Part[]): string =>
  parts.map((part) => (part.kind === 'outcome' ? outcomeLetters[part.outcome] : (letters[part.kind] ?? '?'))).join('');

const subjectsIn = (parts: readonly Part[]): Subject[] => parts.filter((part) => part.kind === 'subject');
const countsIn = (parts: readonly Part[]): ColonyCount[] =>
  parts.flatMap((part) => (part.kind === 'count' ? part.count : []));
const outcomesIn = (parts: readonly Part[]): Outcome[] =>
  parts.flatMap((part) => (part.kind === 'outcome' ? part.outcome : []));

const allAre =
  (outcome?: Outcome) =>
  (parts: readonly Part[]): Claim[] =>
    subjectsIn(parts).map((subject) => ({ subject, outcome: outcome ?? outcomesIn(parts)[0] }));

const oneEach = (parts: readonly Part[]): Claim[] =>
  subjectsIn(parts).map((subject, at) => ({
    subject,
    outcome: outcomesIn(parts)[at] ?? 'positive',
    count: countsIn(parts)[at],
  }));

const one =
  (outcome?: Outcome) =>
  (parts: readonly Part[]): Claim[] => [
    { subject: subjectsIn(parts)[0], outcome: outcome ?? outcomesIn(parts)[0], count: countsIn(parts)[0] },
  ];

/** A list whose last two are joined by a word. With commas alone, "No A, B isolated" may be two thoughts. */
const LIST = 'O(?:(?:,O)*(?:,?[&|]O)+)?';
const ALL = 'O(?:(?:,?&|,)O)*';
const AROUND = '[PG,]*';

/**
 * The sentences that are understood. O is an organism, P and N a positive and a negative, X another outcome, D "no",
 * T "not", G an amount of growth, C a count and F the usual flora. The first that fits is meant.
 */
const shapes: [string, (parts: readonly Part[]) => Claim[]][] = [
  ['[NX](?:,?[NX])?|G,?N|N,?C|C,?N', (parts) => (new Set(outcomesIn(parts)).size === 1 ? one()(parts) : [])],
  ['P(?:,?P)?', one()],
  ['(?:N,?)?DP', () => [{ outcome: 'negative' }]],
  [`${AROUND}C?${AROUND}F${AROUND}C?${AROUND}|F,?N|N,?F`, () => [{ outcome: 'negative', isFlora: true }]],
  ['[G,]*C?[G,]*', one()],
  [`DG*${LIST}G?(?:,?P)?`, allAre('negative')],
  [`${LIST},?[NX]`, allAre()],
  [`[NX],?(?:${LIST}|${ALL})P?(?<!^X.*P|^N,.*)`, allAre()],
  [ALL, allAre()],
  [
    `${AROUND}(?:C${AROUND}O|O(?:${AROUND}C)?)${AROUND}`,
    (parts) => (/[PGC]/.test(shapeOf(parts)) ? one('positive')(parts) : []),
  ],
  [`[PG]+${ALL}P?|O(?:(?:,O)*(?:,?&O)+)P`, allAre('positive')],
  ['(?:O,?[PNX][,&]*){2,}|(?:[PNX]O[,&]*){2,}', oneEach],
  ['(?:CO[,&]*){2,}|(?:O,?C[,&]*){2,}|(?:G+O[,&]*){2,}|(?:O,?G+[,&]*){2,}', oneEach],
  ['TO', (parts) => (subjectsIn(parts)[0]?.standsFor ? allAre('negative')(parts) : [])],
];
const understood = shapes.map(([shape, read]) => [new RegExp(`^(?:${shape})$`), read] as const);

/** "MRSA screen" and "Culture for Salmonella" say what was sought, where "Culture: Salmonella" says what was found. */
function namesTheTest(terms: readonly Term[]): boolean {
  const first = terms.findIndex(({ kind }) => kind === 'organism' || kind === 'resistance');
  return has(terms, 'for') || has(terms.slice(first), 'method');
}

/** Undefined unless every word is known, and the sentence has one of the shapes. */
export function readSentence(terms: readonly Term[]): Claim[] | undefined {
  if (terms.length > LONGEST_SENTENCE) return undefined;
  // The A of "Positive A" is a type, and after "for" something is missing.
  const kinds = terms.map(({ kind }) => kind).join(' ');
  if (/(article|for)$|^article outcome$/.test(kinds)) return undefined;
  const tidy = telling(terms).filter(
    ({ kind }, at, all) => kind !== 'comma' || (at > 0 && all[at - 1]?.kind !== 'comma'),
  );
  const parts = withSubjects(tidy);
  if (parts.at(-1)?.kind === 'comma') parts.pop();
  if (parts.length === 0) return [];
  const shape = shapeOf(parts);
  const claims = understood.find(([pattern]) => pattern.test(shape))?.[1](parts) ?? [];
  const onlyNames = claims.some(({ subject, outcome }) => subject && !outcome);
  return claims.length > 0 && !(onlyNames && namesTheTest(terms)) ? claims : undefined;
}

/** "No Salmonella" or "Negative for Salmonella," at the end of a line may go on, on the next. */
function isUnfinished(terms: readonly Term[]): boolean {
  const last = telling(terms).findLast(({ kind }) => kind !== 'comma');
  const isDenial = terms.some((term) => term.kind === 'no' || (term.kind === 'outcome' && term.outcome !== 'positive'));
  const isListing = last?.kind === 'organism' || last?.kind === 'resistance';
  return isListing && isDenial && (terms.at(-1)?.kind === 'comma' || !has(terms, 'outcome'));
}

/** What a result's text says. Undefined if any of it is not understood. */
export function readStatement(terms: readonly Term[]): Claim[] | undefined {
  const [sentences, claims] = [sentencesOf(terms), [] as Claim[]];
  for (const [at, sentence] of sentences.entries()) {
    const said = readSentence(sentence);
    if (!said || (isUnfinished(sentence) && at < sentences.length - 1)) return undefined;
    claims.push(...said);
  }
  return claims;
}

export function resistanceIn({ subject, outcome }: Claim): ResistanceTests {
  const isFound = outcome === undefined || outcome === 'positive';
  if (!isFound && outcome !== 'negative') return {};
  return Object.fromEntries(Object.entries(subject?.resistance ?? {}).map(([name, is]) => [name, is && isFound]));
}
