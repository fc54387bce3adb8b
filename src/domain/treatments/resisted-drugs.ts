import { mayBePrimary, type LabFields } from '../labs/lab';
import { resistantCodes } from '../labs/strains';
import type { Code } from '../lists/define-list';
import type { Lists } from '../lists/list';
import { medications } from './medications';

type Drug = Code<'medications'>;

const inClasses = (...names: string[]): Drug[] =>
  Object.entries(medications.listed).flatMap(([code, facts]) => (names.includes(facts.class) ? (code as Drug) : []));

const BETA_LACTAMS = inClasses('Penicillins', 'Cephalosporins', 'Carbapenems');

/** What an organism resists by its very name, which a laboratory therefore need not test. */
const resistedByName: Partial<Record<Code<'organisms'>, Drug[]>> = {
  mrsa: BETA_LACTAMS,
  vre: ['vancomycin'],
  esbl: [...inClasses('Cephalosporins'), 'amoxicillin', 'ampicillin'],
  cpe: BETA_LACTAMS,
};

/** What the laboratory tested outweighs the name. */
export function resists(lab: LabFields, medicationId: number, lists: Lists<'medications' | 'organisms'>): boolean {
  const tested = lab.susceptibilities.find((each) => each.medicationId === medicationId);
  if (tested) return tested.result === 'R';
  return resistantCodes(lab, lists.organisms).some((code) =>
    lists.medications.is(medicationId, ...(resistedByName[code] ?? [])),
  );
}

/** The organisms in these results that resist the drug. */
export function resistantTo(
  medicationId: number | null,
  labs: readonly LabFields[],
  lists: Lists<'medications' | 'organisms' | 'labResults'>,
): string[] {
  const resistant = labs.filter(
    (lab) => medicationId !== null && mayBePrimary(lab, lists.labResults) && resists(lab, medicationId, lists),
  );
  return [...new Set(resistant.flatMap((lab) => lab.organism ?? []))];
}
