import { groupBy } from '../core/group-by';
import { Problem } from '../core/problem';
import { compareText } from '../core/store';
import { showCount } from '../text/count';
import { daysBetween, periodOf, periodsBetween, type Period, type TimeScale, type WeekSystem } from './calendar';

/** Over 27 years by day. */
export const MOST_PERIODS = 10_000;
const usualDays: Record<TimeScale, number> = { day: 1, week: 7, month: 30, quarter: 91, year: 365 };

export interface Timing {
  timeScale: TimeScale;
  weekSystem: WeekSystem;
}

/** Gives the first day of a day's period, and works each out once, however many items it has. */
export function periodStarts({ timeScale, weekSystem }: Timing): (day: string) => Period['start'] {
  const starts = new Map<string, string>();
  return (day) => {
    let start = starts.get(day);
    if (start === undefined) starts.set(day, (start = periodOf(day, timeScale, weekSystem).start));
    return start;
  };
}

export function splitByPeriod<Item extends { date: string }>(
  items: readonly Item[],
  timing: Timing,
): Map<Period['start'], Item[]> {
  const startOf = periodStarts(timing);
  return groupBy(items, (item) => startOf(item.date));
}

/** From the first of these periods to the last, with every empty one between. */
export function periodsSpanning(starts: Iterable<string>, { timeScale, weekSystem }: Timing): Period[] {
  const sorted = [...new Set(starts)].toSorted(compareText);
  const [first, last] = [sorted[0], sorted.at(-1)];
  if (!first || !last) return [];
  if (daysBetween(first, last) / usualDays[timeScale] >= MOST_PERIODS) {
    const detail = `${first} to ${last} is over ${showCount(MOST_PERIODS)} ${timeScale}s. Choose fewer dates, or a longer time scale.`;
    throw new Problem('invalid', { detail, errors: { timeScale: detail } });
  }
  return periodsBetween(first, last, timeScale, weekSystem);
}
