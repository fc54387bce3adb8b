import { z } from 'zod';
import { wordsOf } from '../../../domain/core/labels';
import { immunizationTypeOf } from '../../../domain/immunizations/type-of-vaccine';
import type { Lists } from '../../../domain/lists/list';
import type { Resource } from '../client/client';
import {
  clipped,
  codesIn,
  concept,
  dayOf,
  factsOf,
  flag,
  namesIn,
  parsed,
  shown,
  text,
  wordsIn,
  type Concept,
} from '../client/elements';
import { ENTERED_IN_ERROR, type Reading } from './reading';

const CVX = 'http://hl7.org/fhir/sid/cvx';
const NO_VACCINE_ADMINISTERED = '998';

const immunizationSchema = z.object({
  status: text,
  statusReason: concept,
  vaccineCode: concept,
  occurrenceDateTime: text,
  occurrenceString: text,
  recorded: text,
  lotNumber: text,
  site: concept,
  isSubpotent: flag,
});

export interface Dose {
  description: string;
  date: string | undefined;
  declined: boolean;
  declinedReason?: string | undefined;
  vaccineType?: string | undefined;
  lotNumber?: string | undefined;
  location?: string | undefined;
}

/** Why a dose was not given: codes of HL7's ActReason and of SNOMED CT, and whole phrases. Any other waits. */
const NOT_GIVEN: { declined?: string; codes: string[]; phrase: RegExp }[] = [
  {
    declined: 'Declined by the person',
    codes: ['PATOBJ', 'PHILISOP', 'RELIG', 'VACSAF', '591000119102'],
    phrase:
      /^((patient|resident|client|family|guardian|religious|philosophical) )?(objects|objection|refused|refusal|declined|refus|refuse)( by (the )?(patient|resident|person|family|guardian))?$/,
  },
  {
    declined: 'Medical contraindication',
    codes: ['MEDPREC'],
    phrase: /^(medical (precaution|contraindication)|contraindicated|contre indication( medicale)?)$/,
  },
  { declined: 'Already immunized', codes: ['IMMUNE'], phrase: /^(immunity|immune|already (immune|immunized))$/ },
  {
    codes: ['OSTOCK', 'VACEFF'],
    phrase: /^((product |vaccine )?(out of stock|unavailable|not available)|no (stock|supply)|rupture de stock)$/,
  },
];

function whyNotGiven(reason: Concept): (typeof NOT_GIVEN)[number] | undefined {
  const coded = NOT_GIVEN.filter(({ codes }) => reason?.coding.some(({ code = '' }) => codes.includes(code)));
  if (coded.length > 0) return coded.length === 1 ? coded[0] : undefined;
  return NOT_GIVEN.find(({ phrase }) => phrase.test(wordsOf(wordsIn(reason) ?? '')));
}

export function readImmunization(
  resource: Resource,
  zone: string,
  { immunizationTypes, declinedReasons }: Lists<'immunizationTypes' | 'declinedReasons'>,
): Reading<Dose> {
  if (resource.status === 'entered-in-error') return { setAside: ENTERED_IN_ERROR };
  const { value: dose, doubt } = parsed(immunizationSchema, resource);
  if (!dose) return { title: 'An immunization', facts: [], doubt };

  const { status, statusReason, vaccineCode, lotNumber } = dose;
  const [cvx] = codesIn(vaccineCode, CVX);
  const vaccine = wordsIn(vaccineCode) ?? clipped(cvx && `CVX ${cvx}`);
  const description =
    [...namesIn(vaccineCode), ''].map((name) => immunizationTypeOf(immunizationTypes, name, cvx)).find(Boolean) ??
    vaccine;
  const occurred = dose.occurrenceDateTime ?? dose.occurrenceString;
  const about = {
    title: description ?? 'An immunization',
    facts: factsOf({
      Vaccine: vaccine ?? shown(vaccineCode),
      Status: status,
      Date: occurred,
      Reason: shown(statusReason),
    }),
  };
  const declined = status === 'not-done';
  const reason = declined ? whyNotGiven(statusReason) : undefined;
  if (!doubt && reason && !reason.declined) return { setAside: 'Not given, for lack of usable vaccine' };
  if (!declined && cvx === NO_VACCINE_ADMINISTERED) return { setAside: 'No vaccine given' };
  if (!declined && dose.isSubpotent)
    return { ...about, doubt: 'This dose was subpotent, so it does not count. They may need another.' };
  if (!description) return { ...about, doubt: 'It names its vaccine only by a code that Wardlight does not know.' };

  const date = dayOf(occurred ?? (declined ? dose.recorded : undefined), zone);
  const details = declined
    ? { declinedReason: wordsIn(statusReason) ?? reason?.declined ?? declinedReasons.labelFor('other') }
    : { vaccineType: vaccine, lotNumber: clipped(lotNumber), location: wordsIn(dose.site) };
  const why =
    doubt ||
    (!declined && status !== 'completed' && 'Its status does not say whether it was given.') ||
    (declined && !reason && 'It was not given, and the reason does not say whether it was declined.') ||
    (!date && 'It has no whole date.');
  return { ...about, record: { description, date, declined, ...details }, doubt: why || undefined };
}
