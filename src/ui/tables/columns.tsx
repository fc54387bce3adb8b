import type { MouseEvent, ReactNode } from 'react';
import { Detail } from '../layout/facts';
import type { RowMenuProps } from './row-buttons';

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
  /** Left out of a table until it is chosen, and of a card until its details are opened. */
  extra?: boolean;
  hidden?: boolean;
}

/** What the grid and the cards both draw from. */
export interface Entries<Row> {
  label: string;
  rows: Row[];
  /** The first names the row. Put the rest in order of need: a narrow table leaves out the last. */
  columns: Column<Row>[];
  rowKey: (row: Row) => string;
  /** Buttons for a row. */
  actions?: (row: Row) => ReactNode;
  actionsTitle?: string;
  /** Rarer actions, Delete among them, in its Actions menu. */
  menu?: (row: Row) => RowMenuProps | false;
  /** A tap on a row, except on its buttons. Put a button that does the same in the row, for the keyboard. */
  onOpen?: (row: Row) => void;
  /** A panel that opens under a row. */
  details?: (row: Row) => ReactNode;
  /** What a card says in place of the columns, which move to its details. With it, portrait always has cards. */
  card?: (row: Row) => ReactNode;
  /** The card says all that the columns do, so it has no details. */
  cardIsWhole?: true;
}

export function contentOf<Row>({ cell, mark, detail }: Column<Row>, row: Row): ReactNode {
  const second = detail?.(row);
  return (
    <>
      {cell(row)}
      {mark?.(row)}
      {second && <Detail>{second}</Detail>}
    </>
  );
}

/** React also sends a row the taps on its menus, which lie elsewhere in the page. */
export function opensRow({ target, currentTarget }: MouseEvent): boolean {
  return (
    target instanceof Element &&
    currentTarget.contains(target) &&
    !target.closest('button, a, input, summary, [data-row-actions]')
  );
}
