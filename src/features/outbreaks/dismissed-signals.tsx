import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { pageOf } from '../../domain/core/paging';
import { textOf } from '../../domain/lists/pick-lists';
import { listDismissals } from '../../domain/outbreaks/signals';
import { Section } from '../../ui/layout/page';
import { PagedTable, useShowMore } from '../../ui/tables/paged-table';
import { showInstant, useWorkplace } from '../../ui/workplace';

export function DismissedSignals({ facilityIds }: { facilityIds: number[] }): ReactElement | null {
  const workplace = useWorkplace();
  const dismissals = useQuery(listDismissals, { facilityIds }).data ?? [];
  const paging = useShowMore(facilityIds);
  if (dismissals.length === 0) return null;
  return (
    <Section title="Dismissed Signals" collapsible>
      <PagedTable
        label="Dismissed signals"
        page={pageOf(dismissals, paging.asked, (each) => each)}
        paging={paging}
        columns={[
          {
            title: 'Signal',
            cell: (row) => `${textOf(workplace.sites, row.siteId)} on ${workplace.places.distinctUnitName(row.unitId)}`,
          },
          { title: 'Reason', wrapAt: 200, cell: (row) => row.reason },
          { title: 'By', cell: (row) => row.createdBy },
          { title: 'When', cell: (row) => showInstant(workplace, row.created, row.facilityId) },
        ]}
      />
    </Section>
  );
}
