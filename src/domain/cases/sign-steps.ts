import { partsIn, partsOf, withoutDeniedParts, type Part } from '../case-record/codes/precaution-words';
import { wordsOf } from '../core/labels';
import type { List } from '../lists/list';
import type { Extra } from './suggestions';

/** The name heads the sign, so the steps must not fall short of it, whatever the code. With no code, a denial is not trusted. */
function partsAsked(id: number, kinds: List<'precautionTypes'>): Part[] {
  const [code, words] = [kinds.codeOf(id), wordsOf(kinds.entryOf(id)?.displayText ?? '')];
  return code ? [...partsOf[code], ...partsIn(withoutDeniedParts(words))] : partsIn(words);
}

export type SignStep =
  'hands' | 'soap' | 'gown' | 'mask' | 'eyes' | 'respirator' | 'door' | 'gownForCloseCare' | 'equipment';

/** What a door sign asks of whoever goes in, in order. */
export function signSteps(
  precautionIds: readonly number[],
  kinds: List<'precautionTypes'>,
  extras: readonly Extra[],
): SignStep[] {
  const parts = [...precautionIds.flatMap((id) => partsAsked(id, kinds)), ...extras];
  const has = (...wanted: Part[]): boolean => wanted.some((part) => parts.includes(part));
  const asked: Record<SignStep, boolean> = {
    hands: true,
    soap: has('soap'),
    gown: has('contact'),
    mask: has('droplet') && !has('airborne', 'n95'),
    eyes: has('droplet'),
    respirator: has('airborne', 'n95'),
    door: has('airborne'),
    gownForCloseCare: has('barrier') && !has('contact'),
    equipment: has('contact', 'droplet'),
  };
  return (Object.keys(asked) as SignStep[]).filter((step) => asked[step]);
}
