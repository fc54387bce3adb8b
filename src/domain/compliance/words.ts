import { field, wordsFor, type EntryWords, type TypedField } from '../core/entry-words';
import type { WordsContext } from '../organization/words-context';
import { addDeficiency, deleteDeficiency, updateDeficiency } from './deficiency-commands';
import { planRecord, progressLabels, SEVERITIES } from './plan';
import { createPlan, deletePlan, updatePlan } from './plan-commands';

const fields: TypedField[] = [
  field.plain('text', 'name', 'Title'),
  field.plain('text', 'assignedTo', 'Assigned To'),
  field.yesOrNo('status', 'Active'),
  field.oneOf('progress', 'Progress', progressLabels),
  field.plain('text', 'actionplantext', 'Action Plan'),
  field.plain('text', 'deficiencyType', 'Regulation Cited'),
  field.plain('text', 'description', 'Description'),
  field.oneOf('severityLevel', 'Level of Severity', SEVERITIES),
  field.plain('text', 'scopeSeverity', 'Scope and severity letter'),
  field.plain('text', 'correction', 'Correction'),
  field.plain('text', 'owner', 'Owner'),
  field.plain('date', 'dueDate', 'Due Date'),
];

const onPlan =
  (doing: string) =>
  async (input: { id: string; planId?: string; name?: string }, { store }: WordsContext): Promise<EntryWords> => {
    const plan = await store.get(planRecord, input.planId ?? input.id);
    const name = plan?.name ?? input.name;
    return {
      title: `${doing} ${name ? `the action plan "${name}"` : 'an action plan that is not on this device'}`,
      fields: fields.filter(({ path }) => path in input),
      standing: plan && `${progressLabels[plan.progress]}, last changed by ${plan.updatedBy}`,
    };
  };

export const complianceWords = [
  wordsFor(createPlan, onPlan('Starting')),
  wordsFor(updatePlan, onPlan('Changes to')),
  wordsFor(deletePlan, onPlan('Deleting')),
  wordsFor(addDeficiency, onPlan('A new deficiency in')),
  wordsFor(updateDeficiency, onPlan('Changes to a deficiency in')),
  wordsFor(deleteDeficiency, onPlan('Deleting a deficiency from')),
];
