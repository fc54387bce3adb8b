import { Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { unitKey } from '../../domain/census/whereabouts';
import type { GridRow } from '../../domain/resident-days/grid';
import { showCount } from '../../domain/text/count';
import { Detail } from '../../ui/layout/facts';
import { Table } from '../../ui/tables/table';
import { useWorkplace } from '../../ui/workplace';

type Cell = GridRow['cells'][number];

const shown = (days: number | null | undefined): ReactNode =>
  typeof days === 'number' ? (
    showCount(days)
  ) : (
    <Text span inherit c="dimmed">
      Unknown
    </Text>
  );

function sum(cells: (Cell | undefined)[]): number | null {
  const days = cells.map((cell) => cell?.typed ?? cell?.census ?? null);
  return days.includes(null) ? null : days.reduce((total: number, each) => total + (each ?? 0), 0);
}

interface Props {
  months: string[];
  rows: GridRow[];
  /** Draws a cell as a field instead. */
  edit?: (row: GridRow, month: string, cell: Cell) => ReactNode;
}

export function DaysTable({ months, rows, edit }: Props): ReactElement {
  const { facilities } = useWorkplace();
  const view = (cell: Cell): ReactNode => (
    <>
      {shown(cell.typed ?? cell.census)}
      <Detail>{cell.typed === null ? !cell.rated && cell.census !== null && 'no rate until typed' : 'typed'}</Detail>
    </>
  );
  return (
    <Table
      label="Existing Resident Days"
      rows={rows}
      rowKey={unitKey}
      columns={[
        {
          title: 'Location',
          total: edit ? undefined : 'Total',
          cell: (row) => row.unit,
          detail: (row) => facilities.length > 1 && row.facility,
        },
        ...months.map((month, at) => ({
          title: month,
          numeric: true,
          total: edit ? undefined : shown(sum(rows.map(({ cells }) => cells[at]))),
          cell: (row: GridRow) => row.cells[at] && (edit ? edit(row, month, row.cells[at]) : view(row.cells[at])),
        })),
        {
          title: 'Total',
          numeric: true,
          hidden: Boolean(edit),
          cell: ({ cells }) => <b>{shown(sum(cells))}</b>,
          total: shown(sum(rows.flatMap(({ cells }) => cells))),
        },
      ]}
    />
  );
}
