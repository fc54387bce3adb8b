import { z } from 'zod';
import { recordId } from '../core/fields';
import { readReference } from '../reference/reference';
import { reportHeading } from '../reference/report-heading';
import { counted } from '../reports/chart';
import { defineReport } from '../reports/define-report';
import { orSay } from '../reports/for-readers';
import { dateCell, tableOf } from '../reports/report';
import { readRichText } from '../text/rich-text';
import { formatDate } from '../time/calendar';
import { standingOf, withBlanks, withoutLeftOvers, withUnansweredMarked } from './answers';
import { describeSeverity, progressLabels } from './plan';
import { getPlan } from './plan-queries';
import { planRights } from './rights';
import { gapsIn } from './sections';

export const DRAFTED_BY = {
  model: 'A language model wrote the first draft of this text. Check every statement.',
  templates: 'The first draft of this text came from templates.',
};

export const planReport = defineReport({
  name: 'plans.report',
  summary: 'An action plan, as what its PDF holds',
  right: planRights.read,
  route: { method: 'POST', path: '/api/compliance/:id/export' },
  input: z.object({ id: recordId }),
  async run(input, context) {
    const [plan, reference] = [await getPlan.run(input, context), await readReference(context.store)];
    const { resolutionDate, draftedBy } = plan;
    // A text that was restored, or written on another tablet, may be older than the deficiencies.
    const cited = [...plan.deficiencies, ...plan.deletedDeficiencies];
    const text = withUnansweredMarked(withoutLeftOvers(plan.actionplantext, cited), cited);
    const gaps = gapsIn(text);
    const heading = await reportHeading(
      reference,
      context,
      { facilityIds: [plan.facilityId] },
      {
        'Assigned To': [plan.assignedTo],
        Progress: [progressLabels[plan.progress]],
        'Resolution Date': resolutionDate ? [formatDate(resolutionDate, reference.settings.dateFormat)] : [],
        'Not Answered Yet': standingOf(text, cited).unanswered.map(({ deficiencyType }) => deficiencyType),
        Unfinished: gaps > 0 ? [`a draft, with ${counted(gaps, 'blank')}`] : [],
      },
    );
    const deficiencies = tableOf<(typeof plan.deficiencies)[number]>(
      'Deficiency Details',
      [
        ['Regulation Cited', (row) => row.deficiencyType],
        ['Description', (row) => row.description?.split('\n')[0]?.slice(0, 300)],
        ['Severity', describeSeverity],
        ['Owner', (row) => row.owner],
        ['Due Date', (row) => dateCell(row.dueDate)],
      ],
      plan.deficiencies,
    );
    return {
      title: plan.name,
      ...heading,
      tables: [orSay(deficiencies, 'This plan cites no deficiency.')],
      prose: readRichText(withBlanks(text)),
      notes: draftedBy === 'model' ? ['A language model wrote the first draft of this text.'] : [],
    };
  },
});
