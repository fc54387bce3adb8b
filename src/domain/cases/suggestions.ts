import { diseaseNames } from '../case-record/codes/disease-words';
import type { StayFields } from '../census/stay';
import { wordsOf } from '../core/labels';
import { organismWords } from '../labs/codes/organism-words';
import { organismFacts } from '../labs/codes/organisms';
import { codesOfStrain, type Strain } from '../lists/strain-codes';
import type { Code } from '../lists/define-list';
import type { List, Lists } from '../lists/list';
import { codesThatFit, DENIAL } from '../lists/patterns';
import type { Resistance } from '../lists/resistance';
import { daysBetween } from '../time/calendar';
import { familyOf, type PassingIllness } from './course';

/** With the day of admission as day 1, an onset from day 3 is the facility's. */
const DAYS_TO_ACQUIRE = 2;
/** A leave this long was probably a hospital stay, so the return counts as an admission. */
const LONG_LEAVE_NIGHTS = 2;

/** `stays` is the resident's chain, oldest first. */
export function suggestedOrigin(
  stays: readonly StayFields[],
  onsetDate: string,
): { origin: Code<'caseOrigins'>; why: string } | undefined {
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
    return {
      origin: 'facility',
      why: `onset was ${arrival.dateAssumed ? 'at least ' : ''}${days} days after ${event}`,
    };
  return arrival.dateAssumed ? undefined : { origin: 'community', why: `onset was before the third day of ${event}` };
}

type Precaution = Code<'precautionTypes'>;
type Cause = Code<'sites' | 'infectionTypes' | 'organisms'>;

/** What a door sign can ask for besides the precaution. */
export type Extra = 'n95' | 'soap';

export interface PrecautionAdvice {
  /** None means routine practices. */
  precautions: Precaution[];
  advice: string;
  extras: Extra[];
}

type Rule = [causes: Cause[], precautions: Precaution[], advice: string, extra?: Extra];

const resistant = Object.entries(organismFacts).flatMap(([code, { resistance }]) =>
  resistance ? (code as Cause) : [],
);

const carriage: Rule = [
  ['aro', ...resistant],
  ['contact'],
  'a resistant organism by local policy, where US homes usually use Enhanced Barrier',
];

/** Every one that applies is offered. */
const specific: Rule[] = [
  [['tuberculosis', 'measles'], ['airborne'], 'Airborne until public health clears it'],
  [['chickenpox'], ['airborne', 'contact'], 'until every lesion has crusted'],
  [['herpes-zoster'], [], 'zoster that is disseminated or cannot be covered needs Airborne and Contact'],
  [
    ['covid-19', 'sars-cov-2'],
    ['droplet-contact'],
    'with an N95 and eye protection, for as long as public health advises',
    'n95',
  ],
  [
    ['pertussis', 'meningococcus'],
    ['droplet'],
    'until 5 days of antibiotics for pertussis, or 24 hours for meningococcus',
  ],
  [['c-difficile'], ['contact'], 'with soap and water, until 48 hours after diarrhea ends', 'soap'],
  [['scabies', 'lice'], ['contact'], 'until 24 hours after treatment starts'],
  carriage,
];

/** Their advice gives way to a more specific one, and their precautions never do. */
const general: Rule[] = [
  [['gi', 'norovirus', 'rotavirus'], ['contact'], 'until 48 hours without symptoms'],
  [
    ['respiratory', 'influenza', 'influenza-a', 'influenza-b', 'rsv'],
    ['droplet-contact'],
    'usually for 5 to 7 days from onset; US homes may use Droplet alone',
  ],
  [['skin', 'ssi'], [], 'unless drainage cannot be contained, and then Contact'],
  [['uti', 'auti'], [], ''],
];

export interface Suspected {
  site: string | number | null;
  infectionType: string | null;
  /** Names, results or flags, the person's standing ones included. */
  organisms: readonly (Strain | string | null)[];
}

/** What a name such as "Rule out C. difficile" may be is read too, since this is advice that a person accepts, and no count. */
function causesIn(list: List<'sites' | 'infectionTypes' | 'organisms'>, reference: string | number | null): Cause[] {
  const code = list.codeOf(reference);
  if (code) return [code];
  const words = wordsOf(list.entryOf(reference)?.displayText ?? String(reference ?? ''));
  if (DENIAL.test(words)) return [];
  return list.declared.name === 'organisms' ? codesThatFit(organismWords, words) : codesThatFit(diseaseNames, words);
}

function causesOfStrain(strain: Strain, organisms: List<'organisms'>): Cause[] {
  const causes = [...causesIn(organisms, strain.organism), ...codesOfStrain(strain, organisms)];
  // Most staphylococci of the skin resist methicillin, which calls for precautions only in S. aureus.
  const matters = (each: Resistance): boolean => each !== 'methicillin' || causes.includes('staphylococcus-aureus');
  return strain.resistance?.some(matters) ? [...causes, 'aro'] : causes;
}

function causesOf({ site, infectionType, organisms }: Suspected, lists: SuggestionLists): Cause[] {
  const entry = lists.sites.entryOf(site);
  const causes = [
    ...causesIn(lists.sites, site),
    ...causesIn(lists.infectionTypes.ofSite(entry?.id ?? null), infectionType),
    ...organisms.flatMap((each) =>
      each === null ? [] : causesOfStrain(typeof each === 'string' ? { organism: each } : each, lists.organisms),
    ),
  ];
  // In the airways, the virus of zoster spreads as chickenpox does.
  const zoster = causes.includes('respiratory') ? 'chickenpox' : 'herpes-zoster';
  return causes.map((cause) => (cause === 'varicella-zoster' || cause === 'herpes-zoster' ? zoster : cause));
}

type SuggestionLists = Lists<'sites' | 'infectionTypes' | 'organisms'>;

/** The kind of illness, if its precautions end by the clock and not by treatment, clearance or public health's word. */
export function passingIllness(suspected: Suspected, lists: SuggestionLists): PassingIllness | undefined {
  const causes: Cause[] = causesOf(suspected, lists).filter((cause) => cause !== 'c-difficile');
  if (specific.some(([when]) => when.some((cause) => causes.includes(cause)))) return undefined;
  return (['gi', 'respiratory'] as const).find((each) => each === familyOf(lists.sites.codeOf(suspected.site)));
}

export function suggestedPrecautions(suspected: Suspected, lists: SuggestionLists): PrecautionAdvice | undefined {
  const causes = causesOf(suspected, lists);
  const applies = ([when]: Rule): boolean => when.some((cause) => causes.includes(cause));
  const [named, broad] = [specific.filter(applies), general.filter(applies)];
  if (named.length + broad.length === 0) return undefined;
  const precautions = new Set([...named, ...broad].flatMap(([, each]) => each));
  if (precautions.has('droplet-contact')) for (const part of ['droplet', 'contact'] as const) precautions.delete(part);
  // Alone, a carrier's advice would read as if Enhanced Barrier were enough for someone who is vomiting.
  const own = named.every((rule) => rule === carriage) ? broad.filter(([, needed]) => needed.length > 0) : [];
  return {
    precautions: [...precautions],
    advice: (named.length > 0 ? [...own, ...named] : broad)
      .map(([, , advice]) => advice)
      .filter(Boolean)
      .join('; '),
    extras: named.flatMap(([, , , extra]) => extra ?? []),
  };
}
