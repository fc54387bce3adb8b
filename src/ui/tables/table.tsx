import { useMediaQuery } from '@mantine/hooks';
import type { ReactElement, ReactNode } from 'react';
import classes from './grid.module.css';
import { useIsPrinting } from '../printing';
import { Cards } from './cards';
import { ColumnChoice, useChosenColumns } from './column-choice';
import type { Entries } from './columns';
import { Grid } from './grid';
import { useFit } from './use-fit';
import { useKeepPlace } from './use-keep-place';

const PORTRAIT = 'screen and (max-width: 62em), screen and (orientation: portrait) and (max-width: 75em)';
/** A name by itself says nothing, so fewer than this scroll instead. */
const FEWEST_COLUMNS = 3;

export interface TableProps<Row> extends Entries<Row> {
  /** Shown in place of a table with no rows. */
  empty?: ReactElement;
  /** What follows the last row of a list that can go on. */
  end?: ReactNode;
}

type KeyedById<Row> = Omit<TableProps<Row>, 'rowKey'> & { rows: { id: string }[] };

/**
 * In portrait, a list that has a `card` and any table that is too wide are cards. Otherwise a list shows the columns that fit, or those
 * that were chosen. A table of figures drops none: it pins its first column and scrolls inside itself.
 */
function Layout<Row>({ end, ...props }: TableProps<Row>): ReactElement {
  const { label, card } = props;
  const columns = props.columns.filter(({ hidden }) => !hidden);
  const onPaper = useIsPrinting();
  const portrait = useMediaQuery(PORTRAIT, false, { getInitialValueInEffect: false }) && !onPaper;
  const [stored, choose] = useChosenColumns(label);
  const isList = (Boolean(card) || end !== undefined) && columns.slice(1).some(({ numeric }) => !numeric);
  const chosen = isList ? stored : null;
  const wanted = columns.filter(({ title, extra }, at) => at === 0 || (chosen ? chosen.includes(title) : !extra));
  const { frame, fitting } = useFit([portrait, onPaper, ...wanted.map(({ title }) => title)].join());

  const asCards = portrait && (Boolean(card) || fitting !== undefined);
  const tooWide = fitting !== undefined && !asCards && !onPaper;
  const drops = tooWide && isList && !chosen;
  const shown = drops ? wanted.slice(0, Math.max(fitting, FEWEST_COLUMNS)) : wanted;
  const scrolls = tooWide && fitting < shown.length;
  useKeepPlace(frame, `${asCards} ${shown.length}`);
  const offersChoice = isList && !asCards && (Boolean(card) || shown.length < columns.length);
  return (
    <div>
      {offersChoice && (
        <ColumnChoice
          titles={columns.map(({ title }) => title)}
          shown={shown.map(({ title }) => title)}
          onChoose={choose}
        />
      )}
      <div
        ref={frame}
        className={classes.frame}
        {...(scrolls && { 'data-scrolls': true, tabIndex: 0, role: 'group', 'aria-label': `${label}, scrollable` })}
      >
        {asCards ? <Cards {...props} columns={columns} /> : <Grid {...props} columns={shown} />}
        {end}
      </div>
    </div>
  );
}

export function Table<Row>(given: TableProps<Row> | KeyedById<Row>): ReactElement {
  const props = { rowKey: (row: Row) => (row as { id: string }).id, ...given };
  return props.empty && props.rows.length === 0 ? props.empty : <Layout<Row> {...props} />;
}
