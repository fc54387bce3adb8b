import { z } from 'zod';
import { isStandingCase, requireCase } from '../case-record/case';
import { longBeforeOnset, type Linked } from '../case-record/far-from-onset';
import { evidenceChanged } from '../case-record/hooks';
import { placedOn } from '../census/place-of';
import type { CommandContext } from '../core/command';
import { dateOrInstant, linkedId, listChoice, namedText, recordId } from '../core/fields';
import { check, invalid, REQUIRED } from '../core/problem';
import { chosen, NOT_IN_LIST } from '../lists/pick-lists';
import { readEntries } from '../lists/storage';
import { ownAndFollowed, todayAmong } from '../people/about-person';
import { fullName } from '../people/person';
import { providerRecord } from '../people/providers';
import { addDays, dateIn, daysBetween, tooLongAgo } from '../time/calendar';
import { exceptKeptDates } from '../time/given-dates';
import { DAY_MS } from '../time/instants';
import { treatmentFields, treatmentRecord, type TreatmentFields } from './treatment';

/** Past these, it is a mistyped year. */
const LATEST_START_DAYS = 90;
const LONGEST_COURSE_DAYS = 365;

const day = dateOrInstant.nullable();
export const treatmentEdits = treatmentFields
  .extend({
    caseId: linkedId,
    medicationId: listChoice.nullable(),
    startDate: day,
    endDate: day,
    reviewed: day,
    dosage: namedText,
    frequency: namedText,
    route: namedText,
    provider: namedText.describe("A name, or a provider's id"),
  })
  .partial();

/** `treatmentErrors` refuses a null where a treatment needs a value. */
export async function understood(
  typed: z.output<typeof treatmentEdits>,
  zone: string,
  { store }: CommandContext,
): Promise<Partial<TreatmentFields>> {
  const { medicationId: choice, provider, startDate, endDate, reviewed } = typed;
  const medication = choice && chosen(await readEntries(store, 'medications'), choice);
  if (choice && !medication && choice !== 'Other') throw invalid({ medicationId: NOT_IN_LIST });
  const listed =
    provider && recordId.safeParse(provider).success ? await store.get(providerRecord, provider) : undefined;
  return {
    ...typed,
    medicationId: choice === undefined ? undefined : (medication && medication.id) || null,
    provider: listed ? fullName(listed) : provider,
    startDate: dateIn(startDate, zone),
    endDate: dateIn(endDate, zone),
    reviewed: dateIn(reviewed, zone),
  } as Partial<TreatmentFields>;
}

function treatmentErrors(
  treatment: TreatmentFields,
  today: string,
  imported?: boolean,
): Record<string, string | false | null> {
  const { startDate, endDate, reviewed, reviewedBy, brief, prophylactic, daysOfTherapy } = treatment;
  const length = startDate && endDate ? daysBetween(startDate, endDate) + 1 : undefined;
  const lacks = (field: 'dosage' | 'frequency' | 'route' | 'provider'): string | false =>
    !brief && !treatment[field] && REQUIRED;
  return {
    medicationId: !treatment.medicationId && !treatment.customMedication && REQUIRED,
    startDate: startDate
      ? (startDate > addDays(today, LATEST_START_DAYS) &&
          `Start date cannot be more than ${LATEST_START_DAYS} days ahead`) ||
        tooLongAgo(startDate, today, imported)
      : REQUIRED,
    endDate: endDate
      ? (endDate < startDate && 'End date cannot be before the start date') ||
        (!prophylactic &&
          (length ?? 0) > LONGEST_COURSE_DAYS &&
          'A course that is not prophylactic can last up to a year')
      : !prophylactic && !brief && REQUIRED,
    daysOfTherapy:
      length !== undefined && length > 0 && (daysOfTherapy ?? 0) > length && `The course is ${length} days long`,
    dosage: lacks('dosage'),
    frequency: lacks('frequency'),
    route: lacks('route'),
    provider: lacks('provider'),
    reviewedBy: reviewed && !reviewedBy && REQUIRED,
    reviewed: reviewed
      ? (reviewed < startDate || reviewed > today) && 'Review date must be between the start date and today'
      : reviewedBy && REQUIRED,
  };
}

export async function saveTreatment(
  edited: TreatmentFields,
  before: TreatmentFields | undefined,
  context: CommandContext,
): Promise<void> {
  const { store, enteredAt } = context;
  const infection =
    edited.caseId && edited.caseId !== before?.caseId ? await requireCase(store, edited.caseId) : undefined;
  const errors = treatmentErrors(edited, await todayAmong(ownAndFollowed(edited), context), context.imported);
  check({
    ...exceptKeptDates(errors, ['startDate', 'reviewed'], edited, before),
    endDate: exceptKeptDates(errors, ['startDate', 'endDate', 'prophylactic'], edited, before).endDate ?? false,
    caseId:
      infection &&
      ((infection.personId !== edited.personId && 'Choose a case of this person') ||
        (before?.caseId !== infection.id &&
          (await isStandingCase(store, before?.caseId)) &&
          'This treatment is already linked to a case. Unlink it first')),
  });
  const treatment = { ...edited, caseId: infection?.id ?? edited.caseId };
  const linked = ({ caseId, startDate }: TreatmentFields): Linked => ({ caseId, date: startDate });
  // Prophylaxis can have run for years before the infection that broke through it.
  check({
    startDate: !treatment.prophylactic && (await longBeforeOnset(linked(treatment), before && linked(before), store)),
  });
  if (treatment.medicationId) treatment.customMedication = null;
  if (treatment.startDate !== before?.startDate)
    Object.assign(treatment, await placedOn(treatment, treatment.startDate, store));
  if (treatment.caseId !== before?.caseId || treatment.startDate !== before.startDate) {
    const until = Math.max(Date.parse(enteredAt), Date.parse(treatment.startDate) + DAY_MS / 2) + DAY_MS;
    Object.assign(treatment, { startCriteria: null, criteriaOpenUntil: new Date(until).toISOString() });
  }
  await (before ? store.update(treatmentRecord, treatment) : store.insert(treatmentRecord, treatment));
  if (treatment.caseId) await evidenceChanged(treatment.caseId, context);
}
