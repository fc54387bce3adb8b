import { z } from 'zod';
import { percent } from '../numbers/percent';
import { wilson } from '../numbers/wilson';

/** The one definition of compliance, for hand hygiene and PPE, on screens, in exports and in the API. */

export const STATUSES = ['complete', 'incomplete', 'missed'] as const;
export type Status = (typeof STATUSES)[number];

/** Below this, an interval around 80% is about 30 points wide. */
export const SMALL_SAMPLE = 30;
/** What a screen says in place of a small sample's headline figure. */
export const TOO_FEW = 'Too few to judge';

/** A rub or wash that nobody timed counts as complete. */
export function timedStatus(seconds: number | null, minimum: number): Status {
  return seconds === null || seconds >= minimum ? 'complete' : 'incomplete';
}

const intervalSchema = z
  .object({ lower: z.number(), upper: z.number() })
  .nullable()
  .describe('Wilson, 95%, in percent');

export const tallySchema = z.object({
  complete: z.int(),
  incomplete: z.int(),
  missed: z.int(),
  total: z.int(),
  compliance: z.number().nullable().describe('(complete + incomplete) / total, in percent; null with no observations'),
  complianceInterval: intervalSchema,
  strictCompliance: z.number().nullable().describe('complete / total, in percent; null with no observations'),
  strictInterval: intervalSchema,
  smallSample: z.boolean().describe(`Fewer than ${SMALL_SAMPLE}`),
});

export type Tally = z.infer<typeof tallySchema>;
type PercentInterval = Tally['strictInterval'];

function percentInterval(part: number, total: number): PercentInterval {
  if (total === 0) return null;
  const { lower, upper } = wilson(part, total);
  return { lower: Math.round(lower * 1000) / 10, upper: Math.round(upper * 1000) / 10 };
}

export type Counts = Record<Status, number>;

export const noCounts = (): Counts => ({ complete: 0, incomplete: 0, missed: 0 });

export function countIn(counts: Counts, status: Status): void {
  if (status === 'complete') counts.complete++;
  else if (status === 'incomplete') counts.incomplete++;
  else counts.missed++;
}

export function tally(items: readonly { status: Status }[]): Tally {
  const counts = noCounts();
  for (const { status } of items) countIn(counts, status);
  return tallyOf(counts);
}

export function tallyOf(counts: Counts): Tally {
  const done = counts.complete + counts.incomplete;
  const total = done + counts.missed;
  return {
    ...counts,
    total,
    compliance: percent(done, total),
    complianceInterval: percentInterval(done, total),
    strictCompliance: percent(counts.complete, total),
    strictInterval: percentInterval(counts.complete, total),
    smallSample: total > 0 && total < SMALL_SAMPLE,
  };
}

export interface Share extends Pick<Tally, 'total' | 'smallSample'> {
  part: number;
  percent: number | null;
  interval: PercentInterval;
}

export function shareOf(counts: Tally, strict: boolean): Share {
  const { total, smallSample, complete, incomplete } = counts;
  const share = strict
    ? { part: complete, percent: counts.strictCompliance, interval: counts.strictInterval }
    : { part: complete + incomplete, percent: counts.compliance, interval: counts.complianceInterval };
  return { ...share, total, smallSample };
}

export const measureLabel = (strict: boolean): string => (strict ? 'Strict compliance' : 'Compliance');

export function describeInterval(interval: PercentInterval): string {
  return interval ? `${interval.lower.toFixed(1)}–${interval.upper.toFixed(1)}%` : '';
}
