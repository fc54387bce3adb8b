import { periodOf, periodsBetween, type Period, type TimeScale, type WeekSystem } from './calendar';
import { groupBy } from './group-by';
import { compareText } from './store';

const MAX_EMPTY_PERIODS = 400;

export interface Timing {
  timeScale: TimeScale;
  weekSystem: WeekSystem;
}

/** By the first day of each period. Each day's period is worked out once, however many items it has. */
export function splitByPeriod<Item extends { date: string }>(
  items: readonly Item[],
  { timeScale, weekSystem }: Timing,
): Map<Period['start'], Item[]> {
  const days = new Set(items.map((item) => item.date));
  const starts = new Map([...days].map((day) => [day, periodOf(day, timeScale, weekSystem).start]));
  return groupBy(items, (item) => starts.get(item.date) ?? item.date);
}

/** From the first of these periods to the last, with the empty ones between. */
export function periodsSpanning(starts: Iterable<string>, { timeScale, weekSystem }: Timing): Period[] {
  const sorted = [...new Set(starts)].toSorted(compareText);
  const [first, last] = [sorted[0], sorted.at(-1)];
  const spanned = first && last ? periodsBetween(first, last, timeScale, weekSystem) : [];
  // One record from a clock set to 1970 must not bury the rest under thousands of empty periods.
  return spanned.length - sorted.length > MAX_EMPTY_PERIODS
    ? [
        ...new Map(
          sorted.map((start) => periodOf(start, timeScale, weekSystem)).map((period) => [period.start, period]),
        ).values(),
      ]
    : spanned;
}
