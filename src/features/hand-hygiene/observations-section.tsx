import { Badge } from '@mantine/core';
import type { ReactElement } from 'react';
import type { z } from 'zod';
import { useExport } from '../../device/hooks/use-export';
import { useUnsent } from '../../device/hooks/use-unsent';
import { useQuery } from '../../device/hooks/use-query';
import { statusLabels } from '../../domain/hand-hygiene/compliance';
import { observationsExport } from '../../domain/hand-hygiene/exports';
import { listObservations } from '../../domain/hand-hygiene/list-observations';
import { describeOutcome, observationRecord } from '../../domain/hand-hygiene/observation';
import type { observationFilter } from '../../domain/hand-hygiene/observation-filter';
import type { ObservationRow } from '../../domain/hand-hygiene/observation-row';
import { ExportButton } from '../../ui/export-button';
import { Section } from '../../ui/page';
import { Empty, Loaded } from '../../ui/query-states';
import { PagedTable, usePaging } from '../../ui/paged-table';
import type { Column } from '../../ui/table';
import { RecordMark } from '../../ui/record-mark';
import { showInstant, useWorkplace } from '../../ui/workplace';

const badgeColors = { complete: 'green', incomplete: 'yellow', missed: 'red' };

export function ObservationsSection({ filter }: { filter: z.input<typeof observationFilter> }): ReactElement {
  const workplace = useWorkplace();
  const paging = usePaging([5, 10, 20, 100], 10, filter);
  const observations = useQuery(listObservations, { ...filter, page: paging.page, size: paging.size });
  const build = useExport(observationsExport, filter, 'xlsx');
  const unsent = useUnsent(observationRecord);

  const columns: Column<ObservationRow>[] = [
    {
      title: 'Collection Date',
      cell: (row) => (
        <>
          {showInstant(workplace, row.collectionDate, row.facilityId)}
          <RecordMark record={row} unsent={unsent(row.id)} />
        </>
      ),
    },
    { title: 'Compliance', cell: (row) => <Badge color={badgeColors[row.status]}>{statusLabels[row.status]}</Badge> },
    { title: 'Outcome', cell: (row) => describeOutcome(row.outcome) },
    { title: 'HCW Type', cell: (row) => row.workerType },
    { title: 'Moment', cell: (row) => row.moment },
    { title: 'Unit', cell: (row) => row.unitName },
    { title: 'Facility', cell: (row) => row.facility, hidden: workplace.facilities.length < 2 },
    { title: 'Observer', cell: (row) => row.observerName },
  ];

  return (
    <Section
      title="Observations"
      note={`Total: ${observations.data?.totalElements ?? '…'}`}
      actions={<ExportButton label="Export Data" fileName="observations.xlsx" what="Observations" build={build} />}
    >
      <Loaded query={observations} what="Observations">
        {(page) => (
          <PagedTable
            label="Observations"
            page={page}
            paging={paging}
            columns={columns}
            empty={<Empty title="No observations match">Widen the dates or filters.</Empty>}
          />
        )}
      </Loaded>
    </Section>
  );
}
