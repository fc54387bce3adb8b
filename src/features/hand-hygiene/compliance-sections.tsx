import { Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { describeRange, type DateRange } from '../../domain/core/date-range';
import { formatPercent } from '../../domain/core/percent';
import { STATUSES, statusLabels, type Tally } from '../../domain/hand-hygiene/compliance';
import { COMPLIANCE_NOTES, complianceChart } from '../../domain/hand-hygiene/compliance-charts';
import type { ComplianceReport, LabelledTally } from '../../domain/hand-hygiene/compliance-report';
import { Chart } from '../../ui/chart';
import { Figure } from '../../ui/figure';
import { Section } from '../../ui/page';
import { Empty } from '../../ui/query-states';
import { Table, type Column } from '../../ui/table';
import { useWorkplace } from '../../ui/workplace';

function tallyColumns(label: string, overall: Tally): Column<LabelledTally>[] {
  const figure = (title: string, of: (tally: Tally) => string | number): Column<LabelledTally> => ({
    title,
    cell: of,
    total: of(overall),
    numeric: true,
  });
  return [
    { title: label, cell: (row) => row.label, total: 'Total', wrapAt: 130 },
    ...STATUSES.map((status) => figure(statusLabels[status], (tally) => tally[status])),
    figure('Total', (tally) => tally.total),
    figure('Compliance', (tally) => formatPercent(tally.compliance)),
    figure('Strict', (tally) => formatPercent(tally.strictCompliance)),
  ];
}

interface Props {
  report: ComplianceReport;
  dates: Partial<DateRange>;
  groupLabel: string;
  periodLabel: string;
  graphControls: ReactNode;
  exportButton: ReactNode;
}

export function ComplianceSections({
  report,
  dates,
  groupLabel,
  periodLabel,
  graphControls,
  exportButton,
}: Props): ReactElement {
  const { settings } = useWorkplace();
  const { overall, groups, periods } = report;
  const range = describeRange(dates.from, dates.to, settings.dateFormat);
  if (overall.total === 0) {
    return (
      <Paper withBorder>
        <Empty title={`No observations match (${range})`}>
          Widen the dates or filters, or record some on the Observe screen.
        </Empty>
      </Paper>
    );
  }

  const views = [
    { label: groupLabel, rows: groups },
    { label: periodLabel, rows: periods },
  ];
  return (
    <Stack>
      <SimpleGrid cols={3} spacing="sm">
        <Figure
          label="Compliance"
          value={formatPercent(overall.compliance)}
          note={`${overall.complete + overall.incomplete} of ${overall.total} cleaned`}
        />
        <Figure
          label="Strict compliance"
          value={formatPercent(overall.strictCompliance)}
          note={`${overall.complete} of ${overall.total} complete`}
        />
        <Figure label="Observed" value={String(overall.total)} note={range} />
      </SimpleGrid>
      <Section title="Graph" actions={graphControls}>
        <SimpleGrid cols={{ base: 1, lg: 2 }}>
          {views.map(({ label, rows }) => (
            <Chart key={label} chart={complianceChart(`Compliance by ${label}`, rows, settings)} />
          ))}
        </SimpleGrid>
      </Section>
      <Section title="Summary" actions={exportButton}>
        {views.map(({ label, rows }) => (
          <Table
            key={label}
            label={`Compliance by ${label}`}
            rows={rows}
            rowKey={(row) => row.label}
            columns={tallyColumns(label, overall)}
          />
        ))}
        <Text c="dimmed" size="sm">
          {COMPLIANCE_NOTES.join(' ')}
        </Text>
      </Section>
    </Stack>
  );
}
