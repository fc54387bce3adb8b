import { Button, Group } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { z } from 'zod';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import type { caseFilter } from '../../domain/cases/case-filter';
import { surveillanceReport } from '../../domain/cases/exports';
import { searchCases } from '../../domain/cases/search-cases';
import { can } from '../../domain/core/rights';
import { outbreakRecordExport } from '../../domain/outbreaks/exports';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { staffRights } from '../../domain/people/rights';
import { counted } from '../../domain/reports/chart';
import { ExportButton } from '../../ui/files/export-button';
import { Offer } from '../../ui/layout/offer';
import { Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { LoadedTable, useScrolling } from '../../ui/tables/paged-table';
import { useWorkplace } from '../../ui/workplace';
import { useCaseList } from '../cases';
import { CaseManager } from './case-manager';
import { mayManage } from './may-manage';

interface Props {
  outbreak: OutbreakRow;
  filter: z.input<typeof caseFilter>;
  /** A new outbreak starts with choosing its cases. */
  startManaging: boolean;
}

export function OutbreakCases({ outbreak, filter, startManaging }: Props): ReactElement {
  const workplace = useWorkplace();
  const { id, facilityId, unitIds, staffCases } = outbreak;
  const [managing, setManaging] = useState(startManaging);
  const paging = useScrolling(filter);
  const cases = useQuery(searchCases, { ...filter, orderBy: 'currentLocation', ...paging.asked });
  const buildReport = useExport(surveillanceReport, filter, 'pdf');
  const buildRecord = useExport(outbreakRecordExport, { ...filter, id }, 'xlsx');
  const disabled = !mayManage(workplace, outbreak);
  const list = useCaseList({ facilityId, unitId: unitIds.length === 1 ? unitIds[0] : undefined }, disabled, outbreak);

  return (
    <Section title={`Case Details - Total: ${cases.data?.totalElements ?? '…'}`} actions={list.buttons}>
      <Group gap="xs" className="no-print">
        <Button variant="default" disabled={disabled} onClick={() => setManaging(true)}>
          Manage Infection Cases
        </Button>
        <ExportButton
          label="Surveillance Report"
          format="pdf"
          what="Infection Cases"
          build={buildReport}
          disabled={!cases.data?.totalElements}
        />
        <ExportButton what="the Outbreak Record" build={buildRecord} />
      </Group>
      {staffCases > 0 && !can(workplace.user, staffRights.read) && (
        <Offer>The counts include {counted(staffCases, 'staff case')} that your account cannot list.</Offer>
      )}
      <LoadedTable
        query={cases}
        {...list.table}
        paging={paging}
        empty={<Empty title="No cases match">Link cases with Manage Infection Cases, or open one with New Case.</Empty>}
      />
      {managing && (
        <CaseManager
          outbreak={outbreak}
          onClose={() => setManaging(false)}
          onEnterRecord={() => {
            setManaging(false);
            scrollTo({ top: 0 });
          }}
        />
      )}
      {list.dialogs}
    </Section>
  );
}
