import type { ReactElement, ReactNode } from 'react';
import classes from './cards.module.css';
import { contentOf, opensRow, type Column, type Entries } from './columns';
import { liveRows, type RowState } from './live-row';
import { RowActions } from './row-actions';

function Fields<Row>({ of, value }: { of: Column<Row>[]; value: (column: Column<Row>) => ReactNode }): ReactElement {
  return (
    <dl className={classes.fields} data-figures={of.every(({ numeric }) => numeric) || undefined}>
      {of.map((column, at) => (
        <div key={at} data-width={column.fills ? 'whole' : (column.wrapAt ?? 0) >= 180 ? 'double' : undefined}>
          <dt>{column.title}</dt>
          <dd>{value(column)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Cards<Row>(props: Entries<Row>): ReactElement {
  const { label, card, cardIsWhole, details, onOpen } = props;
  const [first, ...rest] = props.columns;
  const folded = card ? rest : rest.filter(({ extra }) => extra);
  const shown = rest.filter((column) => !folded.includes(column));

  function draw(row: Row, state: RowState): ReactElement {
    const value = (column: Column<Row>): ReactNode => contentOf(column, row);
    return (
      // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- the keyboard has the button in its title
      <li
        ref={state.ref}
        className={classes.card}
        data-beside={card && ''}
        data-opens={onOpen && ''}
        onClick={onOpen && ((event) => opensRow(event) && onOpen(row))}
      >
        <div className={classes.title}>{first && value(first)}</div>
        <div className={classes.body}>{card ? card(row) : <Fields of={shown} value={value} />}</div>
        <div className={`${classes.actions} no-print`} data-row-actions>
          <RowActions
            of={props}
            row={row}
            details={details || (folded.length > 0 && !cardIsWhole) ? state : undefined}
          />
        </div>
        {state.expanded && (
          <div className={classes.details}>{details ? details(row) : <Fields of={folded} value={value} />}</div>
        )}
      </li>
    );
  }

  return (
    <ul aria-label={label} className={classes.cards}>
      {liveRows(props, draw)}
      {rest.some(({ total }) => total !== undefined) && (
        <li className={classes.card} data-total>
          <div className={classes.title}>{first?.total}</div>
          <div className={classes.body}>
            <Fields of={rest} value={({ total }) => total} />
          </div>
        </li>
      )}
    </ul>
  );
}

/** The lines of a card, one under another. */
export function CardLines({ children }: { children: ReactNode }): ReactElement {
  return <div className={classes.lines}>{children}</div>;
}

/** Words and tags side by side. */
export function CardLine({ children }: { children: ReactNode }): ReactElement {
  return <div className={classes.line}>{children}</div>;
}

/** Quiet facts in one line. Blank ones are left out. */
export function CardNote({ of }: { of: (string | false | null | undefined)[] }): ReactElement {
  return <div className={classes.note}>{of.filter(Boolean).join(' · ')}</div>;
}
