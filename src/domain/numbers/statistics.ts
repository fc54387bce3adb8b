/** For 95%. */
const Z = 1.959964;

export interface Interval {
  lower: number;
  upper: number;
}

/** The Wilson score interval of a proportion, from 0 to 1. It stays sound for small samples, and at 0% and 100%. */
export function wilson(part: number, total: number): Interval {
  const [middle, spread] = [2 * part + Z ** 2, Z * Math.sqrt(Z ** 2 + 4 * part * (1 - part / total))];
  const divisor = 2 * (total + Z ** 2);
  return { lower: Math.max((middle - spread) / divisor, 0), upper: Math.min((middle + spread) / divisor, 1) };
}

const TAIL = 0.025;

/** The chance of `count` events or fewer, when `mean` are expected. */
function atMost(count: number, mean: number): number {
  let [logTerm, sum] = [-mean, 0];
  for (let events = 0; events <= count; events++) {
    if (events > 0) logTerm += Math.log(mean / events);
    sum += Math.exp(logTerm);
  }
  return sum;
}

/** The mean at which `count` events or fewer have this chance. */
function meanFor(count: number, chance: number): number {
  let [low, high] = [0, count + 5 * Math.sqrt(count) + 5];
  for (let step = 0; step < 45; step++) {
    const middle = (low + high) / 2;
    if (atMost(count, middle) > chance) low = middle;
    else high = middle;
  }
  return low;
}

const poissons = new Map<number, Interval>();

/** The exact Poisson interval of a count. */
export function poisson(count: number): Interval {
  const interval = poissons.get(count) ?? {
    lower: count === 0 ? 0 : meanFor(count - 1, 1 - TAIL),
    upper: meanFor(count, TAIL),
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
