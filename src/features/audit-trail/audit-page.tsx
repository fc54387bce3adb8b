import { Select, Text } from '@mantine/core';
import { type ReactElement } from 'react';
import { z } from 'zod';
import { useServerExport } from '../../device/hooks/use-export';
import { useServerQuery } from '../../device/hooks/use-server';
import { auditKinds, exportAudit, searchAudit, type AuditRow } from '../../domain/audit-trail/audit-calls';
import { labelOptions } from '../../ui/fields/options';
import { ExportButton } from '../../ui/files/export-button';
import { dateChoice, DateRangeFilter, datesIn } from '../../ui/filters/date-range-filter';
import { FilterBar, SearchField } from '../../ui/filters/filter-bar';
import { useUrlFilters } from '../../ui/filters/use-url-filters';
import { Page, Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { CardLines, CardNote } from '../../ui/tables/cards';
import type { Column } from '../../ui/tables/columns';
import { LoadedTable, useScrolling } from '../../ui/tables/paged-table';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { NeedsServer } from '../notices';

const filterSchema = z.object({
  dates: dateChoice.catch('Last 7 Days'),
  kind: searchAudit.input.shape.kind.catch(undefined),
});

const SHOWN_OPEN = 3;

function Changes({ changes }: Pick<AuditRow, 'changes'>): ReactElement {
  const lines = changes.map(({ field, before, after }) => (
    <Text key={field} size="xs" style={{ overflowWrap: 'anywhere' }}>
      <Text span inherit c="dimmed">
        {field}:
      </Text>{' '}
      {before && `${before} → `}
      {after || 'blank'}
    </Text>
  ));
  if (changes.length <= SHOWN_OPEN) return <>{lines}</>;
  return (
    <details>
      <Text component="summary" size="xs" py={13} my={-8} style={{ cursor: 'pointer' }}>
        {changes.length} fields
      </Text>
      {lines}
    </details>
  );
}

const what = (row: AuditRow): ReactElement => (
  <div>
    {row.what}
    <Changes changes={row.changes} />
  </div>
);

export function AuditPage(): ReactElement {
  const workplace = useWorkplace();
  const { values, set, bind, reset, typed, setTyped } = useUrlFilters(filterSchema, { username: '' });
  const { dates, kind, username } = values;
  const filter = { ...datesIn(dates, workplace), kind, person: typed, username };
  const paging = useScrolling(filter);
  const events = useServerQuery(searchAudit, { ...filter, ...paging.asked });
  const build = useServerExport(exportAudit, filter);

  const columns: Column<AuditRow>[] = [
    {
      title: 'When',
      cell: (row) => showInstant(workplace, row.enteredAt),
      detail: ({ at, enteredAt }) =>
        Math.abs(Date.parse(at) - Date.parse(enteredAt)) > 60_000 && `Arrived ${showInstant(workplace, at)}`,
    },
    { title: 'User', cell: (row) => row.username },
    {
      title: 'What',
      cell: what,
      wrapAt: 220,
    },
    { title: 'About', cell: (row) => row.about, wrapAt: 130 },
  ];

  return (
    <Page title="Audit Trail" actions={<ExportButton what="the audit trail" build={build} />}>
      <NeedsServer />
      <FilterBar
        onReset={reset}
        chips={kind ? [{ label: auditKinds[kind], remove: () => set({ kind: undefined }) }] : []}
        more={
          <Select
            label="Kind of event"
            placeholder="All"
            data={labelOptions(auditKinds)}
            value={kind ?? null}
            onChange={(picked) => set({ kind: picked ?? undefined })}
          />
        }
      >
        <SearchField label="Search by person" value={typed} onChange={setTyped} />
        <SearchField label="Search by user" {...bind('username')} />
        <DateRangeFilter label="Date" {...bind('dates')} />
      </FilterBar>
      <Section title={`Total: ${events.data?.totalElements ?? '…'}`}>
        <LoadedTable
          query={events}
          what="the audit trail"
          label="Events"
          paging={paging}
          columns={columns}
          cardIsWhole
          card={(row) => (
            <CardLines>
              <CardNote of={[row.username, row.about]} />
              {what(row)}
            </CardLines>
          )}
          empty={<Empty title="No events match">Widen the dates or filters.</Empty>}
        />
      </Section>
    </Page>
  );
}
