import { z } from 'zod';
import { defineCommand, type CommandContext } from '../core/command';
import { derivedId, listChoice, newId, recordId, type ListChoice } from '../core/fields';
import { invalid, Problem } from '../core/problem';
import { checksum } from '../core/staged-store';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { deletion, softDelete } from '../edits/soft-delete';
import { chosen, NOT_IN_LIST } from '../lists/pick-lists';
import { todayAmong } from '../people/about-person';
import { facilityRecord } from '../places/places';
import { sanitized } from '../text/rich-text';
import { addTo, newDeficiency } from './deficiency-commands';
import {
  author,
  deficiencyRecord,
  keepingText,
  LONGEST_PLAN,
  MOST_DEFICIENCIES,
  planRecord,
  planSchema,
  progressInput,
  type PlanFields,
} from './plan';
import { onPlan } from './plan-queries';

const details = planSchema.pick({ name: true, assignedTo: true, status: true }).extend({
  facility: listChoice.describe('By id or name'),
  progress: progressInput,
});

async function facilityMeant(choice: ListChoice, { store, user }: CommandContext): Promise<number> {
  const facilities = await store.all(facilityRecord);
  const own = facilities.filter(({ id }) => user.facilityIds.includes(id));
  const facility = chosen(own, choice);
  if (facility) return facility.id;
  throw chosen(facilities, choice) ? new Problem('facility-forbidden') : invalid({ facility: NOT_IN_LIST });
}

async function withResolution(plan: PlanFields, context: CommandContext): Promise<PlanFields> {
  if (plan.progress !== 'COMPLETED') return { ...plan, resolutionDate: null };
  return { ...plan, resolutionDate: plan.resolutionDate ?? (await todayAmong([plan.facilityId], context)) };
}

export const createPlan = defineCommand({
  ...onPlan,
  name: 'plan.create',
  summary: 'Start an action plan',
  route: { method: 'POST', path: '/api/compliance' },
  input: details.partial({ status: true, progress: true }).extend({
    id: newId,
    file: planSchema.shape.file.default(null).describe('The key of an upload, or the hash of a file'),
    fileProblem: z.string().max(500).nullable().default(null),
    deficiencies: z
      .array(newDeficiency)
      .max(MOST_DEFICIENCIES)
      .default([])
      .describe("By default, those that an upload's report has"),
  }),
  async run({ facility, deficiencies, status = true, progress = 'NEW', ...input }, context) {
    const blank = { actionplantext: '', draftedBy: null, earlierTexts: [], resolutionDate: null, active: true };
    const plan = { ...input, ...blank, status, progress, facilityId: await facilityMeant(facility, context) };
    await context.store.insert(planRecord, await withResolution(plan, context));
    for (const [at, deficiency] of deficiencies.entries())
      await addTo(
        plan,
        { ...deficiency, owner: deficiency.owner ?? plan.assignedTo, id: derivedId(plan.id, `deficiency ${at}`) },
        at,
        context.store,
      );
  },
});

export const updatePlan = defineCommand({
  ...onPlan,
  name: 'plan.update',
  summary: 'Edit an action plan',
  route: { method: 'PATCH', path: '/api/compliance/:id' },
  input: details.partial().extend({
    id: recordId,
    actionplantext: z.string().max(LONGEST_PLAN).transform(sanitized).optional(),
    seenText: z.string().max(16).optional().describe('The checksum of the text that this one was written over'),
    draftedBy: author.nullish().describe('Given when the whole text is replaced, which keeps the earlier one'),
    from: startingValues,
  }),
  async run({ id, facility, actionplantext: text, seenText, draftedBy, from, ...changes }, context) {
    const { store } = context;
    const before = await store.requireUndeleted(planRecord, id);
    const facilityId = facility === undefined ? undefined : await facilityMeant(facility, context);
    const { facility: chosenId, ...edited } = mergeEdit(
      { ...before, facility: before.facilityId },
      { ...changes, facility: facilityId },
      from && 'facilityId' in from ? { facility: from.facilityId, ...from } : from,
      { storedAs: (field) => (field === 'facility' ? 'facilityId' : field) },
    );
    const plan = { ...edited, facilityId: chosenId };

    // Two people's texts cannot be merged. The later one stands, and the other is kept to restore or copy from.
    if (text !== undefined && text !== before.actionplantext) {
      const unseen = seenText !== undefined && seenText !== checksum(before.actionplantext);
      if (unseen || draftedBy !== undefined) plan.earlierTexts = keepingText(before, context, unseen);
      Object.assign(plan, { actionplantext: text, draftedBy: draftedBy === undefined ? before.draftedBy : draftedBy });
    }
    await store.update(planRecord, await withResolution(plan, context));
    if (plan.facilityId === before.facilityId) return;
    for (const deficiency of await store.find(deficiencyRecord, 'complianceReportId', id))
      await store.update(deficiencyRecord, { ...deficiency, facilityId: plan.facilityId });
  },
});

export const deletePlan = defineCommand({
  ...onPlan,
  name: 'plan.delete',
  summary: 'Delete an action plan',
  route: { method: 'DELETE', path: '/api/compliance/:id' },
  input: deletion,
  async run(input, { store }) {
    await softDelete(store, planRecord, input);
  },
});
