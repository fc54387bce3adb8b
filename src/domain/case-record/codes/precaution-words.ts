import type { Code } from '../../lists/define-list';

const partWords = {
  contact: /contact/,
  droplet: /droplet/,
  airborne: /airborne/,
  barrier: /enhanced barriers?|\bebp\b/,
  n95: /n ?95/,
  soap: /soap/,
};

export type Part = keyof typeof partWords;

export const partsOf: Record<Code<'precautionTypes'>, Part[]> = {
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

/** Enhanced Barrier is gown and gloves for "high-contact care", which is not Contact isolation. */
const NOT_CONTACT = /high contact|contact tracing/g;
const CARE_UNDER_BARRIER = /(close|direct) contact|contact with/g;

export function partsIn(name: string): Part[] {
  const plain = name.replace(NOT_CONTACT, '');
  const words = partWords.barrier.test(plain) ? plain.replace(CARE_UNDER_BARRIER, '') : plain;
  return (Object.keys(partWords) as Part[]).filter((part) => partWords[part].test(words));
}

/** "No visitors" and "negative pressure" deny no part of a precaution. */
function denialOf(subject: string): RegExp {
  const before = `\\b(no|not|non|without|except|instead of|other than)( an?| on| in| room)? (${subject})( or (${subject}))*`;
  return new RegExp(`${before}|(${subject})( is)? not (required|needed)`, 'g');
}

const DENIED_PART = denialOf(
  Object.values(partWords)
    .map(({ source }) => source)
    .join('|'),
);
const DENIED_ISOLATION = denialOf('isolation');

export const withoutDeniedParts = (words: string): string => words.replace(DENIED_PART, '');

/** The code that has just the parts that are named. */
export function precautionIn(words: string): Code<'precautionTypes'> | undefined {
  const affirmed = withoutDeniedParts(words);
  const named = partsIn(affirmed);
  if (affirmed !== words && named.join() !== 'barrier') return undefined;
  const parts = named.filter(
    (part) => !(part === 'barrier' && named.includes('contact')) && !(part === 'n95' && named.includes('airborne')),
  );
  if (parts.includes('barrier') && /(?<!barrier )isolat/.test(words.replace(DENIED_ISOLATION, ''))) return undefined;
  return (Object.keys(partsOf) as Code<'precautionTypes'>[]).find(
    (code) => partsOf[code].length === parts.length && partsOf[code].every((part) => parts.includes(part)),
  );
}
