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
