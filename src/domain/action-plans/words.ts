import { field, wordsFor, type EntryWords, type TypedField } from '../edits/entry-words';
import { whereAndWhen, type WordsContext } from '../reference/words-context';
import { readRichText } from '../text/rich-text';
import { addDeficiency, deleteDeficiency, updateDeficiency } from './deficiency-commands';
import { deficiencyRecord, planRecord, progressLabels, SEVERITIES } from './plan';
import { createPlan, deletePlan, updatePlan } from './plan-commands';

const fields: TypedField[] = [
  field.plain('text', 'name', 'Title'),
  field.plain('text', 'assignedTo', 'Assigned To'),
  field.yesOrNo('status', 'Active'),
  field.oneOf('progress', 'Progress', progressLabels),
  field.fixed('actionplantext', 'Action Plan', (html: string) =>
    readRichText(html)
      .map(({ runs }) => runs.map(({ text }) => text).join(''))
      .join('\n'),
  ),
  field.items('deficiencies', 'Deficiencies', ({ deficiencyType }: { deficiencyType: string }) => deficiencyType),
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
  async (input: { id: string; planId?: string; name?: string }, context: WordsContext): Promise<EntryWords> => {
    const deficiency = await context.store.get(deficiencyRecord, input.id);
    const plan = await context.store.get(planRecord, input.planId ?? input.id);
    const name = plan?.name ?? input.name;
    return {
      title: `${doing} ${name ? `the action plan "${name}"` : 'an action plan that is not on this device'}`,
      ...whereAndWhen(
        plan,
        context,
        deficiency ? `${deficiency.deficiencyType}, added` : 'Started',
        (deficiency ?? plan)?.created,
      ),
      fields: [...fields, field.oneOf('facility', 'Facility', context.facilities)].filter(({ path }) => path in input),
      standing: deficiency
        ? [deficiency.description, deficiency.correction, deficiency.owner].filter(Boolean).join('; ')
        : plan && `${progressLabels[plan.progress]}, assigned to ${plan.assignedTo}`,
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
