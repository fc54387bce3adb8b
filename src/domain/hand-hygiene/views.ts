import type { Breakdown } from '../practice/breakdown';
import { complianceTable, shareAtAGlance } from '../practice/committee-tables';
import { counted, seriesColor, type AxisChart } from '../reports/chart';
import type { DateRange } from '../time/date-range';
import {
  committeeMeasures,
  committeeSections,
  type Committee,
  type CommitteeMeasure,
  type CommitteeSection,
} from '../views/committee-report';
import { complianceReport } from './compliance-report';

const report = ({ from, to }: DateRange, { ask }: Committee): Promise<Breakdown> =>
  ask(complianceReport, { start: from, end: to, timeScale: 'month' });

const measure: CommitteeMeasure = {
  label: 'Hand hygiene compliance',
  method:
    'Compliance counts hands that were cleaned, or PPE steps that were done, even too briefly. Strict compliance counts only those done in full.',
  of: async (range, committee) => shareAtAGlance(await report(range, committee)),
};

function complianceTrend({ periods, overall }: Breakdown, target: number): AxisChart {
  return {
    kind: 'line',
    title: 'Hand hygiene by month',
    caption: `% of ${counted(overall.total, 'observation')}`,
    unit: 'percent',
    categories: periods.map(({ label, total }) => ({ label, n: total })),
    series: [{ name: 'Compliance', color: seriesColor(0), values: periods.map(({ compliance }) => compliance) }],
    targets: target > 0 ? [{ label: 'Target', value: target, color: '#1c7ed6' }] : [],
  };
}

const section: CommitteeSection = async (committee) => {
  const trend = await report(committee.trend, committee);
  const charts = trend.periods.length > 1 ? [complianceTrend(trend, committee.settings.handHygieneTarget)] : [];
  return { tables: [{ ...complianceTable('Hand hygiene', await report(committee.range, committee)), charts }] };
};

export const contributions = [committeeMeasures.add(measure, 40), committeeSections.add(section, 30)];
