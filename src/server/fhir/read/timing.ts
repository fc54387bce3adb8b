import { z } from 'zod';
import { addDays, addMonths, dateIn, daysBetween, earlier, weekdayOf } from '../../../domain/time/calendar';
import { HOUR_MS } from '../../../domain/time/instants';
import { wallClock } from '../../../domain/time/wall-time';
import {
  concept,
  dayOf,
  isInstant,
  maybe,
  number,
  period,
  quantity,
  text,
  texts,
  wordsIn,
  type Quantity,
} from '../client/elements';

/** Ten years, which bounds the work that one order can ask for. */
const MOST_DAYS = 3660;
const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];

const repeatShape = {
  boundsPeriod: period,
  boundsDuration: quantity,
  boundsRange: maybe({}),
  count: number,
  countMax: number,
  frequency: number,
  frequencyMax: number,
  period: number,
  periodMax: number,
  periodUnit: text,
  dayOfWeek: texts,
  timeOfDay: texts,
  when: texts,
};

export const timingSchema = maybe({ event: texts, code: concept, repeat: maybe(repeatShape) });
export type Timing = z.infer<typeof timingSchema>;

/** Thrown where the days of an order cannot be worked out. Its message is for a person. */
export class Unclear extends Error {}

/** UCUM's units of time, and their names. */
const HOURS_IN = new Map(
  Object.entries({
    'min minute': 1 / 60,
    'h hr hour': 1,
    'd day jour': 24,
    'wk week': 168,
    'mo month': 720,
    'a year': 8760,
  }).flatMap(([names, hours]) => names.split(' ').map((name) => [name, hours] as const)),
);
const hoursIn = (unit = ''): number | undefined => HOURS_IN.get(unit.toLowerCase().replace(/(?<=..)s$/, ''));

/** So many doses in so many hours. */
interface Rate {
  doses: number;
  hours: number;
}

const DAILY: Rate = { doses: 1, hours: 24 };

/** HL7's timing abbreviations. */
const ABBREVIATIONS = new Map<string, Rate>([
  ...['QD', 'AM', 'PM', 'BED'].map((code) => [code, DAILY] as const),
  ...['BID', 'TID', 'QID'].map((code, at) => [code, { doses: at + 2, hours: 24 }] as const),
  ...[1, 2, 3, 4, 6, 8, 12].map((hours) => [`Q${hours}H`, { doses: 1, hours }] as const),
  ['QOD', { doses: 1, hours: 48 }],
  ['WK', { doses: 1, hours: 168 }],
  ['MO', { doses: 1, hours: 720 }],
]);

function rateOf(timing: Timing): Rate | undefined {
  const { frequency, period: length, periodUnit, timeOfDay = [], when = [], dayOfWeek = [] } = timing?.repeat ?? {};
  // C, AC and PC are each of three meals.
  const times = timeOfDay.length || when.reduce((sum, event) => sum + (/^[AP]?C$/.test(event) ? 3 : 1), 0);
  if (length !== undefined) {
    const hours = length * (hoursIn(periodUnit) ?? 0);
    if (hours <= 0 || (frequency ?? 1) < 1) throw new Unclear('How often it is given cannot be read.');
    if (dayOfWeek.length > 0 && hours === 168) return { doses: times || 1, hours: 24 };
    return { doses: frequency ?? (hours === 24 && times ? times : 1), hours };
  }
  if (times > 0) return { doses: times, hours: 24 };
  const codes = [...(timing?.code?.coding ?? []).map(({ code }) => code), timing?.code?.text];
  const abbreviated = codes.map((code = '') => ABBREVIATIONS.get(code.toUpperCase())).find(Boolean);
  return abbreviated ?? (dayOfWeek.length > 0 ? DAILY : undefined);
}

export const saysHowOften = (timing: Timing): boolean => Boolean(timing?.event.length || rateOf(timing));

/** In the words of the default list of frequencies. */
export function frequencyOf(timing: Timing): string | undefined {
  const { count, dayOfWeek = [], frequencyMax, periodMax } = timing?.repeat ?? {};
  if (count === 1) return 'Once';
  const rate = rateOf(timing);
  if (!rate || dayOfWeek.length > 0 || frequencyMax || periodMax) return wordsIn(timing?.code);
  const daily = ['Once daily', 'Twice daily', 'Three times daily', 'Four times daily'][rate.doses - 1];
  const single = { 48: 'Every other day', 168: 'Weekly', 720: 'Monthly' }[rate.hours] ?? `Every ${rate.hours} hours`;
  return (rate.hours === 24 ? daily : rate.doses === 1 ? single : undefined) ?? wordsIn(timing?.code);
}

function wholeDay(value: string, zone: string): string {
  const day = dayOf(value, zone);
  if (!day) throw new Unclear(`"${value.slice(0, 40)}" is no whole date.`);
  return day;
}

/** The last day of something that lasts this long, counting its first. */
function lastDayAfter(first: string, length: NonNullable<Quantity>): string {
  const { value = 0, comparator, code, unit } = length;
  const hours = hoursIn(code) ?? hoursIn(unit) ?? 0;
  const days = Math.ceil((value * hours) / 24);
  if (comparator || days < 1 || days > MOST_DAYS) throw new Unclear('How long it lasts cannot be read.');
  const isMonths = hours >= 720 && Number.isInteger(value);
  return addDays(isMonths ? addMonths(first, hours === 720 ? value : value * 12) : addDays(first, days), -1);
}

export interface Span {
  first: string;
  /** Undefined while it runs on daily with no end. */
  last?: string;
  /** The days from `first` to `last` that have a dose. */
  days: string[];
}

/** Every day from `first` on that has a dose, with the number of doses up to and including that day's. */
function* doseDays(first: string, timing: Timing, zone: string): Generator<[day: string, doses: number]> {
  const { dayOfWeek = [], timeOfDay = [], boundsPeriod } = timing?.repeat ?? {};
  const { doses, hours } = rateOf(timing) ?? DAILY;
  const start = boundsPeriod?.start;
  // With the time of the first dose, those of the first day that lay before it were not given.
  const missed = isInstant(start) ? timeOfDay.filter((at) => at.slice(0, 5) < wallClock(start, zone).time).length : 0;
  let given = -missed;
  for (let at = 0; at < MOST_DAYS; at++) {
    const day = addDays(first, at);
    if (dayOfWeek.length > 0 && !dayOfWeek.includes(WEEKDAYS[weekdayOf(day)] ?? '')) {
      if (at === 0) given = 0;
    } else if (hours <= 24) {
      given += (doses * 24) / hours;
      if (given > 0) yield [day, given];
    } else if (hours === 720 ? day === addMonths(first, Math.round(at / 30.44)) : at % (hours / 24) === 0) {
      yield [day, (given += doses)];
    }
  }
  throw new Unclear('It lasts over ten years.');
}

/** The days of one dosage instruction, which begins on `from` unless it names its own start. */
export function spanOf(timing: Timing, from: string | undefined, zone: string, supply?: Quantity): Span {
  const { event = [], repeat } = timing ?? {};
  const { boundsPeriod, boundsDuration, count, dayOfWeek = [] } = repeat ?? {};
  const events = [...new Set(event.map((each) => wholeDay(each, zone)))].toSorted();
  const first = boundsPeriod?.start ? wholeDay(boundsPeriod.start, zone) : (events[0] ?? from);
  if (!first) throw new Unclear('It has no whole start date.');
  const rate = rateOf(timing);
  // Beside a rule for repeating, a single event is where that begins.
  if (events.length > 1 || (events.length === 1 && !repeat && !rate)) {
    if (rate) throw new Unclear('It gives both dates and a rule for repeating.');
    return { first: events[0] ?? first, last: events.at(-1) ?? first, days: events };
  }

  const isRange = (most: number | undefined, least: number | undefined): boolean => (most ?? least) !== least;
  const rateVaries = isRange(repeat?.frequencyMax, repeat?.frequency) || isRange(repeat?.periodMax, repeat?.period);
  if (repeat?.boundsRange || isRange(repeat?.countMax, count) || (rateVaries && count !== undefined))
    throw new Unclear('Its length is given as a range.');
  if (count !== undefined && (count < 1 || (count > 1 && !rate)))
    throw new Unclear('It gives a number of doses, but not how often.');
  const skipsDays = (rate?.hours ?? 24) > 24;
  if (rate && skipsDays && (rate.doses > 1 || rate.hours % 24 !== 0 || rateVaries || dayOfWeek.length > 0))
    throw new Unclear('It is not given every day, and does not say on which.');

  const length = boundsDuration ?? (count === undefined ? supply : undefined);
  let bound = boundsPeriod?.end ? wholeDay(boundsPeriod.end, zone) : length && lastDayAfter(first, length);
  if (bound && bound < first) throw new Unclear('It ends before it starts.');
  if (!bound && count === undefined) {
    if (skipsDays || (dayOfWeek.length > 0 && dayOfWeek.length < 7))
      throw new Unclear('It is not given every day and has no end, so its days cannot be counted.');
    return { first, days: [] };
  }
  const start = boundsPeriod?.start ?? event[0];
  // Doses so many hours apart, from a known time, end at a known time.
  const isTimed = count && rate?.doses === 1 && rate.hours < 24 && isInstant(start) && dayOfWeek.length === 0;
  if (isTimed) {
    const lastDose = dateIn(Date.parse(start) + Math.min((count - 1) * rate.hours, MOST_DAYS * 24) * HOUR_MS, zone);
    bound = earlier(bound ?? lastDose, lastDose);
  }
  if (bound && daysBetween(first, bound) >= MOST_DAYS) throw new Unclear('It lasts over ten years.');
  const days = [];
  for (const [day, doses] of doseDays(first, timing, zone)) {
    if (bound && day > bound) break;
    days.push(day);
    if (day === bound || (!isTimed && doses >= (count ?? Infinity))) break;
  }
  if (days.length === 0) throw new Unclear('None of its days has a dose.');
  const isCounted = count !== undefined;
  return { first: days[0] ?? first, last: isCounted ? (days.at(-1) ?? first) : (bound ?? first), days };
}
