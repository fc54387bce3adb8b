import { z } from 'zod';
import { caseRecord } from '../case-record/case';
import { workplaceOf } from '../case-record/workplace';
import { defineCommand } from '../core/command';
import { newId, recordId, requiredText } from '../core/fields';
import { check, invalid, REQUIRED } from '../core/problem';
import { blankOf, mergeEdit, mergeRelated, startingValues } from '../edits/merge-edit';
import { deletion, softDelete } from '../edits/soft-delete';
import { labelsOf } from '../lists/storage';
import { about, ownAndFollowed, requirePerson, zoneAmong } from '../people/about-person';
import { facilitiesOf } from '../people/person';
import { withTypedEnd } from './course-end';
import { readTreatmentRow } from './list-treatments';
import { treatmentRights } from './rights';
import { courseBegunBy, saveTimeOut } from './save-time-out';
import { saveTreatment, treatmentEdits, understood } from './save-treatment';
import { treatmentFields, treatmentLists, treatmentRecord, treatmentSchema } from './treatment';
import { treatmentRowSchema } from './treatment-row';

const blank = { ...blankOf(treatmentSchema), prophylactic: false };
const orderLists = { ...treatmentLists, medicationId: 'medications' } as const;
const onTreatment = {
  right: treatmentRights.modify,
  labels: [...labelsOf(orderLists), ...labelsOf(orderLists, 'next')],
  output: treatmentRowSchema,
  reply: readTreatmentRow,
} as const;
const PATH = '/api/treatment/prescriptions';

export const recordTreatment = defineCommand({
  ...onTreatment,
  name: 'treatment.record',
  summary: 'Record a treatment',
  route: { method: 'POST', path: PATH },
  input: treatmentEdits.extend({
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
  route: { method: 'PUT', path: `${PATH}/:id` },
  input: treatmentEdits.extend({ id: recordId, from: startingValues }),
  async run({ id, from, ...typed }, context) {
    const before = await context.store.requireUndeleted(treatmentRecord, id);
    const fields = await understood(typed, await zoneAmong(ownAndFollowed(before), context), context);
    const merged = mergeEdit(before, fields, from, {
      whole: [['medicationId', 'customMedication']],
      related: [
        ['medicationId', 'customMedication', 'dosage', 'frequency', 'route'],
        ['startDate', 'endDate', 'daysOfTherapy'],
        ['reviewed', 'reviewedBy'],
      ],
      noteSeen: context.noteSeen,
    });
    const edited = withTypedEnd(merged, before);
    if (!before.decision) return saveTreatment(edited, before, context);
    // The review of a course with a decision is its time-out.
    const reviewed = edited.reviewed ? edited : { ...edited, decision: null, decisionNote: null };
    await saveTimeOut(reviewed, before, context);
  },
});

export const recordTimeOut = defineCommand({
  ...onTreatment,
  name: 'treatment.timeOut',
  summary: 'Record or correct the decision of an antimicrobial time-out',
  route: { method: 'POST', path: `${PATH}/:id/time-out` },
  input: z.object({
    id: recordId,
    decision: treatmentSchema.shape.decision.unwrap(),
    reviewed: treatmentFields.shape.startDate,
    reviewedBy: requiredText(250),
    decisionNote: treatmentSchema.shape.decisionNote.default(null),
    nextId: newId,
    next: treatmentEdits
      .pick({ medicationId: true, dosage: true, frequency: true, route: true, endDate: true })
      .optional()
      .describe('To narrow or change route: what differs in the course that begins that day'),
    deleteNext: z
      .boolean()
      .optional()
      .describe('Needed to correct the decision to one that begins no course, if it began one'),
    from: startingValues,
  }),
  async run({ id, nextId, next, deleteNext, from, ...review }, context) {
    const before = await context.store.requireUndeleted(treatmentRecord, id);
    // An order is about its decision, so it cannot merge into someone else's.
    const reviewed = mergeRelated(before, review, from, ({ decision }) => !next || decision === review.decision);
    const order = next && (await understood(next, await zoneAmong(ownAndFollowed(before), context), context));
    await saveTimeOut(reviewed, before, context, { id: nextId, order, from, mayDelete: deleteNext });
  },
});

export const deleteTreatment = defineCommand({
  ...onTreatment,
  name: 'treatment.delete',
  summary: 'Delete a treatment',
  route: { method: 'DELETE', path: `${PATH}/:id` },
  input: deletion.extend({ caseId: recordId.optional().describe('If given, the case that it must belong to') }),
  async run(input, { store }) {
    const deleted = await softDelete(store, treatmentRecord, input, ({ caseId }) =>
      check({ caseId: input.caseId && input.caseId !== caseId && 'The treatment is not linked to this case' }),
    );
    // With nothing before it, the course that its time-out began is a start of its own.
    const begun = deleted && (await courseBegunBy(deleted, store));
    if (begun) await store.keepUp(treatmentRecord, { ...begun, follows: null });
  },
});
