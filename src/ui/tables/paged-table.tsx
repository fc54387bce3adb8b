import { Group, NativeSelect, Pagination } from '@mantine/core';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { Page } from '../../domain/core/paging';
import type { QueryState } from '../../domain/core/query';
import { Hint } from '../layout/page';
import { Loaded } from '../layout/query-states';
import { Table, type TableProps } from './table';

export interface Paging {
  /** For the query. */
  asked: { page: number; size: number };
  sizes: number[];
  go: (to: { page: number; size: number }) => void;
}

/** Returns to the first page whenever `filters` changes. */
export function usePaging(sizes: number[], defaultSize: number, filters: object): Paging {
  const key = JSON.stringify(filters);
  const [at, setAt] = useState({ key, page: 1, size: defaultSize });
  if (at.key !== key) setAt({ ...at, key, page: 1 });
  return { asked: { page: at.key === key ? at.page : 1, size: at.size }, sizes, go: (to) => setAt({ ...to, key }) };
}

interface PagedProps<Row> extends Omit<TableProps<Row>, 'rows' | 'rowKey'> {
  page: Page<Row>;
  paging: Paging;
}

export function PagedTable<Row extends { id: string }>(props: PagedProps<Row>): ReactNode {
  const { page, paging, empty, ...table } = props;
  const { asked, sizes, go } = paging;
  const { size } = asked;
  const pastTheEnd = page.totalPages > 0 && page.number > page.totalPages && asked.page === page.number;
  useEffect(() => {
    if (pastTheEnd) go({ page: page.totalPages, size });
  });
  if (page.totalElements === 0) return empty;
  const first = (page.number - 1) * size + 1;
  return (
    <>
      {page.content.length > 0 && <Table {...table} rows={page.content} />}
      <Group justify="space-between" mt="sm">
        <Group gap="sm">
          <NativeSelect
            aria-label={`${table.label} per page`}
            className="no-print"
            value={size}
            data={sizes.map((each) => ({ value: String(each), label: `${each} items per page` }))}
            onChange={(event) => go({ page: 1, size: Number(event.currentTarget.value) })}
          />
          <Hint>
            {page.content.length > 0 && `${first}–${first + page.content.length - 1} of ${page.totalElements}`}
          </Hint>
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

interface LoadedProps<Row> extends Omit<PagedProps<Row>, 'page'> {
  query: QueryState<Page<Row>>;
  /** What is being loaded, in the plural. */
  what: string;
  failureTitle?: string;
}

/** A query's page, with its loading and failed states. */
export function LoadedTable<Row extends { id: string }>(props: LoadedProps<Row>): ReactElement {
  const { query, what, failureTitle, ...table } = props;
  return (
    <Loaded query={query} what={what} failureTitle={failureTitle}>
      {(page) => <PagedTable {...table} page={page} />}
    </Loaded>
  );
}
