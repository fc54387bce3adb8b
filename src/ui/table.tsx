import { Group, NativeSelect, Pagination, Text } from '@mantine/core';
import { DataTable, type DataTableColumn } from 'mantine-datatable';
import 'mantine-datatable/styles.layer.css';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Page } from '../domain/core/paging';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** What the footer shows under it. */
  total?: ReactNode;
  numeric?: boolean;
  /** Lets long content wrap, in a column at least this wide. */
  wrapAt?: number;
  hidden?: boolean;
}

interface TableProps<Row> {
  label: string;
  rows: Row[];
  columns: Column<Row>[];
  rowKey: (row: Row) => string;
  /** Buttons for a row. They stay in reach while the table scrolls. */
  actions?: (row: Row) => ReactNode;
}

/** A wide table pins its first column and scrolls inside itself. */
export function Table<Row>({ label, rows, columns, rowKey, actions }: TableProps<Row>): ReactElement {
  const shown = [...columns, ...(actions ? [{ title: 'Actions', cell: actions }] : [])].map(
    ({ title, cell, total, numeric, wrapAt, hidden }: Column<Row>): DataTableColumn<Row> => ({
      accessor: title,
      title,
      render: cell,
      footer: total,
      textAlign: numeric ? 'right' : 'left',
      noWrap: !wrapAt,
      cellsStyle: wrapAt ? () => ({ minWidth: wrapAt }) : undefined,
      hidden,
    }),
  );
  return (
    <DataTable
      aria-label={label}
      records={rows}
      columns={shown}
      idAccessor={rowKey}
      height="auto"
      pinFirstColumn
      pinLastColumn={Boolean(actions)}
      verticalSpacing="xs"
      scrollAreaProps={{
        type: 'auto',
        scrollbars: 'x',
        viewportProps: { tabIndex: 0, role: 'group', 'aria-label': `${label}, scrollable` },
      }}
    />
  );
}

export interface Paging {
  page: number;
  size: number;
  sizes: number[];
  go: (to: { page: number; size: number }) => void;
}

/** Returns to the first page whenever `filters` changes. */
export function usePaging(sizes: number[], defaultSize: number, filters: object): Paging {
  const key = JSON.stringify(filters);
  const [at, setAt] = useState({ key, page: 1, size: defaultSize });
  return { page: at.key === key ? at.page : 1, size: at.size, sizes, go: (to) => setAt({ ...to, key }) };
}

interface PagedProps<Row> extends Omit<TableProps<Row>, 'rows' | 'rowKey'> {
  page: Page<Row>;
  paging: Paging;
  empty: ReactElement;
}

export function PagedTable<Row extends { id: string }>({
  page,
  paging,
  empty,
  ...table
}: PagedProps<Row>): ReactElement {
  const { size, sizes, go } = paging;
  if (page.totalElements === 0) return empty;
  const first = (page.number - 1) * size + 1;
  return (
    <>
      {page.content.length > 0 && <Table {...table} rows={page.content} rowKey={(row) => row.id} />}
      <Group justify="space-between" mt="sm">
        <Group gap="sm">
          <NativeSelect
            aria-label={`${table.label} per page`}
            className="no-print"
            value={size}
            data={sizes.map((each) => ({ value: String(each), label: `${each} per page` }))}
            onChange={(event) => go({ page: 1, size: Number(event.currentTarget.value) })}
          />
          <Text c="dimmed" size="sm">
            {page.content.length > 0
              ? `${first}–${first + page.content.length - 1} of ${page.totalElements}`
              : 'Nothing is left on this page'}
          </Text>
        </Group>
        <Pagination
          className="no-print"
          size="xl"
          gap={4}
          siblings={0}
          total={page.totalPages}
          value={page.number}
          onChange={(to) => go({ page: to, size })}
          getItemProps={(number) => ({ 'aria-label': `Page ${number}` })}
          getControlProps={(control) => ({ 'aria-label': `${control} page` })}
        />
      </Group>
    </>
  );
}
