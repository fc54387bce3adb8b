import { z } from 'zod';

export const resistanceLabels = {
  esbl: 'ESBL',
  carbapenemase: 'Carbapenemase',
  carbapenem: 'Carbapenem-resistant',
  methicillin: 'Methicillin-resistant',
  vancomycin: 'Vancomycin-resistant',
  multidrug: 'Multidrug-resistant',
} as const;

export type Resistance = keyof typeof resistanceLabels;
export const RESISTANCES = Object.keys(resistanceLabels) as [Resistance, ...Resistance[]];
export const resistanceSchema = z.enum(RESISTANCES);

/** True for what a laboratory found, and false for what it ruled out. */
export type ResistanceTests = Partial<Record<Resistance, boolean>>;

export function resistanceAfter(tests: ResistanceTests, known?: readonly Resistance[] | null): Resistance[] {
  return RESISTANCES.filter((each) => tests[each] ?? known?.includes(each));
}

export function describeResistance(resistance: readonly Resistance[] | null | undefined): string | null {
  return resistance?.map((each) => resistanceLabels[each]).join(', ') || null;
}
