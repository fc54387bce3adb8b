import type { Code } from '../organization/codes/codes';
import type { Extra } from './suggestions';

type Part = 'contact' | 'droplet' | 'airborne' | 'barrier' | Extra;

const partsOf: Record<Code<'precautionTypes'>, Part[]> = {
  contact: ['contact'],
  droplet: ['droplet'],
  airborne: ['airborne'],
  'enhanced-barrier': ['barrier'],
  'droplet-contact': ['droplet', 'contact'],
  'airborne-contact': ['airborne', 'contact'],
  'airborne-droplet': ['airborne', 'droplet'],
  'airborne-droplet-contact': ['airborne', 'droplet', 'contact'],
  'contact-soap': ['contact', 'soap'],
  'droplet-n95': ['droplet', 'n95'],
  'droplet-contact-n95': ['droplet', 'contact', 'n95'],
};

export type SignStep =
  'hands' | 'soap' | 'gown' | 'mask' | 'eyes' | 'respirator' | 'door' | 'gownForCloseCare' | 'equipment';

/** What a door sign asks of whoever goes in, in order. */
export function signSteps(
  precautions: readonly (Code<'precautionTypes'> | null)[],
  extras: readonly Extra[],
): SignStep[] {
  const parts = [...precautions.flatMap((code) => (code ? partsOf[code] : [])), ...extras];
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
