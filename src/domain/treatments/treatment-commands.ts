import { z } from 'zod';
import { caseRecord, isStandingCase, requireCase } from '../cases/case';
import { caseWireNames } from '../cases/case-row';
import { settleCase } from '../cases/settle-case';
import { placeOf, workplaceOf } from '../census/place-of';
import { addDays, dateIn, daysBetween, tooLongAgo } from '../core/calendar';
import { defineCommand, type CommandContext } from '../core/command';
import { dateOrInstant, linkedId, listChoice, namedText, newId, recordId, requiredText } from '../core/fields';
import { mergeEdit, mergeRelated, startingValues } from '../core/merge-edit';
import { check, invalid, REQUIRED } from '../core/problem';
import { deletion, softDelete } from '../core/soft-delete';
import { readEntries } from '../organization/lists/storage';
import { chosen, NOT_IN_LIST } from '../organization/pick-lists';
import { about, ownAndFollowed, requirePerson, todayAmong, undeleted, zoneAmong } from '../people/about-person';
import { facilitiesOf, fullName, personRecord } from '../people/person';
import { providerRecord } from '../people/providers';
import { readTreatmentRow } from './list-treatments';
import { treatmentFields, treatmentRecord, treatmentSchema, type TreatmentFields } from './treatment';
import { treatmentRowSchema } from './treatment-row';

const DAY_MS = 24 * 3_600_000;
/** Past these, it is a mistyped year. */
const LATEST_START_DAYS = 90;
const LONGEST_COURSE_DAYS = 366;

const day = dateOrInstant.nullable();
const edits = treatmentFields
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
async function understood(
  typed: z.output<typeof edits>,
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

async function saveTreatment(
  edited: TreatmentFields,
  before: TreatmentFields | undefined,
  context: CommandContext,
): Promise<void> {
  const { store, enteredAt } = context;
  const infection =
    edited.caseId && edited.caseId !== before?.caseId ? await requireCase(store, edited.caseId) : undefined;
  check({
    ...treatmentErrors(edited, await todayAmong(ownAndFollowed(edited), context), context.imported),
    caseId:
      infection &&
      ((infection.personId !== edited.personId && 'Choose a case of this person') ||
        (before?.caseId !== infection.id &&
          (await isStandingCase(store, before?.caseId)) &&
          'This treatment is already linked to a case. Unlink it first')),
  });
  const treatment = { ...edited, caseId: infection?.id ?? edited.caseId };
  if (treatment.medicationId) treatment.customMedication = null;
  const person =
    treatment.startDate === before?.startDate ? undefined : await store.get(personRecord, treatment.personId);
  if (person) {
    const { facilityId, unitId } = await placeOf(person, treatment.startDate, store, treatment.facilityId);
    Object.assign(treatment, {
      facilityId,
      unitId,
      followedTo: ownAndFollowed(treatment).filter((id) => id !== facilityId),
    });
  }
  if (treatment.caseId !== before?.caseId || treatment.startDate !== before.startDate) {
    const until = Math.max(Date.parse(enteredAt), Date.parse(treatment.startDate) + DAY_MS / 2) + DAY_MS;
    Object.assign(treatment, { startCriteria: null, criteriaOpenUntil: new Date(until).toISOString() });
  }
  await (before ? store.update(treatmentRecord, treatment) : store.insert(treatmentRecord, treatment));
  if (treatment.caseId) await settleCase(treatment.caseId, context);
}

/** Gives back the end that a time-out cut short. A course that it began may have been given, so it is never dropped unasked. */
async function withoutDecision(
  treatment: TreatmentFields,
  field: string,
  { store }: CommandContext,
): Promise<TreatmentFields> {
  const theirs = undeleted(await store.find(treatmentRecord, 'personId', treatment.personId));
  check({
    [field]:
      theirs.some(({ follows }) => follows === treatment.id) &&
      'This time-out began another course. Delete that one first',
  });
  return { ...treatment, ...treatment.cutShort, cutShort: null };
}

const blank = {
  ...Object.fromEntries(Object.keys(treatmentSchema.shape).map((field) => [field, null])),
  prophylactic: false,
} as unknown as TreatmentFields;
const onTreatment = {
  version: 1,
  right: 'treatment.modify',
  output: treatmentRowSchema,
  reply: readTreatmentRow,
} as const;
const PATH = '/api/treatment/prescriptions';

export const recordTreatment = defineCommand({
  ...onTreatment,
  name: 'treatment.record',
  summary: 'Record a treatment',
  route: { method: 'POST', path: PATH, names: caseWireNames },
  input: edits.extend({
    id: newId,
    personId: recordId.optional().describe("By default, the case's"),
    brief: treatmentSchema.shape.brief.default(false),
  }),
  async run({ id, personId, brief, ...typed }, context) {
    const { store } = context;
    const owner = personId ?? (typed.caseId && (await store.require(caseRecord, typed.caseId)).personId);
    if (!owner) throw invalid({ personId: REQUIRED });
    const person = await requirePerson(store, owner);
    const fields = await understood(typed, await zoneAmong(facilitiesOf(person), context), context);
    const workplace = await workplaceOf(person, fields, context);
    await saveTreatment(mergeEdit({ ...blank, ...about(person, workplace), id, brief }, fields), undefined, context);
  },
});

export const updateTreatment = defineCommand({
  ...onTreatment,
  name: 'treatment.update',
  summary: 'Edit, review, link or unlink a treatment',
  route: { method: 'PUT', path: `${PATH}/:id`, names: caseWireNames },
  input: edits.extend({ id: recordId, from: startingValues }),
  async run({ id, from, ...typed }, context) {
    const before = await context.store.requireUndeleted(treatmentRecord, id);
    const fields = await understood(typed, await zoneAmong(ownAndFollowed(before), context), context);
    const edited = mergeEdit(before, fields, from);
    // An end that has been typed since is no longer the time-out's to give back.
    if (edited.endDate !== before.endDate) edited.cutShort = null;
    const withdrawn = before.decision && !edited.reviewed;
    await saveTreatment(
      withdrawn
        ? { ...(await withoutDecision(edited, 'reviewed', context)), decision: null, decisionNote: null }
        : edited,
      before,
      context,
    );
  },
});

export const recordTimeOut = defineCommand({
  ...onTreatment,
  name: 'treatment.timeOut',
  summary: 'Record the decision of an antimicrobial time-out',
  route: { method: 'POST', path: `${PATH}/:id/time-out`, names: caseWireNames },
  input: z.object({
    id: recordId,
    decision: treatmentSchema.shape.decision.unwrap(),
    reviewed: treatmentFields.shape.startDate,
    reviewedBy: requiredText(250),
    decisionNote: treatmentSchema.shape.decisionNote.default(null),
    nextId: newId,
    next: edits
      .pick({ medicationId: true, dosage: true, frequency: true, route: true, endDate: true })
      .optional()
      .describe('To narrow or change route: what differs in the course that begins that day'),
    from: startingValues,
  }),
  async run({ id, nextId, next, from, ...review }, context) {
    const before = await context.store.requireUndeleted(treatmentRecord, id);
    const merged = mergeRelated(before, review, from, () => true);
    // Two people who recorded the same decision must not start two courses.
    const isNew = merged.decision !== before.decision;
    const reviewed = isNew ? await withoutDecision(merged, 'decision', context) : merged;
    const { endDate, daysOfTherapy } = reviewed;
    const goesOn = isNew && (reviewed.decision === 'narrow' || reviewed.decision === 'changeRoute');
    const ends = isNew && reviewed.decision !== 'continue' && (endDate ?? review.reviewed) >= review.reviewed;
    check({
      reviewed:
        goesOn && !ends && 'The course had ended by then. Give the day that it was changed, or record a new treatment',
    });
    await saveTreatment(
      {
        ...reviewed,
        ...(ends && { endDate: review.reviewed, daysOfTherapy: null, cutShort: { endDate, daysOfTherapy } }),
      },
      before,
      context,
    );
    if (!goesOn) return;

    const changes = await understood(next ?? {}, await zoneAmong(ownAndFollowed(before), context), context);
    const fresh = {
      id: nextId,
      follows: id,
      endDate,
      decision: null,
      decisionNote: null,
      cutShort: null,
      startDate: review.reviewed,
      reviewed: null,
      reviewedBy: null,
      daysOfTherapy: null,
      notes: null,
    };
    const course = mergeEdit<TreatmentFields>({ ...before, ...fresh }, changes);
    const errors = Object.entries({
      ...treatmentErrors(course, review.reviewed),
      ...(reviewed.decision === 'narrow'
        ? {
            medicationId:
              (course.medicationId === before.medicationId || !course.medicationId) && 'Choose the narrower medication',
          }
        : { route: (course.route === before.route || !course.route) && 'Choose the new route' }),
    });
    check(Object.fromEntries(errors.map(([field, message]) => [`next.${field}`, message])));
    await saveTreatment(course, undefined, context);
  },
});

export const deleteTreatment = defineCommand({
  ...onTreatment,
  name: 'treatment.delete',
  summary: 'Delete a treatment',
  route: { method: 'DELETE', path: `${PATH}/:id`, names: caseWireNames },
  input: deletion.extend({ caseId: recordId.optional().describe('If given, the case that it must belong to') }),
  async run(input, { store }) {
    await softDelete(store, treatmentRecord, input, ({ caseId }) =>
      check({ caseId: input.caseId && input.caseId !== caseId && 'The treatment is not linked to this case' }),
    );
  },
});
