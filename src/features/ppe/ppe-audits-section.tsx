import { Badge } from '@mantine/core';
import { IconEye, IconPencil } from '@tabler/icons-react';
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
import { CardLine, CardLines, CardNote } from '../../ui/tables/cards';
import type { Column } from '../../ui/tables/columns';
import { LoadedTable, useScrolling } from '../../ui/tables/paged-table';
import { NewButton, type RowMenuProps } from '../../ui/tables/row-buttons';
import { keeps, mayAt, showInstant, useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';
import { PpeInformation } from '../ppe-information';
import { PpeDialog } from './ppe-dialog';

interface Props {
  checklist: Checklist;
  filter: z.input<typeof ppeFilter>;
  location: LocationChoice;
}

const score = (row: PpeRow): ReactElement =>
  row.isDeleted ? <Badge color="gray">Deleted</Badge> : <b>{showScore(row.score)}</b>;

export function PpeAuditsSection({ checklist, filter, location }: Props): ReactElement {
  const workplace = useWorkplace();
  const { user } = workplace;
  const paging = useScrolling(filter);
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
      cell: score,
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

  const card = (row: PpeRow): ReactElement => (
    <CardLines>
      <CardLine>
        {score(row)} {row.yes} yes, {row.no} no{row.incomplete > 0 && `, ${row.incomplete} too short`}
      </CardLine>
      <CardNote of={[row.workerType, row.unit, row.auditType]} />
      <div>{row.comments}</div>
    </CardLines>
  );

  const openButton = (row: PpeRow): ReactNode =>
    row.active && (
      <IconButton
        icon={editable(row) ? IconPencil : IconEye}
        label={`${editable(row) ? 'Edit' : 'View'} the audit of ${when(row)}`}
        onClick={() => editing.open({ row })}
      />
    );

  const menu = (row: PpeRow): RowMenuProps | false =>
    row.active && {
      label: `Actions for the audit of ${when(row)}`,
      actions: [{ label: 'Delete', disabled: !keeps(workplace, row.facilityId), onClick: () => deletion.ask(row) }],
    };

  const opened = editing.subject?.row;
  return (
    <Section
      title="Observations"
      note={`Total: ${audits.data?.total ?? '…'}`}
      actions={
        <>
          <PpeInformation />
          <ExportButton what="Observations" build={build} disabled={!audits.data?.total} />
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
        card={card}
        actions={openButton}
        menu={can(user, ppeRights.delete) ? menu : undefined}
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
