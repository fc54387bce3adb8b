import { vaccineFacts } from '../organization/codes/immunizations';
import type { Lists } from '../organization/lists/list';

/** False only when the two are known to be for different diseases. */
export function fitsType(
  vaccine: string | null,
  type: string | null,
  { vaccines, immunizationTypes }: Lists<'vaccines' | 'immunizationTypes'>,
): boolean {
  const [code, disease] = [vaccines.codeOf(vaccine), immunizationTypes.codeOf(type)];
  return !code || !disease || (vaccineFacts[code].disease ?? disease) === disease;
}
