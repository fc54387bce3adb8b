import { Button } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { z } from 'zod';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { labSummaryExport } from '../../domain/labs/exports';
import type { labFilter } from '../../domain/labs/lab-filter';
import { countColumns, labSummary, SUMMARY_NOTE, type LabCounts } from '../../domain/labs/list-labs';
import { staffRights } from '../../domain/people/rights';
import { ExportButton } from '../../ui/files/export-button';
import { Hint, Section } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import type { Column } from '../../ui/tables/columns';
import { Table } from '../../ui/tables/table';
import { showDate, useWorkplace } from '../../ui/workplace';

type Row = LabCounts & { label: string };

export function SummarySection({ filter }: { filter: z.input<typeof labFilter> }): ReactElement {
  const workplace = useWorkplace();
  const summary = useQuery(labSummary, { ...filter, withTotal: true });
  const build = useExport(labSummaryExport, filter, 'xlsx');
  const [byDay, setByDay] = useState(false);
  const groups = can(workplace.user, staffRights.read) ? (['residents', 'staff'] as const) : (['residents'] as const);
  const columns: Column<Row>[] = [
    { title: 'Who', cell: (row) => row.label },
    ...countColumns(summary.data ?? []).map(([count, title]) => ({
      title,
      numeric: true,
      wrapAt: 50,
      cell: (row: Row) => row[count],
    })),
  ];
  const card = (row: Row): string =>
    countColumns(summary.data ?? [])
      .flatMap(([count, title]) => (row[count] ? `${title}:\u00a0${row[count]}` : []))
      .join(' · ') || 'No tests';
  return (
    <Section
      title="Summary"
      collapsible
      actions={
        <>
          <Button variant="subtle" aria-pressed={byDay} onClick={() => setByDay(!byDay)}>
            {byDay ? 'Totals only' : 'Show each day'}
          </Button>
          <ExportButton what="the lab summary" build={build} />
        </>
      }
    >
      <Loaded query={summary} what="the lab summary">
        {(days) => {
          const rows = [...days.slice(-1), ...(byDay ? days.slice(0, -1) : [])].flatMap((day) =>
            groups
              .map((group) => ({
                ...day[group],
                label: `${group === 'staff' ? 'Staff' : 'Residents'}${day.dateKey === 'Total' ? '' : `, ${showDate(workplace, day.dateKey)}`}`,
              }))
              .filter((row) => day.dateKey === 'Total' || row.performed + row.refused + row.notPerformed > 0),
          );
          return (
            <Table
              label="Lab summary"
              rows={rows}
              rowKey={(row) => row.label}
              columns={columns}
              card={card}
              cardIsWhole
            />
          );
        }}
      </Loaded>
      {byDay && <Hint>{SUMMARY_NOTE}</Hint>}
    </Section>
  );
}
