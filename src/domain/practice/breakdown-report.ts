import { z } from 'zod';
import { formatPercent } from '../numbers/percent';
import type { ReportHeading } from '../reference/report-heading';
import { orSay } from '../reports/for-readers';
import { tableOf, type Cell, type Report, type ReportColumn, type Table } from '../reports/report';
import type { Settings } from '../settings/settings';
import { timeScaleLabels, type TimeScale } from '../time/calendar';
import type { Breakdown, LabelledTally } from './breakdown';
import { breakdownCharts, CHART_TYPES, type BreakdownView } from './charts';
import type { PracticeWords } from './practice-words';
import { describeInterval, measureLabel, shareOf, STATUSES, type Tally } from './tally';

/** What a report takes from its page, besides the filters. */
export const viewInput = { chartType: z.enum(CHART_TYPES).default('stacked'), strict: z.boolean().default(false) };

function tallyColumns(words: PracticeWords): ReportColumn<Tally>[] {
  const percent = (value: number | null): Cell => (value === null ? 'No data' : { percent: value });
  return [
    ...STATUSES.map((status): ReportColumn<Tally> => [words.statusLabels[status], (row) => row[status]]),
    ['Total', (row) => row.total],
    ...[false, true].flatMap((strict): ReportColumn<Tally>[] => [
      [measureLabel(strict), (row) => percent(shareOf(row, strict).percent)],
      [
        strict ? 'Strict 95% interval' : '95% interval',
        (row) => describeInterval(shareOf(row, strict).interval) || null,
      ],
    ]),
    ['Sample', (row) => (row.smallSample ? 'Small' : null)],
  ];
}

function describeTally(counts: Tally): string {
  const [plain, strict] = [false, true].map((each) => {
    const { percent, interval } = shareOf(counts, each);
    return interval ? `${formatPercent(percent)} (${describeInterval(interval)})` : formatPercent(percent);
  });
  return `Compliance ${plain}, strict ${strict}, n = ${counts.total}${counts.smallSample ? ', a small sample' : ''}`;
}

/** A compliance page as a document: the charts on its screen, and the tables behind them. */
export function breakdownReport(
  breakdown: Breakdown,
  asked: Omit<BreakdownView, 'periodLabel'> & { timeScale: TimeScale },
  words: PracticeWords,
  settings: Settings,
  heading: ReportHeading & Pick<Report, 'landscape'>,
): Report {
  const { overall, groups, periods } = breakdown;
  const view = { ...asked, periodLabel: timeScaleLabels[asked.timeScale] };
  const { groupLabel, periodLabel } = view;
  const total = { ...overall, label: 'Total' };
  const by = (label: string, rows: LabelledTally[]): Table =>
    tableOf<LabelledTally>(`By ${label}`, [[label, (row) => row.label], ...tallyColumns(words)], rows, total);
  const crossed = groups.flatMap((group) =>
    group.periods.flatMap((counts, at) =>
      counts.total > 0 ? { ...counts, group: group.label, period: periods[at]?.label } : [],
    ),
  );
  const tables = [by(groupLabel, groups), by(periodLabel, periods)];
  if (!['stacked', 'pie', 'bar'].includes(view.chartType)) {
    const both: ReportColumn<(typeof crossed)[number]>[] = [
      [groupLabel, (row) => row.group],
      [periodLabel, (row) => row.period],
    ];
    tables.push(tableOf(`By ${groupLabel} and ${periodLabel}`, [...both, ...tallyColumns(words)], crossed));
  }
  return {
    ...heading,
    title: words.title,
    details: [...heading.details, ...(overall.total > 0 ? [describeTally(overall)] : [])],
    charts: breakdownCharts(breakdown, view, words, settings),
    tables: tables.map((table) =>
      orSay(table, 'Nothing was observed within the dates and filters above.', overall.total === 0),
    ),
    notes: words.notes,
  };
}
