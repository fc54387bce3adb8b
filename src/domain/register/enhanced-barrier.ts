import { partsOf, type Part } from '../case-record/codes/precaution-words';
import type { Code } from '../lists/define-list';
import type { List } from '../lists/list';
import { codesOfStrain } from '../lists/strain-codes';
import type { Flag, FlagKind } from '../people/flags';
import type { Settings } from '../settings/settings';

export const INDICATED = 'Enhanced Barrier indicated, not in place';

/** CMS memo QSO-24-08-NH, with the organisms that CDC targets. */
const RULE: { kinds: FlagKind[]; organisms: Code<'organisms'>[]; metBy: Part[] } = {
  kinds: ['catheter', 'suprapubic', 'centralLine', 'feedingTube', 'tracheostomy', 'wound'],
  // A carbapenemase earns `cpe` in any species, so that takes in Pseudomonas and Acinetobacter.
  organisms: ['cpe', 'candida-auris', 'pan-resistant'],
  // Contact asks for a gown and gloves at every entry, which covers all that Enhanced Barrier does.
  metBy: ['barrier', 'contact'],
};

type Choices = Pick<Settings, 'barrierOrganisms'>;

export function callsForBarrier(
  flag: Pick<Flag, 'kind' | 'organism' | 'resistance'>,
  { barrierOrganisms }: Choices,
  organisms: List<'organisms'>,
): boolean {
  if (flag.kind !== 'organism') return RULE.kinds.includes(flag.kind);
  const wanted: string[] = [...RULE.organisms, ...barrierOrganisms];
  return barrierOrganisms.includes('any') || codesOfStrain(flag, organisms).some((code) => wanted.includes(code));
}

/** None for a home's own precaution that counts as nothing. */
export function partsOfType(precautionId: number, types: List<'precautionTypes'>): Part[] {
  const code = types.codeOf(precautionId);
  return code ? partsOf[code] : [];
}

export const meetsBarrier = (parts: readonly Part[]): boolean => parts.some((part) => RULE.metBy.includes(part));
