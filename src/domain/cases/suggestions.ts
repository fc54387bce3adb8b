import type { StayFields } from '../census/stay';
import { daysBetween } from '../core/calendar';

/** With the day of admission as day 1, an onset from day 3 is the facility's. */
const DAYS_TO_ACQUIRE = 2;
/** A leave this long was probably a hospital stay, so the return counts as an admission. */
const LONG_LEAVE_NIGHTS = 2;

/** `stays` is the resident's chain, oldest first. */
export function suggestedOrigin(
  stays: readonly StayFields[],
  onsetDate: string,
): { origin: string; why: string } | undefined {
  const arrivals = stays.filter(({ kind, date }, at) => {
    const left = stays.slice(0, at).findLast((earlier) => earlier.kind === 'leave');
    return (
      kind === 'admit' ||
      kind === 'transfer' ||
      (kind === 'return' && daysBetween(left?.date ?? date, date) >= LONG_LEAVE_NIGHTS)
    );
  });
  const arrival = arrivals.findLast(({ date }) => date <= onsetDate) ?? arrivals[0];
  if (!arrival) return undefined;
  const days = daysBetween(arrival.date, onsetDate);
  const event = arrival.kind === 'return' ? 'their return from leave' : 'admission';
  if (days >= DAYS_TO_ACQUIRE)
    return { origin: 'HAI', why: `onset was ${arrival.dateAssumed ? 'at least ' : ''}${days} days after ${event}` };
  return arrival.dateAssumed
    ? undefined
    : { origin: 'Community Acquired', why: `onset was before the third day of ${event}` };
}

export interface PrecautionAdvice {
  /** Names in the default list. None means routine practices. */
  precautions: string[];
  advice: string;
}

type Rule = [match: RegExp, precautions: string[], advice: string];

/** By organism or infection type. Every one that matches is offered. */
const specific: Rule[] = [
  [/tubercul|measles/i, ['Airborne'], 'Airborne until public health clears it'],
  [/chickenpox|^Respiratory .*zoster/i, ['Airborne', 'Contact'], 'until every lesion has crusted'],
  [/^(?!Respiratory).*zoster/i, [], 'zoster that is disseminated or cannot be covered needs Airborne and Contact'],
  [/covid|sars-cov/i, ['Droplet and Contact'], 'with an N95 and eye protection, for as long as public health advises'],
  [
    /pertussis|meningococc|meningitidis/i,
    ['Droplet'],
    'until 5 days of antibiotics for pertussis, or 24 hours for meningococcus',
  ],
  [/difficile/i, ['Contact'], 'with soap and water, until 48 hours after diarrhea ends'],
  [/scabi|\blice\b/i, ['Contact'], 'until 24 hours after treatment starts'],
  [
    /MRSA|VRE|ESBL|CPE|auris|^ARO /,
    ['Contact'],
    'a resistant organism by local policy, where US homes usually use Enhanced Barrier',
  ],
];

/** Their advice gives way to a more specific one, and their precautions never do. */
const general: Rule[] = [
  [/^GI |noro|rotavirus/i, ['Contact'], 'until 48 hours without symptoms'],
  [
    /^Respiratory |influenza [AB]|RSV/i,
    ['Droplet and Contact'],
    'usually for 5 to 7 days from onset; US homes may use Droplet alone',
  ],
  [/^(Skin|SSI) /, [], 'unless drainage cannot be contained, and then Contact'],
  [/^A?UTI /, [], ''],
];

/** `names` are the infection type and any organisms, the person's standing ones included. */
export function suggestedPrecautions(site: string, names: readonly (string | null)[]): PrecautionAdvice | undefined {
  const matches = ([match]: Rule): boolean => match.test(`${site} ${names.join(' ')}`);
  const [named, broad] = [specific.filter(matches), general.filter(matches)];
  if (named.length + broad.length === 0) return undefined;
  const precautions = new Set([...named, ...broad].flatMap(([, each]) => each));
  if (precautions.has('Droplet and Contact')) for (const part of ['Droplet', 'Contact']) precautions.delete(part);
  return {
    precautions: [...precautions],
    advice: (named.length > 0 ? named : broad)
      .map(([, , advice]) => advice)
      .filter(Boolean)
      .join('; '),
  };
}
