import { diseaseNames } from '../case-record/codes/disease-words';
import { partsIn, partsOf, withoutDeniedParts, type Part } from '../case-record/codes/precaution-words';
import { wordsOf } from '../core/labels';
import { organismWords } from '../labs/codes/organism-words';
import { codeWords } from '../lists/codes';
import type { List } from '../lists/list';
import { codesThatFit } from '../lists/patterns';
import type { Extra } from './suggestions';

/** The name heads the sign, so the steps must not fall short of it, whatever the code. With no code, a denial is not trusted. */
function partsAsked(id: number, kinds: List<'precautionTypes'>): Part[] {
  const [code, words] = [kinds.codeOf(id), wordsOf(kinds.entryOf(id)?.displayText ?? '')];
  return code ? [...partsOf[code], ...partsIn(withoutDeniedParts(words))] : partsIn(words);
}

export type SignStep =
  'hands' | 'soap' | 'gown' | 'mask' | 'eyes' | 'respirator' | 'door' | 'gownForCloseCare' | 'freshGown' | 'equipment';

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
    freshGown: has('barrier') && !has('contact'),
    equipment: has('contact', 'droplet'),
  };
  return (Object.keys(asked) as SignStep[]).filter((step) => asked[step]);
}

/** A home may have called a precaution "MRSA Contact", which a corridor must not read. */
function nameOnSign(id: number, kinds: List<'precautionTypes'>): string {
  const [code, name] = [kinds.codeOf(id), kinds.entryOf(id)?.displayText ?? ''];
  const words = wordsOf(name);
  if (codesThatFit(organismWords, words).length + codesThatFit(diseaseNames, words).length === 0) return name;
  return (code && codeWords(kinds.declared)[code]) ?? 'Additional';
}

/** Such as "Droplet and Contact". Contact asks for more than Enhanced Barrier, and so takes its place. */
export function signHeading(precautionIds: readonly number[], kinds: List<'precautionTypes'>): string {
  const hasContact = (id: number): boolean => partsAsked(id, kinds).includes('contact');
  const isReplaced = (id: number): boolean =>
    kinds.is(id, 'enhanced-barrier') && !hasContact(id) && precautionIds.some(hasContact);
  const names = precautionIds.flatMap((id) => (isReplaced(id) ? [] : nameOnSign(id, kinds).split(' and ')));
  return [...new Set(names)].join(' and ');
}
