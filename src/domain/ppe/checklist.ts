import { z } from 'zod';
import { defineQuery } from '../core/query';
import type { Reader } from '../core/store';
import { entrySchema } from '../lists/pick-lists';
import { readEntries } from '../lists/storage';
import { ppeRights } from './rights';

const stepSchema = entrySchema.extend({
  formId: z.int(),
  handHygiene: z.boolean(),
  label: z.string().describe('With its form'),
});

const checklistSchema = z.object({
  forms: z.array(entrySchema),
  steps: z.array(stepSchema).describe('In the order that they should be done. Those of an archived form are archived'),
  auditTypes: z.array(entrySchema),
});

export type Checklist = z.infer<typeof checklistSchema>;
export type Step = Checklist['steps'][number];

export async function readChecklist(store: Reader): Promise<Checklist> {
  const [forms, steps] = [await readEntries(store, 'ppeForms'), await readEntries(store, 'ppeSteps')];
  return {
    forms,
    steps: forms.flatMap((form) =>
      steps
        .filter(({ formId }) => formId === form.id)
        .map((step) => ({
          ...step,
          formId: form.id,
          handHygiene: Boolean(step.handHygiene),
          archived: step.archived || form.archived,
          label: `${form.displayText}: ${step.displayText}`,
        })),
    ),
    auditTypes: await readEntries(store, 'auditTypes'),
  };
}

export const stepsIn = (steps: readonly Step[], form: { id: number }): Step[] =>
  steps.filter(({ formId }) => formId === form.id);

export const ppeChecklist = defineQuery({
  name: 'ppe.checklist',
  summary: 'The PPE forms, their steps and the audit types, archived ones included',
  right: ppeRights.read,
  route: { method: 'GET', path: '/api/ppe/checklist' },
  input: z.object({}),
  output: checklistSchema,
  run: (_, { store }) => readChecklist(store),
});
