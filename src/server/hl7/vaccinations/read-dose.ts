import { wordsOf } from '../../../domain/core/labels';
import { vaccineFacts } from '../../../domain/immunizations/codes/vaccines';
import type { ImmunizationFields } from '../../../domain/immunizations/immunization';
import { immunizationTypeOf } from '../../../domain/immunizations/type-of-vaccine';
import { listed } from '../../../domain/list-matching/entries';
import type { Lists } from '../../../domain/lists/list';
import type { Segment } from '../message/segment';

export const DOSE_LISTS = ['immunizationTypes', 'vaccines', 'declinedReasons', 'immunizationLocations'] as const;

export type DoseLists = Lists<(typeof DOSE_LISTS)[number]>;

export interface Dose {
  /** The sender's own number for it, from ORC-3. */
  order: string | undefined;
  cvx: string | undefined;
  action: 'add' | 'update' | 'delete';
  fields: { [Field in keyof ImmunizationFields]?: NonNullable<ImmunizationFields[Field]> } & { declined: boolean };
  /** Why it is neither a dose nor a refusal. */
  notCounted?: string | undefined;
  /** Why it cannot be stored. */
  flaw?: string | undefined;
  /** Why a person must agree before it is. */
  doubt?: string | undefined;
}

const NO_VACCINE = '998';
const UNKNOWN_VACCINE = '999';
/** The CDC's guide gives this order number to everything that was not administered. */
const NO_ORDER = '9999';
const CONTRAINDICATION = '30945-0';

/** HL7's table 0206. "X" is no change. */
const actions = new Map<string, Dose['action']>([
  ['A', 'add'],
  ['X', 'add'],
  ['U', 'update'],
  ['D', 'delete'],
]);

/** The CDC's table NIP002. Its 01, a religious exemption, and 02, any other reason, have no entry of their own. */
const refusalReasons = new Map([
  ['00', 'declined-by-their-decision-maker'],
  ['03', 'declined-by-the-person'],
]);

/** HL7's table 0163. */
const bodySites = new Map([
  ['LD', 'Left Deltoid'],
  ['RD', 'Right Deltoid'],
]);

/** Coverage is reported for these, so a dose that may be one of them must not slip in under another name. */
const REPORTED = /\b(influenza|flu|covid(19)?|pneumococcal|rsv)\b/;

/** Either of a field's two codes may be the CVX one. With no system named, it is the first, as RXA-5's table says. */
function cvxIn(rxa: Segment): string | undefined {
  const at = [1, 4].find((first) => /^(CVX|HL70292)$/i.test(rxa.at(5, first + 2) ?? (first === 1 ? 'CVX' : '')));
  const code = at && rxa.at(5, at);
  return code && /^\d{1,3}$/.test(code) ? code : undefined;
}

function readVaccine(
  rxa: Segment,
  { immunizationTypes, vaccines }: DoseLists,
): Pick<Dose, 'cvx' | 'doubt'> & Pick<Dose['fields'], 'description' | 'vaccineType'> {
  const cvx = cvxIn(rxa);
  const text = (rxa.at(5, 2) ?? rxa.at(5, 5))?.slice(0, 250);
  const code = (Object.keys(vaccineFacts) as (keyof typeof vaccineFacts)[]).find((each) =>
    vaccineFacts[each].cvx?.split(' ').includes(String(Number(cvx))),
  );
  // The code says what it was, whatever the words beside it.
  const type = immunizationTypeOf(immunizationTypes, code ? '' : text, cvx);
  const isUnlisted = cvx && cvx !== UNKNOWN_VACCINE && !REPORTED.test(wordsOf(text ?? ''));
  return {
    cvx,
    description: type ?? text,
    vaccineType: (code && vaccines.entryFor(code)?.displayText) ?? text ?? vaccines.labelFor(code ?? 'unknown'),
    doubt:
      type || isUnlisted
        ? undefined
        : 'The vaccine is not one that Wardlight knows. Applying stores it under its own name, outside every coverage figure.',
  };
}

/** One RXA, with the ORC before it and the segments after. */
export function readDose(
  orc: Segment | undefined,
  rxa: Segment,
  rest: Segment[],
  lists: DoseLists,
  zone: string,
): Dose {
  const { cvx, description, vaccineType, doubt } = readVaccine(rxa, lists);
  const [action, order] = [actions.get(rxa.at(21)?.toUpperCase() ?? 'A'), orc?.at(3)];
  const reason = rxa.words(18);
  const status = rxa.at(20)?.toUpperCase() ?? (reason ? 'RE' : 'CP');
  const isContraindicated =
    status === 'NA' && rest.some((each) => each.name === 'OBX' && each.at(3) === CONTRAINDICATION);
  const declined = status === 'RE' || isContraindicated;

  const { declinedReasons, immunizationLocations } = lists;
  const coded = isContraindicated ? 'medical-contraindication' : refusalReasons.get(rxa.at(18) ?? '');
  const worded = coded ? declinedReasons.entryFor(coded)?.displayText : listed(declinedReasons.entries, reason ?? '');
  const rxr = rest.find(({ name }) => name === 'RXR');
  const site = (bodySites.get(rxr?.at(2) ?? '') ?? rxr?.words(2))?.slice(0, 250);
  const details = declined
    ? {
        declinedReason: worded ?? declinedReasons.labelFor('other'),
        note: worded ? undefined : rxa.at(18, 2)?.slice(0, 250),
      }
    : { vaccineType, lotNumber: rxa.at(15), location: site && (listed(immunizationLocations.entries, site) ?? site) };

  return {
    order: order && order !== NO_ORDER ? [order, orc?.at(3, 2)].join('^') : undefined,
    cvx,
    action: action ?? 'add',
    fields: { description, date: rxa.day(3, zone), declined, ...details },
    notCounted:
      ((cvx === NO_VACCINE || (status === 'NA' && !declined)) && 'The vaccine was neither given nor refused.') ||
      (status === 'PA' && 'Only part of the dose was given, which does not count.') ||
      undefined,
    flaw:
      (!action && 'RXA-21 does not say whether to add, update or delete.') ||
      (!['CP', 'RE', 'NA', 'PA'].includes(status) && 'RXA-20 does not say whether the vaccine was given.') ||
      (status === 'CP' && reason && 'The vaccine is marked as both given and refused.') ||
      undefined,
    doubt,
  };
}
