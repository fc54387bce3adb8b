import { immunizationRecord } from '../../immunizations/immunization';
import { recordImmunization, updateImmunization } from '../../immunizations/immunization-commands';
import { readLists } from '../../organization/lists/storage';
import type { FieldSpec, ImportKind } from '../kind';
import { immunizationTypeOf } from '../names/vaccines';
import { Cells, YES_OR_NO, yesOrNoIn } from './cells';
import { bringUpToDate, CREATED, nthOf } from './matching';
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

        return subjects.draft(row, cells, {
          shown: { description, cvx, date: values.date, declined, ...wanted },
          key: [description, date, declined],
          async save(personId, ledger, place) {
            const same = (await ledger.store.find(immunizationRecord, 'personId', personId)).filter(
              (each) => each.date === date && each.description === description && each.declined === declined,
            );
            const existing =
              same.find((each) => each.active && same.length > 1 && each.vaccineType === vaccineType) ??
              nthOf(same, place);
            if (existing)
              return bringUpToDate(existing, wanted, (changes) => ledger.perform(updateImmunization, changes));
            const needed = declined
              ? { declinedReason: declinedReason ?? declinedReasons.labelFor('other') }
              : { vaccineType: vaccineType ?? vaccines.labelFor('unknown') };
            await ledger.perform(recordImmunization, { ...wanted, ...needed, personId, description, date, declined });
            return CREATED;
          },
        });
      },
    };
  },
};
