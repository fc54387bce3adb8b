import { formatPercent } from '../numbers/percent';
import { orSay } from '../reports/for-readers';
import { tableOf, type Table } from '../reports/report';
import { NO_DATA } from '../views/committee-report';
import type { Breakdown } from './breakdown';
import { describeInterval } from './tally';

export function shareAtAGlance({ overall }: Breakdown): string {
  return `${formatPercent(overall.compliance)}\nn = ${overall.total}`;
}

export function complianceTable(title: string, { groups, overall }: Breakdown): Table {
  const shown = (percent: number | null): { percent: number } | string => (percent === null ? NO_DATA : { percent });
  const table = tableOf<(typeof groups)[number]>(
    title,
    [
      ['Moment', (row) => row.label],
      ['n', (row) => row.total],
      ['Compliance', (row) => shown(row.compliance)],
      ['95% Interval', (row) => describeInterval(row.complianceInterval) + (row.smallSample ? ', small sample' : '')],
      ['Strict', (row) => shown(row.strictCompliance)],
    ],
    groups,
    { ...overall, label: 'Total', periods: [] },
  );
  return orSay(table, 'Nothing was observed in this period.', overall.total === 0);
}
