import { readEntries, readLists } from '../../organization/lists/storage';
import { offered } from '../../organization/pick-lists';
import { treatmentRecord } from '../../treatments/treatment';
import { recordTreatment, updateTreatment } from '../../treatments/treatment-commands';
import type { FieldSpec, ImportKind } from '../kind';
import { listed, routeIn } from '../names/lists';
import { antimicrobialFinder } from '../names/medications';
import { addDays } from '../../core/calendar';
import { Cells, YES_OR_NO } from './cells';
import { bringUpToDate, nthOf } from './matching';
import { ABOUT_PEOPLE, dated, SOMEONE, subjectFields, Subjects } from './subjects';

const fields = {
  ...subjectFields,
  medication: {
    headers: ['medication id', 'medication name', 'antibiotic', 'antimicrobial', 'drug', 'drug name', 'description'],
    choices: 'medications',
  },
  startDate: dated('start', 'started', 'date started', 'order date', 'date'),
  endDate: dated('stop', 'stop date', 'end', 'stopped', 'date stopped'),
  days: { headers: ['duration', 'duration days'] },
  dosage: { headers: ['dose'] },
  frequency: { headers: [] },
  route: { headers: [], choices: 'routes' },
  provider: { headers: ['prescriber', 'physician', 'ordered by'] },
  prophylactic: { headers: ['prophylaxis'], choices: YES_OR_NO },
  notes: { headers: ['note', 'comments', 'indication'] },
} satisfies Record<string, FieldSpec>;

const NO_END = { field: 'endDate', message: 'It has no end date, so it counts as still being given.' };

export const treatments: ImportKind<keyof typeof fields> = {
  right: 'staff.read',
  fields,
  needs: [SOMEONE, ['medication'], ['startDate']],
  saves: { record: treatmentRecord, listedBy: 'startDate' },
  reads: ABOUT_PEOPLE,
  async start(context, store) {
    const [subjects, { routes }] = [await Subjects.open(context, store), await readLists(store, 'routes')];
    const findDrug = antimicrobialFinder(await readEntries(store, 'medications'));
    const leftOut = new Set<string>();
    return {
      draft(row) {
        const [cells, { values }] = [new Cells(row, context), row];
        const { dosage, frequency, provider, notes } = values;
        const [product, startDate] = [cells.required('medication'), cells.required('startDate')];
        const drug = product ? findDrug(product) : undefined;
        if (product && !drug && leftOut.size < leftOut.add(product).size)
          cells.notes.push({
            field: 'medication',
            value: product,
            message: `"${product}" is not a known antimicrobial.`,
          });
        const days = cells.number('days');
        const endDate =
          values.endDate ?? (startDate && days && days < 10_000 ? addDays(startDate, Math.ceil(days) - 1) : undefined);
        const route = values.route
          ? (listed(offered(routes.entries), values.route) ?? routeIn(routes, values.route) ?? values.route)
          : undefined;
        const wanted = {
          endDate,
          dosage,
          frequency,
          route,
          provider,
          prophylactic: cells.yesOrNo('prophylactic'),
          notes,
        };

        return subjects.draft(row, cells, {
          shown: { medication: drug?.name ?? product, product, startDate, ...wanted },
          skip: Boolean(product && !drug) && 'Drugs that are not antimicrobials are left out.',
          key: [drug?.name, startDate],
          async save(personId, ledger, place) {
            const same = (await ledger.store.find(treatmentRecord, 'personId', personId)).filter(
              (each) =>
                each.startDate === startDate &&
                (drug?.entry
                  ? each.medicationId === drug.entry.id
                  : findDrug(each.customMedication ?? '')?.name === drug?.name),
            );
            const existing =
              same.find((each) => each.active && same.length > 1 && each.endDate === endDate) ?? nthOf(same, place);
            if (existing) {
              // A time-out here is later than the order that a file repeats.
              const kept = existing.cutShort ? { ...wanted, endDate: undefined } : wanted;
              return bringUpToDate(existing, kept, (changes) => ledger.perform(updateTreatment, changes));
            }
            const medication = drug?.entry ? { medicationId: drug.entry.id } : { customMedication: drug?.name };
            await ledger.perform(recordTreatment, {
              ...wanted,
              ...medication,
              route: route ?? routeIn(routes, product),
              personId,
              startDate,
              brief: true,
            });
            return { outcome: 'created', notes: endDate || wanted.prophylactic ? [] : [NO_END] };
          },
        });
      },
    };
  },
};
