import { Badge } from '@mantine/core';
import { IconEye, IconPencil, IconTrash } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import type { z } from 'zod';
import { useCommand } from '../../device/hooks/use-command';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import type { Checklist } from '../../domain/ppe/checklist';
import { ppeAuditsExport } from '../../domain/ppe/exports';
import { ppeAuditRecord, showScore } from '../../domain/ppe/ppe-audit';
import { deletePpeAudit } from '../../domain/ppe/ppe-commands';
import type { ppeFilter } from '../../domain/ppe/ppe-filter';
import { searchPpeAudits } from '../../domain/ppe/ppe-queries';
import type { PpeRow } from '../../domain/ppe/ppe-row';
import { ppeRights } from '../../domain/ppe/rights';
import { ExportButton } from '../../ui/files/export-button';
import type { LocationChoice } from '../../ui/filters/location-choice';
import { useDeletion } from '../../ui/forms/confirm-dialog';
import { useDialog } from '../../ui/forms/drafts';
import { IconButton } from '../../ui/layout/icon-button';
import { Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { LoadedTable, usePaging } from '../../ui/tables/paged-table';
import { NewButton, RowButtons } from '../../ui/tables/row-buttons';
import type { Column } from '../../ui/tables/table';
import { keeps, mayAt, showInstant, useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';
import { PpeInformation } from '../ppe-information';
import { PpeDialog } from './ppe-dialog';

interface Props {
  checklist: Checklist;
  filter: z.input<typeof ppeFilter>;
  location: LocationChoice;
}

export function PpeAuditsSection({ checklist, filter, location }: Props): ReactElement {
  const workplace = useWorkplace();
  const { user } = workplace;
  const paging = usePaging([5, 10, 20, 100], 10, filter);
  const audits = useQuery(searchPpeAudits, { ...filter, ...paging.asked });
  const build = useExport(ppeAuditsExport, filter, 'xlsx');
  const [editing, mark] = [useDialog<{ row?: PpeRow }>('ppe-audit'), useRecordMark(ppeAuditRecord)];
  const deletion = useDeletion(useCommand(deletePpeAudit), 'Audit deleted');
  const editable = (row: PpeRow): boolean => row.active && mayAt(workplace, ppeRights.update, row.facilityId);
  const when = (row: PpeRow): string => showInstant(workplace, row.collectionDate, row.facilityId);

  const columns: Column<PpeRow>[] = [
    { title: 'Collection Date', cell: when, mark },
    {
      title: 'Compliance Score',
      wrapAt: 80,
      numeric: true,
      cell: (row) => (row.isDeleted ? <Badge color="gray">Deleted</Badge> : <b>{showScore(row.score)}</b>),
    },
    {
      title: 'Yes',
      numeric: true,
      cell: (row) => row.yes,
      detail: (row) => row.incomplete > 0 && `${row.incomplete} too short`,
    },
    { title: 'No', numeric: true, cell: (row) => row.no },
    { title: 'HCW Type', cell: (row) => row.workerType, wrapAt: 110 },
    { title: 'Unit', cell: (row) => row.unit },
    { title: 'Audit Type', cell: (row) => row.auditType },
    { title: 'Facility', cell: (row) => row.facility, hidden: workplace.facilities.length < 2 },
    { title: 'Observer', cell: (row) => row.observerName },
    { title: 'Comments', cell: (row) => row.comments, wrapAt: 200, hidden: !can(user, ppeRights.readComments) },
  ];

  const actions = (row: PpeRow): ReactNode =>
    row.active && (
      <RowButtons>
        <IconButton
          icon={editable(row) ? IconPencil : IconEye}
          label={`${editable(row) ? 'Edit' : 'View'} the audit of ${when(row)}`}
          onClick={() => editing.open({ row })}
        />
        {can(user, ppeRights.delete) && (
          <IconButton
            icon={IconTrash}
            label={`Delete the audit of ${when(row)}`}
            disabled={!keeps(workplace, row.facilityId)}
            onClick={() => deletion.ask(row)}
          />
        )}
      </RowButtons>
    );

  const opened = editing.subject?.row;
  return (
    <Section
      title="Observations"
      note={`Total: ${audits.data?.total ?? '…'}`}
      actions={
        <>
          <PpeInformation />
          <ExportButton fileName="observations.xlsx" what="Observations" build={build} disabled={!audits.data?.total} />
          {can(user, ppeRights.record) && (
            <NewButton variant="light" onClick={() => editing.open({})}>
              New Observation
            </NewButton>
          )}
        </>
      }
    >
      <LoadedTable
        query={{ ...audits, data: audits.data && { ...audits.data, content: audits.data.records } }}
        what="Observations"
        label="Observations"
        paging={paging}
        columns={columns}
        actions={actions}
        onOpen={(row) => row.active && editing.open({ row })}
        empty={<Empty title="No audits match">Widen the dates or filters.</Empty>}
      />
      {editing.subject && (
        <PpeDialog
          row={opened}
          readOnly={opened ? !editable(opened) : false}
          checklist={checklist}
          location={location}
          dialog={editing}
        />
      )}
      {deletion.dialog}
    </Section>
  );
}
