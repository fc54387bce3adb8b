import { z } from 'zod';
import { Problem, type ProblemDetails } from '../core/problem';

export const bothValuesSchema = z.object({ label: z.string(), mine: z.string(), theirs: z.string() });
export type BothValues = z.infer<typeof bothValuesSchema>;

/** A colleague's change reached this device while a form was open. After `keepMine`, saving again replaces it. */
export class Clash extends Problem {
  constructor(
    details: ProblemDetails,
    readonly both: BothValues[],
    readonly keepMine: () => void,
  ) {
    super('conflict', details);
  }
}
