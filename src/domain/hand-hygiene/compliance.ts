import { z } from 'zod';
import { percent } from '../core/percent';
import type { Observation } from './observation';

/** The one definition of hand hygiene compliance, for screens, exports and the API. */

export const STATUSES = ['complete', 'incomplete', 'missed'] as const;
export type Status = (typeof STATUSES)[number];

export const statusLabels: Record<Status, string> = {
  complete: 'Complete',
  incomplete: 'Incomplete',
  missed: 'Missed',
};

/** A rub or wash that nobody timed counts as complete. */
export function statusOf({ outcome, minimumSeconds }: Pick<Observation, 'outcome' | 'minimumSeconds'>): Status {
  if (outcome.outcome === 'Missed') return 'missed';
  return outcome.seconds === null || outcome.seconds >= minimumSeconds ? 'complete' : 'incomplete';
}

export const tallySchema = z.object({
  complete: z.int(),
  incomplete: z.int(),
  missed: z.int(),
  total: z.int(),
  compliance: z.number().nullable().describe('(complete + incomplete) / total, in percent; null with no observations'),
  strictCompliance: z.number().nullable().describe('complete / total, in percent; null with no observations'),
});

export type Tally = z.infer<typeof tallySchema>;

export function tally(observations: readonly Observation[]): Tally {
  const counts = { complete: 0, incomplete: 0, missed: 0 };
  for (const observation of observations) counts[statusOf(observation)] += 1;
  const total = observations.length;
  return {
    ...counts,
    total,
    compliance: percent(counts.complete + counts.incomplete, total),
    strictCompliance: percent(counts.complete, total),
  };
}
