import { fold } from '../../text/matching';
import { addDays } from '../../time/calendar';
import { DATE_ORDERS, type DateOrder, type DateSystem } from '../options';

interface DateRules {
  order: DateOrder;
  system: DateSystem;
  /** A two-digit year is the one in the century that ends with this year. */
  latestYear: number;
}

interface DateReading {
  date: string;
  /** What the text itself left open. */
  assumed?: 'century' | 'system';
}

/** In English and French, without accents. */
const MONTHS = [
  ['january', 'janvier'],
  ['february', 'fevrier'],
  ['march', 'mars'],
  ['april', 'avril'],
  ['may', 'mai'],
  ['june', 'juin'],
  ['july', 'juillet'],
  ['august', 'aout'],
  ['september', 'septembre'],
  ['october', 'octobre'],
  ['november', 'novembre'],
  ['december', 'decembre'],
];

const TIME_OF_DAY =
  /(?:,? (?:at |a )?|(?<=\d)t)\d{1,2}(?::\d\d(?::\d\d(?:[.,]\d+)?)?| ?h(?: ?\d\d)?) ?(?:[ap]\.?m\.?)? ?(?:z|utc|gmt|[+-]\d\d:?(?:\d\d)?)?$/;
/** "Mar" is left for March. */
const WEEKDAY = /^(?:le )?(?:(?:mon|tue|wed|thu|fri|sat|sun|lun|mardi|mer|jeu|ven|sam|dim)[a-z]*\b)?/;

export const NO_YEAR = /^(\d\d?[ /-]+(\d\d?|\p{L}{3,}\.?)|\p{L}{3,}\.?[ /-]+\d\d?)$/u;

/** The date's words and numbers. A time is dropped: the day is the one written. */
function partsOf(text: string): string[] {
  const bare = fold(text)
    .replace(TIME_OF_DAY, '')
    .replace(WEEKDAY, '')
    .replace(/(?<=\d)(?:st|nd|rd|th|er)\b|\bof\b/g, '');
  return /^(\d{4})(\d\d)(\d\d)$/.exec(bare)?.slice(1) ?? bare.match(/\d+|[a-z]+|[^\s,./_-]/g) ?? [];
}

function monthNumber(word: string): string {
  const fitting = MONTHS.filter((names) => word.length >= 3 && names.some((name) => name.startsWith(word)));
  return fitting.length === 1 && fitting[0] ? String(MONTHS.indexOf(fitting[0]) + 1) : word;
}

function yearMonthDay([a = '', b = '', c = '']: string[], order: DateOrder): [string, string, string] {
  if (/^\d{4}$/.test(a)) return [a, monthNumber(b), c];
  if (/^[a-z]/.test(a)) return [c, monthNumber(a), b];
  return /^[a-z]/.test(b) || order === 'dmy' ? [c, monthNumber(b), a] : [c, a, b];
}

function fromSerial(serial: number, system: DateSystem): DateReading | undefined {
  // "1938" is far likelier a year with no day than a day in 1905.
  if (serial >= 1870 && serial < 2200) return undefined;
  return { date: addDays(system === '1904' ? '1904-01-01' : '1899-12-30', Math.floor(serial)), assumed: 'system' };
}

/** Undefined unless the text is a whole, real date. */
export function readDate(text: string, { order, system, latestYear }: DateRules): DateReading | undefined {
  if (/^[1-9]\d{3,4}([.,]\d+)?$/.test(text)) return fromSerial(Number.parseInt(text, 10), system);
  const parts = partsOf(text);
  const [year, month, day] = yearMonthDay(parts, order);
  if (parts.length !== 3 || !/^(\d\d){1,2} \d\d? \d\d?$/.test(`${year} ${month} ${day}`)) return undefined;

  const isShort = year.length === 2;
  const fullYear = isShort ? latestYear - ((latestYear - Number(year)) % 100) : year;
  const date = `${fullYear}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  // 30 February parses, as a day in March.
  if (Number.isNaN(Date.parse(date)) || addDays(date, 0) !== date) return undefined;
  return isShort ? { date, assumed: 'century' } : { date };
}

/** Whether it is a date in either order, with or without its year. A number of four digits is likelier a time or a code. */
export function isDate(text: string): boolean {
  const whole = NO_YEAR.test(text) ? `${text} 2000` : text;
  return (
    !/^\d{4}([.,]\d+)?$/.test(text) &&
    DATE_ORDERS.some((order) => readDate(whole, { order, system: '1900', latestYear: 2000 }))
  );
}

/** A text in which the month is a name, so that the order of its parts is never in doubt. */
export function plainDate(day: string, month: string, year: string): string {
  return `${day} ${/^\d+$/.test(month) ? (MONTHS[Number(month) - 1]?.[0] ?? `(${month})`) : month} ${year}`;
}
