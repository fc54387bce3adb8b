import {
  counted,
  MOST_SERIES,
  NO_DATA_COLOR,
  seriesColor,
  type AxisChart,
  type ChartPlan,
  type PieChart,
  type Target,
} from '../reports/chart';
import type { Settings } from '../settings/settings';
import type { Breakdown, LabelledTally } from './breakdown';
import type { PracticeWords } from './practice-words';
import { measureLabel, shareOf, STATUSES, TOO_FEW, type Status, type Tally } from './tally';

export const chartTypeLabels = {
  stacked: 'Stacked Column',
  pie: 'Pie',
  bar: 'Bar',
  column: 'Column',
  line: 'Line',
  sparkline: 'Sparkline',
  report: 'Report',
} as const;

export type ChartType = keyof typeof chartTypeLabels;
export const CHART_TYPES = Object.keys(chartTypeLabels) as [ChartType];

export interface BreakdownView {
  chartType: ChartType;
  strict: boolean;
  groupLabel: string;
  periodLabel: string;
}

const statusColors: Record<Status, string> = { complete: '#2b8a3e', incomplete: '#f2b705', missed: '#c92a2a' };

function targetsIn(settings: Settings): Target[] {
  return [
    { label: 'Target', value: settings.handHygieneTarget, color: '#1971c2' },
    { label: 'Below target', value: settings.handHygieneBelowTarget, color: '#e03131' },
  ].filter((target) => target.value > 0);
}

/** "Report" is a table, so it has no chart. */
export function breakdownCharts(
  { overall, groups, periods }: Breakdown,
  view: BreakdownView,
  words: PracticeWords,
  settings: Settings,
): ChartPlan[] {
  const { chartType, strict, groupLabel, periodLabel } = view;
  const measure = measureLabel(strict);
  const caption = `% of ${counted(overall.total, words.counts)}`;
  const over = (rows: readonly LabelledTally[]): Pick<AxisChart, 'caption' | 'unit' | 'categories' | 'targets'> => ({
    caption: rows.some(({ smallSample }) => smallSample) ? `${caption}. * Small sample` : caption,
    unit: 'percent',
    categories: rows.map(({ label, total, smallSample }) => ({
      label: smallSample ? `${label}*` : label,
      n: total,
      ...(smallSample && { faint: true }),
    })),
    targets: targetsIn(settings),
  });
  // From the counts, because rounding a rounded figure can gain a point.
  const exact = (counts: Tally): number | null =>
    counts.total ? (shareOf(counts, strict).part * 100) / counts.total : null;

  const stack = (label: string, rows: readonly LabelledTally[]): AxisChart => ({
    ...over(rows),
    kind: 'column',
    stacked: true,
    title: `Compliance by ${label}`,
    series: [
      ...STATUSES.map((status) => ({
        name: words.statusLabels[status],
        color: statusColors[status],
        values: rows.map((row) => (row.total === 0 ? null : (row[status] * 100) / row.total)),
      })),
      ...(rows.some(({ total }) => total === 0)
        ? [{ name: 'No data', color: NO_DATA_COLOR, values: rows.map(({ total }) => (total === 0 ? 100 : null)) }]
        : []),
    ],
  });
  const pie = (title: string, counts: Tally): PieChart => ({
    kind: 'pie',
    title,
    caption: `${counted(counts.total, words.counts)}${counts.smallSample ? `. ${TOO_FEW}` : ''}`,
    slices: STATUSES.map((status) => ({
      label: words.statusLabels[status],
      color: statusColors[status],
      value: counts[status],
    })),
  });
  const bars = (label: string, rows: readonly LabelledTally[]): AxisChart => ({
    ...over(rows),
    kind: 'bar',
    title: `${measure} by ${label}`,
    series: [{ name: measure, color: seriesColor(0), values: rows.map(exact) }],
  });

  const largest = new Set(
    groups.toSorted((a, b) => b.total - a.total).slice(0, chartType === 'sparkline' ? undefined : MOST_SERIES),
  );
  const shown = groups.filter((group) => largest.has(group));
  const only = shown.length < groups.length ? `. The ${shown.length} largest of ${groups.length} groups are drawn` : '';
  if (chartType === 'report') return [];
  if (chartType === 'stacked') return [stack(groupLabel, groups), stack(periodLabel, periods)];
  if (chartType === 'bar') return [bars(groupLabel, groups), bars(periodLabel, periods)];
  if (chartType === 'pie') return [pie(`All${only}`, overall), ...shown.map((group) => pie(group.label, group))];
  return [
    {
      ...over(periods),
      kind: chartType,
      title: `${measure} by ${groupLabel} and ${periodLabel}`,
      caption: `${over(periods).caption}${only}. Each figure's own n and interval are in the table`,
      series: shown.map((group, at) => ({
        name: group.label,
        color: seriesColor(at),
        values: group.periods.map(exact),
      })),
    },
  ];
}
