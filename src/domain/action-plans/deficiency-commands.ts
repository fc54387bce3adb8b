import { z } from 'zod';
import { defineCommand, type Occasion } from '../core/command';
import { newId, recordId } from '../core/fields';
import { check } from '../core/problem';
import type { QueryContext } from '../core/query';
import type { CommandStore } from '../core/staged-store';
import { found } from '../core/store';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { deletion, softDelete } from '../edits/soft-delete';
import { levelOf } from '../inspection-reports/cms-severity';
import { readSettings } from '../settings/settings';
import { addMonths, tooLongAgo } from '../time/calendar';
import { withEdited, withoutLeftOvers, withUnansweredMarked } from './answers';
import {
  blankDeficiency,
  deficiencyFields,
  deficiencyRecord,
  keepingText,
  MOST_DEFICIENCIES,
  planRecord,
  SEVERITIES,
  type PlanFields,
} from './plan';
import { deficienciesOf, everCited, storedDeficiencySchema } from './plan-queries';
import { planRights } from './rights';

const typed = deficiencyFields
  .extend({
    severityLevel: z.preprocess(
      (sent) => SEVERITIES.find((each) => each.toLowerCase() === String(sent).toLowerCase()) ?? sent,
      z.enum(SEVERITIES),
    ),
  })
  .partial();

export const newDeficiency = typed.required({ deficiencyType: true });

export function addTo(
  plan: PlanFields,
  fields: z.output<typeof newDeficiency> & { id: string },
  position: number,
  store: CommandStore,
): Promise<void> {
  const given = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
  const placed = { id: fields.id, complianceReportId: plan.id, facilityId: plan.facilityId, position, active: true };
  return store.insert(deficiencyRecord, { ...blankDeficiency, ...given, ...placed });
}

/** It writes the plan too, so that someone who deletes that without having seen this change is refused. */
async function touchPlan(id: string, store: CommandStore): Promise<PlanFields> {
  const plan = await store.requireUndeleted(planRecord, id);
  await store.update(planRecord, plan);
  return plan;
}

/** A past date is allowed, because an old survey may be entered. */
function dueDateError(dueDate: string | null | undefined, { enteredAt, queued }: Occasion): string | false {
  if (!dueDate || queued) return false;
  const today = enteredAt.slice(0, 10);
  return (dueDate > addMonths(today, 60) && 'Check the year: this is over 5 years ahead') || tooLongAgo(dueDate, today);
}

const onDeficiency = {
  right: planRights.modify,
  output: storedDeficiencySchema,
  reply: async ({ id }: { id: string }, { store }: QueryContext) => found(await store.get(deficiencyRecord, id)),
} as const;

export const addDeficiency = defineCommand({
  ...onDeficiency,
  name: 'deficiency.add',
  summary: 'Add a deficiency to an action plan',
  route: { method: 'POST', path: '/api/compliance/deficiencies/:planId' },
  input: newDeficiency.extend({ planId: recordId, id: newId }),
  async run({ planId, ...fields }, context) {
    const { store, queued } = context;
    const [plan, others] = [await touchPlan(planId, store), await deficienciesOf(store, planId)];
    check({
      dueDate: dueDateError(fields.dueDate, context),
      deficiencyType:
        !queued && others.length >= MOST_DEFICIENCIES && `A plan holds at most ${MOST_DEFICIENCIES} deficiencies`,
    });
    await addTo(plan, fields, (others.at(-1)?.position ?? -1) + 1, store);
    // A plan that has never had a text is drafted whole when it is opened.
    if (!plan.actionplantext && !plan.draftedBy) return;
    const actionplantext = withUnansweredMarked(plan.actionplantext, await everCited(store, planId));
    await store.update(planRecord, { ...plan, actionplantext });
  },
});

const PATH = '/api/compliance/:planId/:id';

export const updateDeficiency = defineCommand({
  ...onDeficiency,
  name: 'deficiency.update',
  summary: 'Edit a deficiency',
  route: { method: 'PATCH', path: PATH },
  input: typed.omit({ proposed: true }).extend({ planId: recordId, id: recordId, from: startingValues }),
  async run({ planId, id, from, ...changes }, context) {
    const { store } = context;
    const before = await store.requireUndeleted(deficiencyRecord, id);
    const plan = found(before.complianceReportId === planId ? await touchPlan(planId, store) : undefined);
    const edited = mergeEdit(before, changes, from, {
      related: [['severityLevel', 'scopeSeverity']],
      noteSeen: context.noteSeen,
    });
    check({ dueDate: edited.dueDate !== before.dueDate && dueDateError(edited.dueDate, context) });
    const follows =
      edited.scopeSeverity &&
      edited.scopeSeverity !== before.scopeSeverity &&
      edited.severityLevel === before.severityLevel;
    const severityLevel = follows ? levelOf(edited.scopeSeverity) : edited.severityLevel;
    const after = { ...edited, severityLevel, proposed: false };
    const [{ dateFormat }, cited] = [await readSettings(store), await everCited(store, planId)];
    await store.update(deficiencyRecord, after);
    await store.update(planRecord, {
      ...plan,
      actionplantext: withEdited(plan.actionplantext, cited, after, dateFormat),
    });
  },
});

export const deleteDeficiency = defineCommand({
  ...onDeficiency,
  name: 'deficiency.delete',
  summary: 'Delete a deficiency',
  route: { method: 'DELETE', path: PATH },
  input: deletion.extend({ planId: recordId }),
  async run({ planId, ...input }, context) {
    const { store } = context;
    await softDelete(store, deficiencyRecord, input, ({ complianceReportId }) => {
      found(complianceReportId === planId ? planId : undefined);
    });
    const plan = await store.require(planRecord, planId);
    const actionplantext = withoutLeftOvers(plan.actionplantext, await everCited(store, planId));
    if (actionplantext !== plan.actionplantext)
      await store.update(planRecord, { ...plan, actionplantext, earlierTexts: keepingText(plan, context) });
  },
});
