import type { Code } from '../lists/define-list';
import type { List } from '../lists/list';
import type { Resistance } from '../lists/resistance';

/** What a lab result and a carrier's flag both say of an organism. */
export interface Strain {
  organism: string | null;
  resistance?: readonly Resistance[] | null | undefined;
}

type Organism = Code<'organisms'>;

/** The name that a resistance gives an organism. `of` narrows it to one species. */
const resistantNames: { resistance: Resistance; name: Organism; of?: Organism }[] = [
  { resistance: 'methicillin', name: 'mrsa', of: 'staphylococcus-aureus' },
  { resistance: 'vancomycin', name: 'vre', of: 'enterococcus' },
  { resistance: 'esbl', name: 'esbl' },
  { resistance: 'carbapenemase', name: 'cpe' },
];

/** Its own code, and those that its resistance earns it: Klebsiella with a carbapenemase is also `cpe`. */
export function codesOfStrain({ organism, resistance }: Strain, organisms: List<'organisms'>): Organism[] {
  const code = organisms.codeOf(organism);
  const earned = resistantNames.filter((each) => resistance?.includes(each.resistance) && (each.of ?? code) === code);
  return [...new Set([...(code ? [code] : []), ...earned.map(({ name }) => name)])];
}

const RESISTANT: Organism[] = ['mrsa', 'vre', 'esbl', 'cpe', 'candida-auris'];

/** The resistant organisms that it counts as. */
export function resistantCodes(strain: Strain, organisms: List<'organisms'>): Organism[] {
  return codesOfStrain(strain, organisms).filter((code) => RESISTANT.includes(code));
}

/** Whether someone who is known to carry `known` carries nothing new with `found`. */
export function accountsFor(known: Strain, found: Strain, organisms: List<'organisms'>): boolean {
  const [had, has] = [resistantCodes(known, organisms), resistantCodes(found, organisms)];
  if (has.length > 0) return has.every((code) => had.includes(code));
  return (
    organisms.identityOf(known.organism) === organisms.identityOf(found.organism) &&
    (found.resistance ?? []).every((each) => known.resistance?.includes(each))
  );
}
