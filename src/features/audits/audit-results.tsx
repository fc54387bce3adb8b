import { Paper, SimpleGrid, Stack, Switch, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import type { AuditWords } from '../../domain/audits/audit-words';
import type { Breakdown, LabelledTally } from '../../domain/audits/breakdown';
import { auditCharts, CHART_TYPES, chartTypeLabels, type ChartType } from '../../domain/audits/charts';
import { measureLabel, shareOf, STATUSES, type Tally } from '../../domain/audits/tally';
import { timeScaleLabels } from '../../domain/core/calendar';
import { Chart } from '../../ui/chart/chart';
import { Figure } from '../../ui/figure';
import { InlineSelect } from '../../ui/inline-select';
import { only } from '../../ui/options';
import { Section } from '../../ui/page';
import { Empty } from '../../ui/query-states';
import { Table, type Column } from '../../ui/table';
import { useWorkplace } from '../../ui/workplace';
import { ShareCell, ShareFigure } from './share';

const TIME_SCALES = ['week', 'month', 'quarter', 'year'] as const;

export const viewSchema = z.object({
  timeScale: z.enum(TIME_SCALES).catch('week'),
  chartType: z.enum(CHART_TYPES).catch('stacked'),
  strict: z.boolean().catch(false),
});

type View<Grouping> = z.infer<typeof viewSchema> & { groupBy: Grouping };

function tallyColumns(label: string, overall: Tally, strict: boolean, words: AuditWords): Column<LabelledTally>[] {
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

interface Props<Grouping extends string> {
  breakdown: Breakdown;
  words: AuditWords;
  /** The third headline figure: how much was seen. */
  seen: { label: string; count: number; range: string };
  groupingLabels: Record<Grouping, string>;
  chartTypes: readonly ChartType[];
  view: View<Grouping>;
  onChange: (changes: Partial<View<Grouping>>) => void;
  exportButton: ReactNode;
}

/** The headline figures, graph and summary of either audit. */
export function AuditResults<Grouping extends string>(props: Props<Grouping>): ReactElement {
  const { breakdown, words, seen, groupingLabels, chartTypes, view, onChange, exportButton } = props;
  const { settings } = useWorkplace();
  const { overall, groups, periods } = breakdown;
  const { groupBy, timeScale, chartType, strict } = view;
  if (overall.total === 0) {
    return (
      <Paper withBorder>
        <Empty title={`No observations match (${seen.range})`}>
          Widen the dates or filters, or record some on the Observe screen.
        </Empty>
      </Paper>
    );
  }

  const [groupLabel, periodLabel] = [groupingLabels[groupBy], timeScaleLabels[timeScale]];
  const charts = auditCharts(breakdown, { chartType, strict, groupLabel, periodLabel }, words, settings);
  return (
    <Stack>
      <SimpleGrid cols={{ base: 2, xs: 3 }} spacing="sm" verticalSpacing="sm">
        <ShareFigure label="Compliance" share={shareOf(overall, false)} of={words.done} />
        <ShareFigure label="Strict compliance" share={shareOf(overall, true)} of="complete" />
        <Figure label={seen.label} value={String(seen.count)} note={seen.range} />
      </SimpleGrid>
      <Section
        title="Graph"
        actions={
          <>
            <InlineSelect
              label="Group by"
              labels={groupingLabels}
              value={groupBy}
              onChange={(picked) => onChange({ groupBy: picked })}
            />
            <InlineSelect
              label="Time scale"
              labels={only(timeScaleLabels, TIME_SCALES)}
              value={timeScale}
              onChange={(picked) => onChange({ timeScale: picked })}
            />
            <InlineSelect
              label="Chart type"
              labels={only(chartTypeLabels, chartTypes)}
              value={chartType}
              onChange={(picked) => onChange({ chartType: picked })}
            />
          </>
        }
      >
        {chartType === 'report' ? (
          <CrossTable breakdown={breakdown} groupLabel={groupLabel} strict={strict} />
        ) : (
          <SimpleGrid
            cols={chartType === 'pie' ? { base: 1, xs: 2, lg: 3 } : { base: 1, xl: Math.min(charts.length, 2) }}
          >
            {charts.map((chart, at) => (
              <Chart key={at} chart={chart} />
            ))}
          </SimpleGrid>
        )}
      </Section>
      <Section
        title="Summary"
        actions={
          <>
            <Switch
              label="Show strict compliance"
              checked={strict}
              onChange={(event) => onChange({ strict: event.currentTarget.checked })}
            />
            {exportButton}
          </>
        }
      >
        {(
          [
            [groupLabel, groups],
            [periodLabel, periods],
          ] as [string, LabelledTally[]][]
        ).map(([label, rows]) => (
          <Table
            key={label}
            label={`Compliance by ${label}`}
            rows={rows}
            rowKey={(row) => row.label}
            columns={tallyColumns(label, overall, strict, words)}
          />
        ))}
        <Text c="dimmed" size="sm">
          {words.notes.join(' ')}
        </Text>
      </Section>
    </Stack>
  );
}
