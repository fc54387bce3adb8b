import { MOST_COLONIES, type ColonyCount } from '../labs/colony-count';

/** Folded text, with powers spelled out. Folding alone would turn 10⁵ into 105. */
export function plainText(text: string): string {
  return text
    .replace(/[⁰¹²³⁴-⁹]+/g, '^$&')
    .replaceAll('≠', '?')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\b([dl])['’](?=\p{L})/gu, '$1e ')
    .replace(/[\p{M}'’{}[\]]/gu, '')
    .replace(/[‐-―−]/g, '-')
    .replaceAll('×', 'x')
    .replaceAll('β', 'beta')
    .replace(/[^\S\n]+/g, ' ');
}

const comparators = {
  '>=': '>=|> ?or ?=|>/=|=>|≥|at least|greater than or equal to|equal to or greater than|au moins',
  '<=': '<=|< ?or ?=|</=|=<|≤|at most|up to|less than or equal to',
  '>': '>|greater than|more than|over|plus de|superieure? a',
  '<': '<|less than|fewer than|under|moins de|inferieure? a',
} as const;

const POWER = String.raw`10 ?(?:\^|\*\*?|e) ?\d\d?(?!\d)`;
const NUMBER = String.raw`${POWER}|\d(?:[.,]\d{1,15})?e\+?\d\d?|\d{1,3}(?:[, ]\d{3}){1,5}(?!\d)|\d{1,15}(?:[.,]\d{1,6})?`;
const TIMES = String.raw`(?: ?[x*] ?(?:${POWER}|e\d\d?)| ${POWER}| ?k\b)`;
const COLONIES = String.raw`cfus?|ufc|col(?:onies|s)?|colony forming units|org(?:anism)?s?`;
const COUNT = new RegExp(
  `(?<comparator>${Object.values(comparators).join('|')})? ?(?:= ?|between |entre )?` +
    `(?<low>${NUMBER})(?<lowTimes>${TIMES})?` +
    `(?:(?: ?- ?| (?:to|and|a|et) )(?<high>${NUMBER})(?<highTimes>${TIMES})?)?` +
    `(?: ?(?:${COLONIES})? ?(?:/|per |par ) ?(?<unit>ml|cc|l|millilit(?:er|re)|lit(?:er|re))\\b)?`,
  'y',
);

const signs = Object.entries(comparators).map(([sign, words]) => [sign, new RegExp(`^(?:${words})$`)] as const);

const exponentOf = (power: string): number => Number(/\d+$/.exec(power)?.[0]);

/** NaN for "100.000", which is a hundred in Toronto and a hundred thousand in Berlin. */
function numberIn(figures: string, times: string | undefined): number {
  const factor = times ? (times.endsWith('k') ? 1000 : 10 ** exponentOf(times)) : 1;
  if (/^10 ?[\^*e]/.test(figures)) return 10 ** exponentOf(figures) * factor;
  if (/^\d{1,3}\.\d{3}$/.test(figures)) return Number.NaN;
  const number = Number(figures.replace(/[, ](?=\d{3}(?![\de]))/g, '').replace(',', '.')) * factor;
  return Number(number.toPrecision(12));
}

export interface CountRead {
  /** Absent if the figures can be read in two ways. */
  count: ColonyCount | undefined;
  hasUnit: boolean;
  end: number;
}

/** The colony count that begins at this place in a plain text. */
export function countAt(plain: string, at: number): CountRead | undefined {
  COUNT.lastIndex = at;
  const { comparator, low, lowTimes, high, highTimes, unit } = COUNT.exec(plain)?.groups ?? {};
  if (!low) return undefined;
  const colonyCount = numberIn(low, lowTimes ?? highTimes);
  const colonyCountTo = high ? numberIn(high, highTimes) : null;
  const [colonyComparator = null] = signs.find(([, words]) => words.test(comparator ?? '')) ?? [];
  // A superscript that was lost on the way leaves 105, and "10-50,000" may be short for 10,000 to 50,000.
  const isLostPower = /^10[3-9]$/.test(low) && !lowTimes && !highTimes;
  const isOddRange =
    colonyCountTo !== null &&
    !(colonyCountTo > colonyCount && !comparator && (colonyCount > 100 || colonyCountTo < 10_000));
  const isClear = (colonyCountTo ?? colonyCount) <= MOST_COLONIES && !isLostPower && !isOddRange;
  const count = {
    colonyCount,
    colonyComparator,
    colonyCountTo,
    colonyUnit: unit?.startsWith('l') ? 'cfu/L' : 'cfu/mL',
  };
  return { count: isClear ? (count as ColonyCount) : undefined, hasUnit: Boolean(unit), end: COUNT.lastIndex };
}

/** Laboratories that count per litre leave out a million with their unit. Only per mL are the figures this size. */
export const isSurelyPerMl = ({ colonyCount }: ColonyCount): boolean =>
  (colonyCount ?? 0) >= 1000 && (colonyCount ?? 0) <= 1e6;

/** A text that is a colony count and nothing else. */
export function wholeCount(text: string): CountRead | undefined {
  const plain = plainText(text).trim();
  const read = countAt(plain, 0);
  return read?.end === plain.length ? read : undefined;
}
