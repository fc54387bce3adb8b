import { VisuallyHidden } from '@mantine/core';
import type { CSSProperties, ReactElement } from 'react';
import classes from './grid.module.css';
import { contentOf, opensRow, type Column, type Entries } from './columns';
import { liveRows, type RowState } from './live-row';
import { RowActions } from './row-actions';

const styleOf = <Row,>({ numeric, wrapAt, fills }: Column<Row>): CSSProperties => ({
  textAlign: numeric ? 'right' : undefined,
  whiteSpace: wrapAt || fills ? 'normal' : undefined,
  minWidth: wrapAt,
  width: fills ? '100%' : undefined,
});

export function Grid<Row>(props: Entries<Row>): ReactElement {
  const { label, columns, actions, actionsTitle, menu, details, onOpen } = props;
  const hasActions = Boolean(actions ?? menu ?? details);

  const draw = (row: Row, state: RowState): ReactElement => (
    <>
      <tr
        ref={state.ref}
        data-row
        data-opens={onOpen && ''}
        onClick={onOpen && ((event) => opensRow(event) && onOpen(row))}
      >
        {columns.map((column, at) => (
          <td key={at} style={styleOf(column)}>
            {contentOf(column, row)}
          </td>
        ))}
        {hasActions && (
          <td className="no-print" data-row-actions>
            <RowActions of={props} row={row} details={details && state} />
          </td>
        )}
      </tr>
      {state.expanded && (
        <tr>
          <td colSpan={columns.length + 1} className={classes.details}>
            {details?.(row)}
          </td>
        </tr>
      )}
    </>
  );

  return (
    <table aria-label={label} className={classes.grid}>
      <thead>
        <tr>
          {columns.map((column, at) => (
            <th key={at} scope="col" style={styleOf(column)}>
              {column.title}
            </th>
          ))}
          {hasActions && (
            <th scope="col" className="no-print" data-row-actions>
              {actionsTitle ?? <VisuallyHidden>Actions</VisuallyHidden>}
            </th>
          )}
        </tr>
      </thead>
      <tbody>{liveRows(props, draw, columns.map(({ title }) => title).join())}</tbody>
      {columns.some(({ total }) => total !== undefined) && (
        <tfoot>
          <tr>
            {columns.map((column, at) => (
              <td key={at} style={styleOf(column)}>
                {column.total}
              </td>
            ))}
          </tr>
        </tfoot>
      )}
    </table>
  );
}
