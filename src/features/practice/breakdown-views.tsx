import { SimpleGrid } from '@mantine/core';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { Breakdown, LabelledTally } from '../../domain/practice/breakdown';
import { breakdownCharts, type ChartType } from '../../domain/practice/charts';
import type { PracticeWords } from '../../domain/practice/practice-words';
import { measureLabel, shareOf, STATUSES, type Tally } from '../../domain/practice/tally';
import { Chart } from '../../ui/chart/chart';
import type { Column } from '../../ui/tables/columns';
import { Table } from '../../ui/tables/table';
import { useWorkplace } from '../../ui/workplace';
import { ShareCell } from './share';

interface Props {
  breakdown: Breakdown;
  words: PracticeWords;
  groupLabel: string;
  periodLabel: string;
  chartType: ChartType;
  strict: boolean;
}

/** A new grouping's labels wait for its numbers. */
const showsTheSame = (before: Props, after: Props): boolean =>
  before.breakdown === after.breakdown && before.chartType === after.chartType && before.strict === after.strict;

function tallyColumns(label: string, overall: Tally, strict: boolean, words: PracticeWords): Column<LabelledTally>[] {
  const figure = (title: string, of: (tally: Tally) => ReactNode): Column<LabelledTally> => ({
    title,
    cell: of,
    total: of(overall),
    numeric: true,
  });
  return [
    { title: label, cell: (row) => row.label, total: 'Total', wrapAt: 130 },
    ...STATUSES.map((status) => figure(words.statusLabels[status], (tally) => tally[status])),
    figure('Total', (tally) => tally.total),
    figure(measureLabel(strict), (tally) => <ShareCell share={shareOf(tally, strict)} />),
  ];
}

function CrossTable({
  breakdown,
  groupLabel,
  strict,
}: {
  breakdown: Breakdown;
  groupLabel: string;
  strict: boolean;
}): ReactElement {
  const cell = (tally: Tally | undefined): ReactNode => tally && <ShareCell withN share={shareOf(tally, strict)} />;
  return (
    <Table
      label={`${measureLabel(strict)} by ${groupLabel} and period`}
      rows={breakdown.groups}
      rowKey={(row) => row.label}
      columns={[
        { title: groupLabel, cell: (row) => row.label, total: 'Total', wrapAt: 130 },
        ...breakdown.periods.map((period, at): Column<Breakdown['groups'][number]> => ({
          title: period.label,
          numeric: true,
          cell: (row) => cell(row.periods[at]),
          total: cell(period),
        })),
      ]}
    />
  );
}

export const BreakdownGraph = memo(function BreakdownGraph({ breakdown, words, ...view }: Props): ReactElement {
  const { settings } = useWorkplace();
  if (view.chartType === 'report') return <CrossTable breakdown={breakdown} {...view} />;
  const charts = breakdownCharts(breakdown, view, words, settings);
  return (
    <SimpleGrid
      cols={view.chartType === 'pie' ? { base: 1, xs: 2, lg: 3 } : { base: 1, xl: Math.min(charts.length, 2) }}
    >
      {charts.map((chart, at) => (
        <Chart key={at} chart={chart} />
      ))}
    </SimpleGrid>
  );
}, showsTheSame);

export const BreakdownTables = memo(function BreakdownTables(props: Props): ReactElement[] {
  const { breakdown, words, groupLabel, periodLabel, strict } = props;
  const tables: [string, LabelledTally[]][] = [
    [groupLabel, breakdown.groups],
    [periodLabel, breakdown.periods],
  ];
  return tables.map(([label, rows]) => (
    <Table
      key={label}
      label={`Compliance by ${label}`}
      rows={rows}
      rowKey={(row) => row.label}
      columns={tallyColumns(label, breakdown.overall, strict, words)}
    />
  ));
}, showsTheSame);
