import { wordsOf } from '../../core/labels';
import { immunizationRecord, type Immunization } from '../../immunizations/immunization';
import { recordImmunization, updateImmunization } from '../../immunizations/immunization-commands';
import { immunizationTypeOf } from '../../list-matching/vaccines';
import { readLists } from '../../lists/storage';
import { staffRights } from '../../people/rights';
import { contradict, daysApart, likenessOfDates, type Likeness } from '../corrections/likeness';
import type { FieldSpec, ImportKind, Row } from '../kind';
import { Cells, YES_OR_NO, yesOrNoIn } from './cells';
import { CREATED } from './matching';
import { ABOUT_PEOPLE, dated, SOMEONE, subjectFields, Subjects } from './subjects';

const fields = {
  ...subjectFields,
  description: {
    headers: ['immunization type', 'immunization', 'vaccination', 'vaccine', 'vaccine name'],
    choices: 'immunizationTypes',
  },
  cvx: { headers: ['cvx code', 'code'] },
  vaccineType: { headers: ['product', 'brand', 'trade name'] },
  date: dated(
    'administration date',
    'date given',
    'date administered',
    'immunization date',
    'vaccination date',
    'given on',
  ),
  expiry: { headers: ['expiry date', 'expiration date', 'expires'], date: { leastYearsAgo: -30 } },
  declined: { headers: ['refused'], choices: YES_OR_NO },
  consent: { headers: ['consented', 'consent given', 'consent obtained', 'consent status'], choices: YES_OR_NO },
  administered: { headers: ['received', 'vaccinated', 'immunized', 'dose given'], choices: YES_OR_NO },
  // "Status" in an export is the person's own, which says nothing about the dose.
  status: { headers: [] },
  declinedReason: { headers: ['reason', 'refusal reason'] },
  location: { headers: ['injection site', 'body site'] },
  lotNumber: { headers: ['lot'] },
  note: { headers: ['notes', 'comments'] },
} satisfies Record<string, FieldSpec>;

/** A second dose of one vaccine is not given this soon. */
const SAME_DOSE_DAYS = 2;
/** Routine series leave three weeks or more between doses. */
const NEAR_DOSE_DAYS = 16;

function likenessToDose(
  row: Pick<Immunization, 'description' | 'date' | 'declined'> & { lotNumber?: string },
  dose: Immunization,
): Likeness | 'exact' | undefined {
  const apart = daysApart(row.date, dose.date);
  if (row.description !== dose.description)
    return apart > 0 ? undefined : contradict(row.lotNumber, dose.lotNumber) ? 'remote' : 'likely';
  // Someone who declines may well accept on another day.
  if (row.declined !== dose.declined) return apart === 0 ? 'likely' : 'remote';
  if (apart === 0) return 'exact';
  if (row.declined) return likenessOfDates(row.date, dose.date, SAME_DOSE_DAYS);
  if (apart <= NEAR_DOSE_DAYS) return apart <= SAME_DOSE_DAYS ? 'certain' : 'likely';
  return likenessOfDates(row.date, dose.date, NEAR_DOSE_DAYS);
}

const REFUSAL = /^(declined|refus(ed|al|ee?)?)$/;
const NOT_YET = /^(pending|due|overdue|scheduled|planned|ordered|deferred|cancell?ed|held|on hold|entered in error)$/;

type Field = keyof typeof fields;

/** A row that says that no dose was given, and not that it was declined, is rejected. */
function isDeclined(cells: Cells<Field>, { status = '', consent, administered = '' }: Row<Field>['values']): boolean {
  const isRefusal = (text: string): boolean => REFUSAL.test(wordsOf(text));
  const said = cells.read('declined', (text) => yesOrNoIn(text) ?? (isRefusal(text) || undefined), 'Yes or No');
  const declined =
    said ??
    (/^(declined|refus|contra.?indicat|not.(given|done))/i.test(status) ||
      [consent ?? '', administered].some(isRefusal) ||
      yesOrNoIn(consent) === false);
  if (declined) return true;
  const doubts = {
    status: NOT_YET.test(wordsOf(status)) && status,
    consent: (isRefusal(consent ?? '') || NOT_YET.test(wordsOf(consent ?? ''))) && consent,
    administered: (yesOrNoIn(administered) === false || isRefusal(administered)) && administered,
  };
  for (const [field, value] of Object.entries(doubts))
    if (value) cells.problems.push({ field, value, message: `"${value}" is neither a dose nor a refusal.` });
  return false;
}

export const immunizations: ImportKind<keyof typeof fields> = {
  right: staffRights.read,
  fields,
  needs: [SOMEONE, ['description', 'vaccineType', 'cvx'], ['date']],
  saves: { record: immunizationRecord, listedBy: 'date' },
  reads: [...ABOUT_PEOPLE, immunizationRecord],
  async start(context, store) {
    const subjects = await Subjects.open(context, store);
    const {
      immunizationTypes: types,
      vaccines,
      declinedReasons,
    } = await readLists(store, 'immunizationTypes', 'vaccines', 'declinedReasons');
    return {
      draft(row) {
        const [cells, { values }] = [new Cells(row, context), row];
        const { cvx, expiry, declinedReason, location, lotNumber, note } = values;
        const text = values.description ?? values.vaccineType;
        const description = immunizationTypeOf(types, text, cvx) ?? text ?? cells.required('description') ?? '';
        const date = cells.required('date') ?? '';
        const declined = isDeclined(cells, values);
        const product = values.vaccineType ?? (types.entryOf(text) ? undefined : text);
        const vaccineType = vaccines.entryOf(product)?.displayText ?? product;
        const wanted = { expiry, note, ...(declined ? { declinedReason } : { vaccineType, location, lotNumber }) };
        const needed = declined
          ? { declinedReason: declinedReason ?? declinedReasons.labelFor('other') }
          : { vaccineType: vaccineType ?? vaccines.labelFor('unknown') };

        return subjects.draft(row, cells, {
          shown: { description, cvx, date: values.date, declined, ...wanted },
          async save(personId, ledger, review) {
            const dose = { description, date, declined, ...wanted };
            const theirs = await ledger.store.find(immunizationRecord, 'personId', personId);
            const existing = review.match(theirs, dose, (each) => likenessToDose(dose, each));
            if (existing)
              return review.correct(immunizationRecord, existing, dose, (changes) => {
                // Another vaccine, or a dose in place of a refusal, does not keep the old product.
                const isOther = 'declined' in changes || 'description' in changes;
                return ledger.perform(updateImmunization, { ...changes, ...(isOther && needed) });
              });
            await ledger.perform(recordImmunization, { ...dose, ...needed, personId });
            return CREATED;
          },
        });
      },
    };
  },
};
