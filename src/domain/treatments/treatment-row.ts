import { z } from 'zod';
import { countDays, type Whereabouts } from '../census/whereabouts';
import type { QueryContext } from '../core/query';
import { stampsSchema } from '../core/record';
import type { LabFields } from '../labs/lab';
import { readLists } from '../lists/storage';
import type { Places } from '../places/places';
import { addDays, dateIn, earlier, formatDate, later } from '../time/calendar';
import { drugOf, isSystemicAntibacterial } from './drugs';
import { resistantTo } from './resisted-drugs';
import {
  lastDayOf,
  timeOutDay,
  timeOutLabels,
  timeOutOf,
  treatmentSchema,
  type TimeOut,
  type Treatment,
} from './treatment';

export const startLabels = {
  met: 'Loeb criteria met',
  notMet: 'Loeb criteria not met',
  noCase: 'No case linked',
  notEvaluated: 'Not evaluated',
} as const;

export const treatmentRowSchema = treatmentSchema.extend(stampsSchema.shape).extend({
  medication: z.string(),
  classification: z.string().nullable(),
  systemic: z.boolean().describe('An antibacterial that is not for the skin, eye or ear'),
  days: z.int().describe('Days in the home so far, both ends included; or those among `daysOfTherapy`'),
  elsewhere: z
    .boolean()
    .describe(
      'It began before their admission, or after they had died or left, and has no day in the home. It counts in no figure',
    ),
  start: z.enum(Object.keys(startLabels) as [keyof typeof startLabels]),
  timeOut: z.enum(Object.keys(timeOutLabels) as [TimeOut]),
  resistant: z.array(z.string()).describe("The organisms of the case's cultures that are resistant to it"),
  removed: z.boolean(),
});

export type TreatmentRow = z.infer<typeof treatmentRowSchema>;

function startOf(
  { prophylactic, follows, caseId, startCriteria }: Treatment,
  systemic: boolean,
): TreatmentRow['start'] {
  if (prophylactic || follows || !systemic) return 'notEvaluated';
  if (!caseId) return 'noCase';
  return startCriteria ? (startCriteria.met ? 'met' : 'notMet') : 'notEvaluated';
}

/** `labs` are those of the linked case. In a report, only the days and reviews at its `facilityIds` count. */
export async function treatmentRowMaker(
  { store, now }: QueryContext,
  places: Places,
  whereabouts: Whereabouts,
  facilityIds?: readonly number[],
): Promise<(treatment: Treatment, labs: readonly LabFields[]) => TreatmentRow> {
  const lists = await readLists(store, 'medications', 'routes', 'labResults', 'organisms');
  const todays = new Map<number, string>();
  return (treatment, labs) => {
    const { personId, facilityId, startDate, daysOfTherapy } = treatment;
    const today = todays.get(facilityId) ?? dateIn(now, places.timeZone(facilityId));
    todays.set(facilityId, today);
    const drug = drugOf(treatment, lists.medications);
    const classification = drug?.classification ?? null;
    const systemic = isSystemicAntibacterial(treatment, lists);
    const daysUntil = (to: string): number =>
      countDays(whereabouts.daysIn(treatment, { from: startDate, to }, facilityIds));
    const last = lastDayOf(treatment) ?? today;
    const elsewhere = whereabouts.wasNoResident(personId, startDate) && daysUntil(later(startDate, last)) === 0;
    const timeOut = timeOutOf(treatment, systemic, today);
    const notOurs = elsewhere || whereabouts.wasNoResident(personId, addDays(timeOutDay(treatment), 1), facilityIds);
    return {
      ...treatment,
      systemic,
      medication: drug?.displayText ?? treatment.customMedication ?? '',
      classification,
      days: daysUntil(daysOfTherapy === null ? earlier(last, today) : last),
      elsewhere,
      start: elsewhere ? 'notEvaluated' : startOf(treatment, systemic),
      timeOut: timeOut !== 'done' && notOurs ? 'none' : timeOut,
      resistant: resistantTo(drug?.id ?? null, labs, lists),
      removed: !treatment.active,
    };
  };
}

export function describeTreatment(row: TreatmentRow, dateFormat: string): string {
  const dates = `from ${formatDate(row.startDate, dateFormat)}${row.endDate ? ` to ${formatDate(row.endDate, dateFormat)}` : ''}`;
  return [row.medication, row.dosage, row.route, row.frequency, dates].filter(Boolean).join(', ');
}

/** The treatment in words, for the resident's chart. */
export function treatmentNote(row: TreatmentRow, name: string, dateFormat: string): string {
  return [
    `${name} was prescribed ${describeTreatment(row, dateFormat)}${row.prophylactic ? ', as prophylaxis' : ''}${row.provider ? `, by ${row.provider}` : ''}.`,
    row.reviewed && `Reviewed by ${row.reviewedBy} on ${formatDate(row.reviewed, dateFormat)}.`,
    row.notes,
  ]
    .filter(Boolean)
    .join(' ');
}
