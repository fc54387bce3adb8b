import { addDays, daysBetween, TIME_SCALES, type TimeScale } from '../../time/calendar';
import type { ChartDescription } from '../chart-terms/description';

type Span = Pick<ChartDescription, 'from' | 'to' | 'timeScale'>;

/** Past this many days, the next scale reads better. */
const ROOMY_DAYS: Record<TimeScale, number> = { day: 62, week: 200, month: 1200, quarter: 3700, year: Infinity };

/** The dates that were zoomed in from, or else three times as many around these, up to today. */
export function zoomedOut(current: Span, earlier: readonly Span[], today: string): Span {
  const wider = earlier.findLast(
    ({ from, to }) => from <= current.from && to >= current.to && (from < current.from || to > current.to),
  );
  if (wider) return { from: wider.from, to: wider.to, timeScale: wider.timeScale };
  const days = daysBetween(current.from, current.to) + 1;
  const later = addDays(current.to, days);
  const to = later > today ? today : later;
  const coarser = TIME_SCALES.slice(TIME_SCALES.indexOf(current.timeScale));
  const timeScale = coarser.find((scale) => 3 * days <= ROOMY_DAYS[scale]) ?? 'year';
  return { from: addDays(to, 1 - 3 * days), to, timeScale };
}
