import { Box, Group, Paper, Stack, VisuallyHidden } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { DataTable, type DataTableColumn } from 'mantine-datatable';
import 'mantine-datatable/styles.layer.css';
import { useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { toggled } from '../fields/options';
import { Detail, Facts } from '../layout/facts';
import { IconButton } from '../layout/icon-button';
import { RowButtons } from './row-buttons';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** A small mark after the cell's content. */
  mark?: (row: Row) => ReactNode;
  /** A quiet second line. */
  detail?: (row: Row) => ReactNode;
  /** What the footer shows under it. */
  total?: ReactNode;
  numeric?: boolean;
  /** Lets long content wrap, in a column at least this wide. */
  wrapAt?: number;
  /** Takes all the room that the other columns leave, and a card's whole width. */
  fills?: boolean;
  hidden?: boolean;
}

export interface TableProps<Row> {
  label: string;
  rows: Row[];
  columns: Column<Row>[];
  rowKey: (row: Row) => string;
  /** Shown in place of a table with no rows. */
  empty?: ReactElement;
  /** Buttons for a row. They stay in reach while the table scrolls. */
  actions?: (row: Row) => ReactNode;
  actionsTitle?: string;
  /** A tap on a row, except on its buttons. Put a button that does the same in the row, for the keyboard. */
  onOpen?: (row: Row) => void;
  /** A panel under a row, which a button among its actions opens. */
  details?: (row: Row) => ReactNode;
}

type KeyedById<Row> = Omit<TableProps<Row>, 'rowKey'> & { rows: { id: string }[] };

/** React also sends a row the taps on its menus, which lie elsewhere in the page. */
function opensRow({ target, currentTarget }: MouseEvent): boolean {
  return (
    target instanceof Element && currentTarget.contains(target) && !target.closest('button, a, input, .row-actions')
  );
}

function withAdditions<Row>(column: Column<Row>): Column<Row> {
  const { cell, mark, detail } = column;
  const whole = (row: Row): ReactElement => (
    <>
      {cell(row)}
      {mark?.(row)}
      {detail && <Detail>{detail(row)}</Detail>}
    </>
  );
  return mark || detail ? { ...column, cell: whole } : column;
}

function Cards<Row>({ label, rows, columns, rowKey, actions, details }: TableProps<Row>): ReactElement {
  const [first, ...rest] = columns.filter((column) => !column.hidden);
  return (
    <Stack component="ul" aria-label={label} gap="xs" p={0} m={0}>
      {rows.map((row) => (
        <Paper component="li" key={rowKey(row)} withBorder p="sm">
          <Group justify="space-between" gap="xs" mb={6}>
            <div>{first?.cell(row)}</div>
            {actions?.(row)}
          </Group>
          <Facts size="sm" facts={rest.filter(({ fills }) => !fills).map(({ title, cell }) => [title, cell(row)])} />
          {rest.find(({ fills }) => fills)?.cell(row)}
          {details?.(row)}
        </Paper>
      ))}
    </Stack>
  );
}

/** A wide table pins its first column and scrolls inside itself. With buttons pinned too, a phone shows cards instead. */
export function Table<Row>(given: TableProps<Row> | KeyedById<Row>): ReactElement {
  const props = { rowKey: (row: Row) => (row as { id: string }).id, ...given };
  const { label, rows, rowKey, details, onOpen, empty } = props;
  const columns = props.columns.map(withAdditions);
  const [expanded, setExpanded] = useState<string[]>([]);
  const isExpanded = (row: Row): boolean => expanded.includes(rowKey(row));
  const withToggle = (row: Row): ReactNode => (
    <RowButtons>
      <IconButton
        icon={isExpanded(row) ? IconChevronUp : IconChevronDown}
        label={isExpanded(row) ? 'Hide details' : 'Show details'}
        onClick={() => setExpanded(toggled(expanded, rowKey(row)))}
      />
      {props.actions?.(row)}
    </RowButtons>
  );
  const actions = details ? withToggle : props.actions;
  const panel = (row: Row): ReactNode =>
    isExpanded(row) && (
      <Box py="sm" px={8}>
        {details?.(row)}
      </Box>
    );
  const phone = useMediaQuery('screen and (max-width: 36em)', false, { getInitialValueInEffect: false });
  if (empty && rows.length === 0) return empty;
  if (phone && actions) return <Cards {...props} columns={columns} actions={actions} details={panel} />;

  const shown = [...columns, ...(actions ? [{ title: props.actionsTitle ?? 'Actions', cell: actions }] : [])].map(
    ({ title, cell, total, numeric, wrapAt, fills, hidden }: Column<Row>): DataTableColumn<Row> => ({
      accessor: title,
      title:
        cell === actions && !props.actionsTitle ? (
          <VisuallyHidden>{title}</VisuallyHidden>
        ) : (
          <div style={{ whiteSpace: wrapAt ? 'normal' : undefined }}>{title}</div>
        ),
      render: cell,
      footer: total,
      textAlign: numeric ? 'right' : 'left',
      noWrap: !wrapAt && !fills,
      width: fills ? '100%' : undefined,
      cellsStyle: wrapAt ? () => ({ minWidth: wrapAt }) : undefined,
      hidden,
      ...(cell === actions && { cellsClassName: 'no-print row-actions', titleClassName: 'no-print' }),
    }),
  );
  return (
    <DataTable<Row>
      aria-label={label}
      records={rows}
      columns={shown}
      idAccessor={rowKey}
      height="auto"
      highlightOnHover={Boolean(onOpen)}
      onRowClick={onOpen && (({ record, event }) => opensRow(event) && onOpen(record))}
      rowExpansion={
        details && {
          trigger: 'never',
          allowMultiple: true,
          expanded: { recordIds: expanded },
          content: ({ record }) => panel(record),
        }
      }
      // Its own is only made transparent, so a screen reader would say it after every table.
      emptyState={<></>}
      pinFirstColumn
      pinLastColumn={Boolean(actions)}
      verticalSpacing="xs"
      horizontalSpacing={8}
      scrollAreaProps={{
        type: 'auto',
        scrollbars: 'x',
        viewportProps: { tabIndex: 0, role: 'group', 'aria-label': `${label}, scrollable` },
      }}
    />
  );
}
