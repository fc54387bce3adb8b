import type { Code } from './define-list';
import type { List } from './list';
import type { Resistance } from './resistance';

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
