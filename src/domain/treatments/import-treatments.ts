import { check } from '../core/problem';
import { isStillEnded } from '../edits/ended-by';
import { contradict, daysApart, likenessOfDates, type Likeness } from '../imports/corrections/likeness';
import type { ImportKind } from '../imports/kind';
import { listed, routeIn } from '../list-matching/entries';
import { antimicrobialFinder } from '../list-matching/medications';
import { offered, textOf } from '../lists/pick-lists';
import { readEntries, readLists } from '../lists/storage';
import { SOMEONE } from '../people-in-files/columns';
import { draftingAboutPeople } from '../people-in-files/subjects';
import { addDays } from '../time/calendar';
import { treatmentColumns } from './import-columns';
import { treatmentRecord, type Treatment } from './treatment';
import { recordTreatment, updateTreatment } from './treatment-commands';

const NO_END = { field: 'endDate', message: 'It has no end date, so it counts as still being given.' };

/** The longest usual course. An older row with no end more likely lacks one, and would count every day since. */
const LONGEST_OPEN_DAYS = 42;

const SAME_START_DAYS = 3;
const NEAR_START_DAYS = 7;

function likenessToCourse(
  row: { startDate: string; endDate?: string; dosage?: string; route?: string },
  course: Treatment,
  isSameDrug: boolean,
): Likeness | 'exact' | undefined {
  const apart = daysApart(row.startDate, course.startDate);
  if (!isSameDrug) return apart === 0 ? 'likely' : undefined;
  if (apart === 0) return 'exact';
  // A renewal may begin on the last day of the course before it.
  const overlap = row.startDate < (course.endDate ?? '9') && course.startDate < (row.endDate ?? '9');
  if (!overlap) return likenessOfDates(row.startDate, course.startDate, NEAR_START_DAYS);
  // Another dose or route may be a new order that took over from this one.
  if (contradict(row.dosage, course.dosage) || contradict(row.route, course.route)) return 'possible';
  if (apart <= SAME_START_DAYS || (row.endDate && row.endDate === course.endDate)) return 'certain';
  return apart <= NEAR_START_DAYS ? 'likely' : 'possible';
}

/** What cut the course short came later than the order that a file repeats. */
function staysEnded(course: Treatment, endDate: string | undefined): boolean {
  return Boolean((course.cutShort ?? isStillEnded(course)) && endDate && course.endDate && endDate > course.endDate);
}

export const importKind: ImportKind<keyof typeof treatmentColumns> = {
  fields: treatmentColumns,
  needs: [SOMEONE, ['medication'], ['startDate']],
  saves: { record: treatmentRecord, listedBy: 'startDate' },
  reads: { shared: [treatmentRecord] },
  changes: {
    names: { medicationId: 'medication', customMedication: 'medication' },
    async values(_, store) {
      const drugs = await readEntries(store, 'medications');
      return { medicationId: (id: number) => textOf(drugs, id) };
    },
  },
  async start(context, store) {
    const { routes } = await readLists(store, 'routes');
    const findDrug = antimicrobialFinder(await readEntries(store, 'medications'));
    const leftOut = new Set<string>();
    return draftingAboutPeople({ context, store }, (cells) => {
      const { values } = cells.row;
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

      return {
        shown: { medication: drug?.name ?? product, product, startDate, ...wanted },
        skip: Boolean(product && !drug) && 'Drugs that are not antimicrobials are left out.',
        async save(personId, ledger, review) {
          const medication = drug?.entry
            ? { medicationId: drug.entry.id }
            : { medicationId: null, customMedication: drug?.name };
          const order = { startDate: startDate ?? '', ...wanted };
          const isSameDrug = ({ medicationId, customMedication }: Treatment): boolean =>
            medicationId ? medicationId === drug?.entry?.id : findDrug(customMedication ?? '')?.name === drug?.name;
          const theirs = await ledger.store.find(treatmentRecord, 'personId', personId);
          const existing = review.match(theirs, { ...medication, ...order }, (course) =>
            likenessToCourse(order, course, isSameDrug(course)),
          );
          if (existing) {
            const corrected = { ...(!isSameDrug(existing) && medication), ...order };
            if (staysEnded(existing, endDate)) {
              const message = `It still ends on ${existing.endDate}, because of a time-out, discharge or death.`;
              review.leaveOut({ field: 'endDate', message });
              corrected.endDate = undefined;
            }
            return review.correct(treatmentRecord, existing, corrected, (changes) =>
              ledger.perform(updateTreatment, changes),
            );
          }
          const runsOn = !endDate && !wanted.prophylactic;
          check({
            endDate:
              runsOn &&
              addDays(order.startDate, LONGEST_OPEN_DAYS) < ledger.now.slice(0, 10) &&
              'It began over six weeks ago and has no end. Give its last or planned day, or mark it as prophylaxis.',
          });
          await ledger.perform(recordTreatment, {
            ...wanted,
            ...medication,
            route: route ?? routeIn(routes, product),
            personId,
            startDate,
            brief: true,
          });
          return { outcome: 'created', notes: runsOn ? [NO_END] : [] };
        },
      };
    });
  },
};
