import dayjs from 'dayjs';
import { DAY_MS } from './instants';
import { wallClock } from './wall-time';

// Calendar dates are `YYYY-MM-DD` with no zone. Arithmetic runs in UTC, where every day has 24 hours.

export const TIME_SCALES = ['day', 'week', 'month', 'quarter', 'year'] as const;
export type TimeScale = (typeof TIME_SCALES)[number];

export const timeScaleLabels: Record<TimeScale, string> = {
  day: 'Day',
  week: 'Week',
  month: 'Month',
  quarter: 'Quarter',
  year: 'Year',
};

/** ISO weeks start on Monday, and the MMWR weeks of public health on Sunday. */
export const WEEK_SYSTEMS = ['ISO', 'MMWR'] as const;
export type WeekSystem = (typeof WEEK_SYSTEMS)[number];

export interface Period {
  /** Its first day, which is also how periods sort. */
  start: string;
  label: string;
  /** For a week, the week's own year, which near New Year differs from the date's. */
  year: number;
  /** Its number within that year. */
  number: number;
}

export function isCalendarDate(value: string | number): value is string {
  return typeof value === 'string' && value.length === 10;
}

/** The day on which an instant falls in a zone. A calendar date is that day everywhere. */
export function dateIn(value: string | number, timeZone: string): string;
export function dateIn<None extends null | undefined>(value: string | number | None, timeZone: string): string | None;
export function dateIn(value: string | number | null | undefined, timeZone: string): string | null | undefined {
  return value === null || value === undefined || isCalendarDate(value) ? value : wallClock(value, timeZone).date;
}

/** Whole years, as an age is given. */
export function yearsBetween(from: string, to: string): number {
  return yearOf(to) - yearOf(from) - Number(to.slice(5) < from.slice(5));
}

export const earlier = (a: string, b: string): string => (a < b ? a : b);
export const later = (a: string, b: string): string => (a > b ? a : b);

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** A day that the month lacks becomes its last. */
export function addMonths(date: string, months: number): string {
  return dayjs(`${date}T12:00`).add(months, 'month').format('YYYY-MM-DD');
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export const yearOf = (date: string): number => Number(date.slice(0, 4));
export const firstOfMonth = (date: string): string => `${date.slice(0, 7)}-01`;

/** From 0 for Sunday. */
export const weekdayOf = (date: string): number => new Date(date).getUTCDay();

function dayOfYear(date: string): number {
  return daysBetween(`${date.slice(0, 4)}-01-01`, date) + 1;
}

export function periodOf(date: string, scale: TimeScale, weeks: WeekSystem): Period {
  const year = yearOf(date);
  const month = Number(date.slice(5, 7));
  switch (scale) {
    case 'day':
      return { start: date, label: date, year, number: dayOfYear(date) };
    case 'week': {
      const start = addDays(date, -((weekdayOf(date) + (weeks === 'ISO' ? 6 : 0)) % 7));
      // A week belongs to the year that holds its fourth day.
      const middle = addDays(start, 3);
      const number = Math.ceil(dayOfYear(middle) / 7);
      return { start, label: `W${number}-${middle.slice(0, 4)}`, year: yearOf(middle), number };
    }
    case 'month':
      return { start: firstOfMonth(date), label: date.slice(0, 7), year, number: month };
    case 'quarter': {
      const number = Math.ceil(month / 3);
      const start = `${year}-${String(number * 3 - 2).padStart(2, '0')}-01`;
      return { start, label: `Q${number}-${year}`, year, number };
    }
    case 'year':
      return { start: `${year}-01-01`, label: String(year), year, number: year };
  }
}

export const longestDays: Record<TimeScale, number> = { day: 1, week: 7, month: 31, quarter: 92, year: 366 };

export function nextPeriod(period: Period, scale: TimeScale, weeks: WeekSystem): Period {
  return periodOf(addDays(period.start, longestDays[scale]), scale, weeks);
}

/** Every period that the range touches, so that a chart shows the empty ones too. */
export function periodsBetween(from: string, to: string, scale: TimeScale, weeks: WeekSystem): Period[] {
  const periods: Period[] = [];
  for (let period = periodOf(from, scale, weeks); period.start <= to; period = nextPeriod(period, scale, weeks)) {
    periods.push(period);
  }
  return periods;
}

export function formatDate(date: string, format: string): string {
  // Noon exists in every zone on every day; midnight does not.
  return dayjs(`${date}T12:00`).format(format);
}

export function formatInstant(instant: string | number, timeZone: string, dateFormat: string): string {
  const { date, time } = wallClock(instant, timeZone);
  return `${formatDate(date, dateFormat)} ${time}`;
}

/** The message for a date of care so far back that its year must be mistyped. */
export function tooLongAgo(date: string, today: string, imported = false): string | false {
  return !imported && yearOf(today) - yearOf(date) > 25 && 'Check the year: this is over 25 years ago';
}
