import { z } from 'zod';
import { showCount } from '../text/count';

export const colonyUnitLabels = { 'cfu/mL': 'per mL', 'cfu/L': 'per litre', '10^6 cfu/L': '× 10⁶ per litre' } as const;
export const comparatorLabels = { '>': 'Over', '>=': 'At least', '<': 'Under', '<=': 'At most' } as const;

export const MOST_COLONIES = 1e15;
const colonies = z.number().min(0, 'Use a count of 0 or more').max(MOST_COLONIES);

export const countFields = z.object({
  colonyCount: colonies.nullable().describe('Of a range, its lower end'),
  colonyComparator: z.enum(['>', '>=', '<', '<=']).nullish(),
  colonyCountTo: colonies.nullish().describe('The upper end of a range'),
  colonyUnit: z.enum(['cfu/mL', 'cfu/L', '10^6 cfu/L']),
});

export type ColonyCount = z.infer<typeof countFields>;

export const NO_COUNT = { colonyCount: null, colonyComparator: null, colonyCountTo: null } as const;

export function countErrors({
  colonyCount,
  colonyComparator,
  colonyCountTo,
}: Partial<ColonyCount>): Record<string, string | false> {
  if (typeof colonyCountTo !== 'number' || typeof colonyCount !== 'number') return {};
  return {
    colonyCountTo:
      (colonyCountTo <= colonyCount && 'A range must end above its start') ||
      (Boolean(colonyComparator) && 'A count is either a range, or over or under a number'),
  };
}

const PER_ML = { 'cfu/mL': 1, 'cfu/L': 1000, '10^6 cfu/L': 0.001 };

/** The fewest and the most colonies per mL that a count allows. */
export function boundsPerMl(count: ColonyCount): { least: number; most: number } | null {
  const { colonyCount, colonyComparator, colonyCountTo, colonyUnit } = count;
  if (colonyCount === null) return null;
  const perMl = (number: number): number => Math.round((number / PER_ML[colonyUnit]) * 1000) / 1000;
  const stated = perMl(colonyCount);
  if (colonyComparator === '<') return { least: 0, most: Math.max(0, stated - 0.001) };
  if (colonyComparator === '<=') return { least: 0, most: stated };
  return { least: stated, most: colonyComparator ? Infinity : perMl(colonyCountTo ?? colonyCount) };
}

/** Such as ">100,000" or "10,000–50,000". */
export function countInFigures({ colonyCount, colonyComparator, colonyCountTo }: ColonyCount): string | null {
  if (colonyCount === null) return null;
  const sign = { '>': '>', '>=': '≥', '<': '<', '<=': '≤', '': '' }[colonyComparator ?? ''];
  return `${sign}${showCount(colonyCount)}${typeof colonyCountTo === 'number' ? `–${showCount(colonyCountTo)}` : ''}`;
}

export function describeCount(count: ColonyCount): string | null {
  const figures = countInFigures(count);
  return figures && `${figures} ${colonyUnitLabels[count.colonyUnit]}`;
}
