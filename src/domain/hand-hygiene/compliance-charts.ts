import type { PercentChart } from '../core/report';
import type { Settings } from '../organization/settings';
import { STATUSES, statusLabels, type Status } from './compliance';
import type { LabelledTally } from './compliance-report';

const statusColors: Record<Status, string> = { complete: '#2b8a3e', incomplete: '#f2b705', missed: '#c92a2a' };

export const COMPLIANCE_NOTES = [
  'Compliance is complete plus incomplete, over all observations. Strict compliance is complete alone, over all observations.',
  'Incomplete is a rub or wash that was timed and fell short of the minimum seconds. An untimed rub or wash is complete.',
];

/** One description of the chart, drawn on the screen and in the PDF. */
export function complianceChart(title: string, rows: readonly LabelledTally[], settings: Settings): PercentChart {
  return {
    title,
    categories: rows.map(({ label, total }) => ({ label, n: total })),
    series: STATUSES.map((status) => ({
      name: statusLabels[status],
      color: statusColors[status],
      values: rows.map((row) => (row.total === 0 ? null : (row[status] * 100) / row.total)),
    })),
    targets: [
      { label: 'Target', value: settings.handHygieneTarget, color: '#1971c2' },
      { label: 'Below target', value: settings.handHygieneBelowTarget, color: '#e03131' },
    ].filter((target) => target.value > 0),
  };
}
