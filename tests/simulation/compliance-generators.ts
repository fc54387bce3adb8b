import { deficiencyRecord, planRecord } from '../../src/domain/action-plans/plan';
import { chartRecord } from '../../src/domain/assistant/saved-chart';
import { deleting, edit, isActive, making, onOne, somePlace, undo } from './actions';

const inPlan = (made, { complianceReportId: planId }) => ({ ...made, input: { ...made.input, planId } });

const chatting = onOne(
  chartRecord,
  () => true,
  (chart, { dice }) => ({
    input: { chartId: chart.id, messages: [dice.pick(['by week', 'as a line', 'nonsense'])] },
    saw: chart,
    wants: {},
  }),
);

export const complianceGenerators = {
  'plan.create': (context) =>
    making(
      context.newId(),
      { name: `Plan ${context.unique()}`, assignedTo: 'A lead' },
      { facility: somePlace(context).facilityId },
    ),
  'plan.update': onOne(planRecord, isActive, (plan, { unique }) => edit(plan, { name: `Plan ${unique()}` })),
  'plan.delete': deleting(planRecord),
  'deficiency.add': onOne(planRecord, isActive, (plan, { newId, unique }) =>
    making(newId(), { deficiencyType: `F${unique()}` }, { planId: plan.id }),
  ),
  'deficiency.update': onOne(deficiencyRecord, isActive, (deficiency, { unique }) =>
    inPlan(edit(deficiency, { owner: `Owner ${unique()}` }), deficiency),
  ),
  'deficiency.delete': onOne(deficiencyRecord, isActive, (deficiency) =>
    inPlan(undo(deficiency, { active: false }), deficiency),
  ),
  'chart.generate': ({ newId, user }) => {
    const id = newId();
    return { input: { id, template: 'Infections by site' }, wants: { [id]: { owner: user.username } } };
  },
  'chart.message': chatting,
  'chart.regenerate': chatting,
};
