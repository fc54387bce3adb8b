// Not @stdlib's gamma quantile, which calls eval and is out by 0.16 for counts near 1,000 and above.
import jStat from 'jstat';
import type { Interval } from './wilson';

const TAIL = 0.025;
const poissons = new Map<number, Interval>();

/** The exact Poisson interval of a count. A table asks for the same few counts thousands of times. */
export function poisson(count: number): Interval {
  const interval = poissons.get(count) ?? {
    lower: count === 0 ? 0 : jStat.gamma.inv(TAIL, count, 1),
    upper: jStat.gamma.inv(1 - TAIL, count + 1, 1),
  };
  poissons.set(count, interval);
  return interval;
}

/** A u-chart's centre, and its limits at three standard errors for a period with some exposure. */
export function uLimits(periods: readonly { count: number; exposure: number }[]): {
  centre: number;
  limitsFor: (exposure: number) => Interval;
} {
  const total = (field: 'count' | 'exposure'): number => periods.reduce((sum, period) => sum + period[field], 0);
  const centre = total('count') / total('exposure');
  return {
    centre,
    limitsFor(exposure) {
      const spread = 3 * Math.sqrt(centre / exposure);
      return { lower: Math.max(centre - spread, 0), upper: centre + spread };
    },
  };
}
