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

/** For wording alone: no rule reads these. */
const saidByName: Partial<Record<Resistance, RegExp>> = {
  esbl: /ESBL/,
  carbapenemase: /carbapenemase/i,
  methicillin: /MRSA/,
  vancomycin: /VRE/,
};

/** True for what a laboratory found, and false for what it ruled out. */
export type ResistanceTests = Partial<Record<Resistance, boolean>>;

export function resistanceAfter(tests: ResistanceTests, known?: readonly Resistance[] | null): Resistance[] {
  return RESISTANCES.filter((each) => tests[each] ?? known?.includes(each));
}

/** Such as "Escherichia coli (ESBL)". What the name says already is not said again. */
export function strainName(organism: string, resistance: readonly Resistance[] | null | undefined): string {
  const more = describeResistance(resistance?.filter((each) => !saidByName[each]?.test(organism)));
  return more ? `${organism} (${more})` : organism;
}

export function describeResistance(resistance: readonly Resistance[] | null | undefined): string | null {
  return resistance?.map((each) => resistanceLabels[each]).join(', ') || null;
}
