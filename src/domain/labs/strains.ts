import type { Code } from '../lists/define-list';
import type { List } from '../lists/list';
import { codesOfStrain, type Strain } from '../lists/strain-codes';

type Organism = Code<'organisms'>;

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
