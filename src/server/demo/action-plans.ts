import { draftFromTemplates } from '../../domain/action-plans/draft';
import { createPlan, updatePlan } from '../../domain/action-plans/plan-commands';
import { deficienciesOf } from '../../domain/action-plans/plan-queries';
import { generateChart } from '../../domain/assistant/chart-commands';
import { addDays } from '../../domain/time/calendar';
import { queryContext } from '../database/query-context';
import { demoAdmin, demoNurse } from './accounts';
import { DEMO_TIME_ZONE } from './homes';
import type { Strand } from './story';

/** A made-up survey of two weeks ago with its first draft, and one saved chart. */
export const actionPlans: Strand =
  ({ store, today, at, act }) =>
  async (day) => {
    const when = at(day, 23);
    if (day === today)
      await act(demoAdmin, when, generateChart, { template: 'Hand hygiene and infections', facilityIds: [1] });
    if (day !== addDays(today, -14)) return;
    const cited = { severityLevel: 'Medium', owner: demoNurse.name, dueDate: addDays(day, 30) } as const;
    const { id } = await act(demoAdmin, when, createPlan, {
      name: 'Annual survey (fictional)',
      facility: 1,
      assignedTo: demoAdmin.name,
      progress: 'IN_PROGRESS',
      deficiencies: [
        {
          ...cited,
          deficiencyType: 'F880',
          scopeSeverity: 'E',
          description: 'Hands were not cleaned between residents during two of three medication passes.',
        },
        {
          ...cited,
          deficiencyType: 'F881',
          scopeSeverity: 'D',
          description: 'One of five antibiotic courses had no recorded review.',
        },
      ],
    });
    const asked = { facilityIds: [1] as [number], deficiencies: await deficienciesOf(store, id) };
    const context = queryContext(store, demoAdmin, when, DEMO_TIME_ZONE);
    const { summary, draftedBy } = await draftFromTemplates.run(asked, context);
    await act(demoAdmin, when, updatePlan, { id, actionplantext: summary, draftedBy });
  };
