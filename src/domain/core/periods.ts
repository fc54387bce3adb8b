import { periodOf, periodsBetween, type Period, type TimeScale, type WeekSystem } from './calendar';
import { groupBy } from './group-by';
import { compareText } from './store';

const MAX_EMPTY_PERIODS = 400;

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
