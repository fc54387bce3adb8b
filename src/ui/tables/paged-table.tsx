import { Button, Group } from '@mantine/core';
import { useIntersection } from '@mantine/hooks';
import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import type { Page } from '../../domain/core/paging';
import type { QueryState } from '../../domain/core/query';
import { Hint } from '../layout/page';
import { Loaded } from '../layout/query-states';
import { useHoldPrinting, useIsPrintWanted } from '../printing';
import { Table, type TableProps } from './table';

const [SCREENFUL, HANDFUL, MOST_PRINTED] = [30, 5, 1000];
const AHEAD = { rootMargin: '150% 0px' };

export interface Paging {
  /** For the query. It always asks from the first row, so that one answer is the whole list as it now stands. */
  asked: { page: 1; size: number };
  /** More has been asked for than at first. */
  grown: boolean;
  onScroll: boolean;
  more: () => void;
}

function useGrowing(first: number, filters: object, onScroll: boolean): Paging {
  const key = JSON.stringify(filters);
  const [at, setAt] = useState({ key, size: first });
  if (at.key !== key) setAt({ key, size: first });
  const size = Math.max(at.key === key ? at.size : first, useIsPrintWanted() ? MOST_PRINTED : 0);
  return {
    asked: { page: 1, size },
    grown: size > first,
    onScroll,
    // By half at least, which keeps the total work in proportion to how far one scrolls.
    more: () => setAt({ key, size: size + Math.max(SCREENFUL, Math.ceil(size / 2)) }),
  };
}

/** For the list that ends a page: it goes on as one scrolls. It starts again whenever `filters` changes. */
export const useScrolling = (filters: object): Paging => useGrowing(SCREENFUL, filters, true);

/** For a list with something below it, which must stay in reach: it goes on at a tap. */
export const useShowMore = (filters: object = {}): Paging => useGrowing(HANDFUL, filters, false);

/** Rows that are on screen stay true while more are loading, so they do not fade. */
export function steady<Data>(query: QueryState<Data>, { grown }: Paging): QueryState<Data> {
  return { ...query, loading: query.loading && !grown };
}

function More({ shown, total, paging }: { shown: number; total: number; paging: Paging }): ReactElement {
  const { ref, entry } = useIntersection(AHEAD);
  const arrived = shown >= paging.asked.size;
  const more = useEffectEvent(paging.more);
  const due = paging.onScroll && arrived && Boolean(entry?.isIntersecting);
  useEffect(() => {
    if (due) more();
  }, [due]);
  return (
    <Group ref={ref} justify="center" gap="sm" pt="xs">
      <Hint>
        Showing {shown} of {total}
      </Hint>
      <Button className="no-print" variant="default" onClick={() => arrived && paging.more()}>
        Show more
      </Button>
    </Group>
  );
}

/** What follows the rows of a list that has more. */
export function ListEnd({ page, paging }: { page: Page<unknown>; paging: Paging }): ReactNode {
  const shown = page.content.length;
  // Keyed, so that the end of the shorter list being in sight does not ask twice.
  return (
    !page.last && <More key={paging.onScroll ? shown : 0} shown={shown} total={page.totalElements} paging={paging} />
  );
}

interface PagedProps<Row> extends Omit<TableProps<Row>, 'rows' | 'rowKey' | 'end'> {
  page: Page<Row>;
  paging: Paging;
}

export function PagedTable<Row extends { id: string }>({ page, paging, ...table }: PagedProps<Row>): ReactNode {
  const { content, totalElements } = page;
  useHoldPrinting(content.length < Math.min(totalElements, MOST_PRINTED));
  if (totalElements === 0) return table.empty;
  return <Table {...table} rows={content} end={<ListEnd page={page} paging={paging} />} />;
}

interface LoadedProps<Row> extends Omit<PagedProps<Row>, 'page'> {
  query: QueryState<Page<Row>>;
  /** What is being loaded, in the plural. */
  what: string;
  failureTitle?: string;
}

/** A query's list, with its loading and failed states. */
export function LoadedTable<Row extends { id: string }>(props: LoadedProps<Row>): ReactElement {
  const { query, what, failureTitle, ...table } = props;
  return (
    <Loaded query={steady(query, table.paging)} what={what} failureTitle={failureTitle}>
      {(page) => <PagedTable {...table} page={page} />}
    </Loaded>
  );
}
