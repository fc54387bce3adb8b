import { immunizationRecord, type Immunization } from '../../immunizations/immunization';
import { recordImmunization, updateImmunization } from '../../immunizations/immunization-commands';
import { readLists } from '../../organization/lists/storage';
import { contradict, daysApart, likenessOfDates, type Likeness } from '../corrections/likeness';
import type { FieldSpec, ImportKind } from '../kind';
import { immunizationTypeOf } from '../names/vaccines';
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

export const immunizations: ImportKind<keyof typeof fields> = {
  right: 'staff.read',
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
        const said = (typed: string): boolean | undefined =>
          yesOrNoIn(typed) ?? (/^(declined|refused)$/i.test(typed) || undefined);
        const declined =
          cells.read('declined', said, 'Yes or No') ?? /^(declined|refus|not.(given|done))/i.test(values.status ?? '');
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
