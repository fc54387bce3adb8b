import type { z } from 'zod';
import type { Query } from '../../domain/core/query';
import type { Right } from '../../domain/core/rights';

/** How many things wait on a screen. It asks what that screen asks, so that the two agree. */
export interface Waiting<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodType = z.ZodType> {
  query: Query<Input, Output>;
  input(place: { facilityIds: number[]; unitIds: number[] }): z.input<Input>;
  count(answer: z.output<Output>): number;
  words: [one: string, many?: string];
  /** For work that only some of the screen's readers can do. */
  right?: Right;
  isUrgent?(answer: z.output<Output>): boolean;
}

export function defineWaiting<Input extends z.ZodObject, Output extends z.ZodType>(
  waiting: Waiting<Input, Output>,
): Waiting {
  return waiting as unknown as Waiting;
}
