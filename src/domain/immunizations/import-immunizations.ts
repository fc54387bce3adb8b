import { wordsOf } from '../core/labels';
import { Cells, yesOrNoIn } from '../imports/cells';
import { CREATED } from '../imports/corrections/ledger';
import { contradict, daysApart, likenessOfDates, type Likeness } from '../imports/corrections/likeness';
import type { ImportKind } from '../imports/kind';
import { readLists } from '../lists/storage';
import { personRecord } from '../people/person';
import { SOMEONE } from '../people-in-files/columns';
import { draftingAboutPeople } from '../people-in-files/subjects';
import { immunizationRecord, type Immunization } from './immunization';
import { recordImmunization, updateImmunization } from './immunization-commands';
import { immunizationColumns } from './import-columns';
import { immunizationTypeOf } from './type-of-vaccine';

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

type Field = keyof typeof immunizationColumns;

/** A row that says that no dose was given, and not that it was declined, is rejected. */
function isDeclined(cells: Cells<Field>): boolean {
  const { status = '', consent, administered = '' } = cells.row.values;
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

export const importKind: ImportKind<keyof typeof immunizationColumns> = {
  fields: immunizationColumns,
  needs: [SOMEONE, ['description', 'vaccineType', 'cvx'], ['date']],
  saves: { record: immunizationRecord, listedBy: 'date' },
  reads: { own: [immunizationRecord], shared: [personRecord] },
  async start(context, store) {
    const {
      immunizationTypes: types,
      vaccines,
      declinedReasons,
    } = await readLists(store, 'immunizationTypes', 'vaccines', 'declinedReasons');
    return draftingAboutPeople({ context, store }, (cells) => {
      const { values } = cells.row;
      const { cvx, expiry, declinedReason, location, lotNumber, note } = values;
      const text = values.description ?? values.vaccineType;
      const description = immunizationTypeOf(types, text, cvx) ?? text ?? cells.required('description') ?? '';
      const date = cells.required('date') ?? '';
      const declined = isDeclined(cells);
      const product = values.vaccineType ?? (types.entryOf(text) ? undefined : text);
      const vaccineType = vaccines.entryOf(product)?.displayText ?? product;
      const wanted = { expiry, note, ...(declined ? { declinedReason } : { vaccineType, location, lotNumber }) };
      const needed = declined
        ? { declinedReason: declinedReason ?? declinedReasons.labelFor('other') }
        : { vaccineType: vaccineType ?? vaccines.labelFor('unknown') };

      return {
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
      };
    });
  },
};
