import {
  addDays,
  addMonths,
  dateIn,
  firstOfMonth,
  formatDate,
  isCalendarDate,
  nextPeriod,
  periodOf,
  type TimeScale,
  type WeekSystem,
} from './calendar';

/** Both ends are included. */
export interface DateRange {
  from: string;
  to: string;
}

type Shortcut = (today: string, weeks: WeekSystem) => DateRange;

const lastDays =
  (days: number): Shortcut =>
  (today) => ({ from: addDays(today, 1 - days), to: today });

const current =
  (scale: TimeScale): Shortcut =>
  (today, weeks) => {
    const period = periodOf(today, scale, weeks);
    return { from: period.start, to: addDays(nextPeriod(period, scale, weeks).start, -1) };
  };

const previous =
  (scale: TimeScale): Shortcut =>
  (today, weeks) =>
    current(scale)(addDays(periodOf(today, scale, weeks).start, -1), weeks);

const fullMonths =
  (months: number): Shortcut =>
  (today) => {
    const first = firstOfMonth(today);
    return { from: addMonths(first, -months), to: addDays(first, -1) };
  };

export const dateShortcuts = {
  'Last 7 Days': lastDays(7),
  'Last 30 Days': lastDays(30),
  'Last 90 Days': lastDays(90),
  'Last 3 Months': (today) => ({ from: addMonths(today, -3), to: today }),
  'Last week': previous('week'),
  'Last month': previous('month'),
  'Last quarter': previous('quarter'),
  'Last year': previous('year'),
  'Last 3 full months': fullMonths(3),
  'Last 12 full months': fullMonths(12),
  'Current week': current('week'),
  'Current month': current('month'),
  'Current quarter': current('quarter'),
  'Current year': current('year'),
} satisfies Record<string, Shortcut>;

export type DateShortcut = keyof typeof dateShortcuts;

/** An end of a filter's range: a calendar date, an instant, or open. */
export type Bound = string | number | undefined;

export function boundAsDate(bound: Bound, timeZone: string): string | undefined {
  return bound === undefined ? undefined : dateIn(bound, timeZone);
}

/** A date bound takes the whole of that day where the event happened; an instant bound is exact. */
export function isBetween(event: { instant: number; date: string }, from: Bound, to: Bound): boolean {
  const notBefore =
    from === undefined || (isCalendarDate(from) ? event.date >= from : event.instant >= new Date(from).getTime());
  const notAfter =
    to === undefined || (isCalendarDate(to) ? event.date <= to : event.instant <= new Date(to).getTime());
  return notBefore && notAfter;
}

/** With either end given, no date at all is outside. */
export function isBetweenDates(date: string | null, from: string | undefined, to: string | undefined): boolean {
  return date === null ? !from && !to : date >= (from ?? date) && date <= (to ?? date);
}

export function describeRange(from: Bound, to: Bound, dateFormat: string, timeZone = 'UTC'): string {
  const [first, last] = [from, to].map(
    (bound) => bound !== undefined && formatDate(dateIn(bound, timeZone), dateFormat),
  );
  if (first && last) return `${first} to ${last}`;
  return (first && `From ${first}`) || (last && `Until ${last}`) || 'All dates';
}

/** An instant falls on different days in different facilities, so an index of dates is read a day wide of it. */
export function daysCovering(from: Bound, to: Bound): { from: string | undefined; to: string | undefined } {
  const wide = (bound: Bound, slack: number): string | undefined =>
    bound === undefined || isCalendarDate(bound) ? bound : addDays(dateIn(bound, 'UTC'), slack);
  return { from: wide(from, -1), to: wide(to, 1) };
}
