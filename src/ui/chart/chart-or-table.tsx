import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { formatPercent } from '../../domain/numbers/percent';
import type { ChartPlan } from '../../domain/reports/chart';
import { Table } from '../tables/table';
import { Chart } from './chart';

function Figures({ chart }: { chart: ChartPlan }): ReactElement {
  const table = { label: chart.title, rowKey: ({ label }: { label: string }) => label };
  if (chart.kind === 'pie') {
    const columns = [
      { title: 'Group', cell: ({ label }: { label: string }) => label },
      { title: 'Total', numeric: true, cell: ({ value }: { value: number }) => value },
    ];
    return <Table {...table} rows={chart.slices} columns={columns} />;
  }
  const shown = (value: number | null = null): string | number => {
    if (chart.unit === 'percent' || value === null) return formatPercent(value);
    return chart.unit === 'rate' ? value.toFixed(2) : value;
  };
  return (
    <Table
      {...table}
      rows={chart.categories.map((category, at) => ({ ...category, at }))}
      columns={[
        { title: 'Period', cell: ({ label }) => label },
        ...chart.series.map(({ name, values }) => ({
          title: name,
          numeric: true,
          cell: ({ at }: { at: number }) => shown(values[at]),
        })),
        { title: 'n', numeric: true, hidden: chart.unit !== 'percent', cell: ({ n }) => n },
      ]}
    />
  );
}

/** For a chart that has no table beside it. */
export function ChartOrTable({ chart }: { chart: ChartPlan }): ReactElement {
  const [asTable, { toggle }] = useDisclosure();
  return (
    <div>
      {asTable ? <Figures chart={chart} /> : <Chart chart={chart} />}
      <Button variant="subtle" fz="sm" px="xs" className="no-print" onClick={toggle}>
        {asTable ? 'Show chart' : 'Show table'}
      </Button>
    </div>
  );
}
