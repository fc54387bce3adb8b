const BASELINE_PERIODS = 7;
/** One-sided, at 5%. */
const Z = 1.644854;

/** How many periods each method leaves between its baseline and the period that it judges. */
const EARS_GAPS = { C1: 0, C2: 2 } as const;
export type EarsMethod = keyof typeof EARS_GAPS;

export function periodsNeeded(method: EarsMethod): number {
  return BASELINE_PERIODS + EARS_GAPS[method];
}

/** The count above which a period is unusual, from the counts of the periods before it, oldest first. */
export function earsBound(earlier: readonly number[], method: EarsMethod): { mean: number; bound: number } {
  const baseline = earlier.slice(-periodsNeeded(method)).slice(0, BASELINE_PERIODS);
  const mean = baseline.reduce((sum, count) => sum + count, 0) / baseline.length;
  const variance = baseline.reduce((sum, count) => sum + (count - mean) ** 2, 0) / (baseline.length - 1);
  return { mean, bound: mean + Z * Math.sqrt(variance) };
}
