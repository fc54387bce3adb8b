import { z } from 'zod';
import { compareText } from '../core/store';
import type { Immunization } from './immunization';

export const coverageState = z.enum(['done', 'declined', 'due']);

export const inDateOrder = (records: readonly Immunization[]): Immunization[] =>
  records.toSorted((a, b) => compareText(a.date, b.date) || compareText(a.id, b.id));

/** What one person's records of one immunization come to. A dose outweighs a refusal, whichever came first. */
export function standingOf(records: readonly Immunization[]): {
  state: z.infer<typeof coverageState>;
  doses: number;
  last: Immunization | undefined;
} {
  const inOrder = inDateOrder(records);
  const doses = inOrder.filter((each) => !each.declined);
  const last = doses.at(-1) ?? inOrder.at(-1);
  return { state: last ? (last.declined ? 'declined' : 'done') : 'due', doses: doses.length, last };
}
