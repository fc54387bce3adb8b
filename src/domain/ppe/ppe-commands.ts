import { z } from 'zod';
import { defineCommand, type CommandContext } from '../core/command';
import { listChoice, newId, recordId } from '../core/fields';
import { check, invalid, Problem, REQUIRED } from '../core/problem';
import type { QueryContext } from '../core/query';
import { byPath, mergeEdit, startingValues, under } from '../edits/merge-edit';
import { deletion, softDelete } from '../edits/soft-delete';
import { chosen, NOT_IN_LIST, workerTypeRecord, type ListEntry } from '../lists/pick-lists';
import { facilityRecord } from '../places/places';
import { checkedDay, NO_TIME, pickedId, seenThresholds, thresholdsFor } from '../practice/sighting-rules';
import { dateIn, isCalendarDate } from '../time/calendar';
import { wallTimeAt } from '../time/wall-time';
import { readChecklist, type Checklist } from './checklist';
import { localTime, placedIn, type LocalTime } from './local-time';
import {
  hasAnswer,
  isTimed,
  mayReadComments,
  NO_ANSWER,
  ppeAuditRecord,
  ppeAuditSchema,
  type Answered,
  type PpeAudit,
  type Responses,
} from './ppe-audit';
import { ppeRowSchema, readPpeRow, type PpeRow } from './ppe-row';
import { ppeRights } from './rights';
import { readSections, sectionsInput } from './sections';

const PATH = '/api/ppe/audit';
const DATE = 'recordedLocalTimestamp';

const edits = ppeAuditSchema
  .pick({ facilityId: true, unitId: true, observerName: true, answers: true, seconds: true, comments: true })
  .extend({
    workerTypeId: listChoice,
    auditTypeId: listChoice,
    recordedLocalTimestamp: localTime,
    sections: sectionsInput.describe('Instead of `answers` and `seconds`'),
  })
  .partial();

async function instantOf(
  time: LocalTime,
  facilityId: number,
  { store, user, enteredAt }: CommandContext,
): Promise<number> {
  if (!user.facilityIds.includes(facilityId)) throw new Problem('facility-forbidden');
  const { timeZone } = await store.require(facilityRecord, facilityId);
  if (!isCalendarDate(time)) return new Date(placedIn(time, timeZone)).getTime();
  const noon = new Date(placedIn(`${time}T${NO_TIME}`, timeZone)).getTime();
  return time === dateIn(enteredAt, timeZone) ? Math.min(noon, Date.parse(enteredAt)) : noon;
}

/** Keeps only what counts, so that two audits that say the same are stored the same. */
function settled({ answers, seconds }: Responses, { steps }: Checklist): Responses {
  for (const id of Object.keys(answers)) check({ [`answers.${id}`]: !chosen(steps, Number(id)) && NOT_IN_LIST });
  return {
    answers: Object.fromEntries(Object.entries(answers).filter(([, answer]) => answer !== 'Not Observed')),
    seconds: Object.fromEntries(
      Object.entries(seconds).filter(([id, value]) => value !== null && isTimed(answers[id])),
    ),
  };
}

/** Two tablets may each clear a different step, and neither can be asked again. */
function requireAnswer(audit: Pick<Answered, 'answers'>, { queued }: CommandContext): void {
  check({ answers: !queued && !hasAnswer(audit) && NO_ANSWER });
}

const onAudit = {
  output: ppeRowSchema,
  reply: ({ id }: { id: string }, context: QueryContext): Promise<PpeRow> => readPpeRow(id, context),
} as const;

export const recordPpeAudit = defineCommand({
  ...onAudit,
  name: 'ppe.record',
  summary: 'Record a PPE audit',
  right: ppeRights.record,
  route: { method: 'POST', path: PATH },
  input: edits
    .required({ facilityId: true, unitId: true, workerTypeId: true, auditTypeId: true })
    .extend({ id: newId, minimumSeconds: seenThresholds }),
  async run({ sections, answers = {}, seconds = {}, recordedLocalTimestamp, ...input }, context) {
    const { store, user, enteredAt } = context;
    const checklist = await readChecklist(store);
    const seen = {
      ...input,
      collectionDate: await instantOf(recordedLocalTimestamp ?? enteredAt, input.facilityId, context),
    };
    const audit = {
      ...seen,
      ...settled(sections ? readSections(sections, checklist) : { answers, seconds }, checklist),
      date: await checkedDay(seen, undefined, context, { date: DATE }),
      observerName: input.observerName ?? user.name,
      workerTypeId: pickedId(await store.all(workerTypeRecord), input.workerTypeId, 'workerTypeId', context),
      auditTypeId: pickedId(checklist.auditTypes, input.auditTypeId, 'auditTypeId', context),
      minimumSeconds: await thresholdsFor(input.minimumSeconds, context),
      comments: input.comments ?? null,
      active: true,
    };
    requireAnswer(audit, context);
    await store.insert(ppeAuditRecord, audit);
  },
});

const update = edits.extend({
  id: recordId.optional(),
  auditIdToBeUpdated: recordId.optional().describe('Before `id`'),
  from: startingValues,
});

function targetOf({ id, auditIdToBeUpdated = id }: z.output<typeof update>): string {
  if (!auditIdToBeUpdated) throw invalid({ id: REQUIRED });
  return auditIdToBeUpdated;
}

/** An audit that is sent back as it was served keeps its instant, which a clock change makes ambiguous on the wall. */
async function editedTime(
  time: LocalTime | undefined,
  facilityId: number,
  before: PpeAudit,
  context: CommandContext,
): Promise<number | undefined> {
  const { timeZone } = await context.store.require(facilityRecord, before.facilityId);
  if (time === undefined || (facilityId === before.facilityId && time === wallTimeAt(before.collectionDate, timeZone)))
    return undefined;
  return instantOf(time, facilityId, context);
}

export const updatePpeAudit = defineCommand({
  ...onAudit,
  name: 'ppe.update',
  summary: 'Edit a PPE audit',
  right: ppeRights.update,
  route: { method: 'PUT', path: PATH },
  input: update,
  reply: (input, context) => readPpeRow(targetOf(input), context),
  async run(input, context) {
    const { store, user } = context;
    const before = await store.requireUndeleted(ppeAuditRecord, targetOf(input));
    const { facilityId, unitId, observerName, sections, from } = input;
    const checklist = await readChecklist(store);
    const picked = (entries: readonly ListEntry[], field: 'workerTypeId' | 'auditTypeId'): number | undefined =>
      input[field] === undefined ? undefined : pickedId(entries, input[field], field, context, [before[field]]);
    const unobserved = Object.fromEntries(checklist.steps.map(({ id }) => [id, 'Not Observed' as const]));
    const steps = ({ answers, seconds }: Partial<Answered>): object => ({
      ...byPath('answers', answers),
      ...byPath('seconds', seconds),
    });
    const { [DATE]: collectionDate, ...edited } = mergeEdit(
      {
        ...before,
        ...steps({ ...before, answers: { ...unobserved, ...before.answers } }),
        [DATE]: before.collectionDate,
      },
      {
        facilityId,
        unitId,
        observerName,
        // Whoever may not read them was served a blank, and may send that back.
        comments: mayReadComments(user, before) ? input.comments : undefined,
        workerTypeId: picked(await store.all(workerTypeRecord), 'workerTypeId'),
        auditTypeId: picked(checklist.auditTypes, 'auditTypeId'),
        [DATE]: await editedTime(input[DATE], facilityId ?? before.facilityId, before, context),
        ...(!sections && steps(input)),
      },
      from,
      {
        whole: [['facilityId', 'unitId'], ...checklist.steps.map(({ id }) => [`answers.${id}`, `seconds.${id}`])],
        noteSeen: context.noteSeen,
        storedAs: (field) => (field === DATE ? 'collectionDate' : field),
      },
    );
    const answered = sections
      ? readSections(sections, checklist)
      : ({ answers: under<unknown>('answers', edited), seconds: under<unknown>('seconds', edited) } as Answered);
    const audit = { ...edited, collectionDate, ...settled(answered, checklist) };
    requireAnswer(audit, context);
    await store.update(ppeAuditRecord, { ...audit, date: await checkedDay(audit, before, context, { date: DATE }) });
  },
});

export const deletePpeAudit = defineCommand({
  ...onAudit,
  name: 'ppe.delete',
  summary: 'Delete a PPE audit',
  right: ppeRights.delete,
  route: { method: 'DELETE', path: `${PATH}/:id` },
  input: deletion,
  async run(input, { store }) {
    await softDelete(store, ppeAuditRecord, input);
  },
});
