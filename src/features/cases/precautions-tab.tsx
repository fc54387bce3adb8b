import { Badge, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import type { CaseRow } from '../../domain/cases/case-row';
import { listPrecautions } from '../../domain/cases/list-precautions';
import { precautionRecord, type PrecautionRow } from '../../domain/cases/precaution';
import { deletePrecaution, updatePrecaution } from '../../domain/cases/precaution-commands';
import { can } from '../../domain/core/rights';
import { treatmentRights } from '../../domain/treatments/rights';
import { useDeletion } from '../../ui/forms/confirm-dialog';
import { useDialog } from '../../ui/forms/drafts';
import { Part } from '../../ui/layout/page';
import { saveAndTell } from '../../ui/notify';
import { LoadedTable, usePaging } from '../../ui/tables/paged-table';
import { EditAndDelete, NewButton, RowButton, RowButtons } from '../../ui/tables/row-buttons';
import type { TableProps } from '../../ui/tables/table';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';
import { DoorSign } from './door-sign';
import { PrecautionDialog } from './precaution-dialog';

interface TableOf extends Pick<TableProps<PrecautionRow>, 'label' | 'actions'> {
  owner: { caseId: string } | { personId: string };
}

function PrecautionTable({ owner, ...table }: TableOf): ReactElement {
  const workplace = useWorkplace();
  const paging = usePaging([5, 10, 20, 100], 5, owner);
  const precautions = useQuery(listPrecautions, { ...owner, ...paging.asked });
  const mark = useRecordMark(precautionRecord);
  return (
    <LoadedTable
      query={precautions}
      what="precautions"
      {...table}
      paging={paging}
      empty={<Text c="dimmed">No precautions. Start one with New Precaution.</Text>}
      columns={[
        {
          title: 'Precaution',
          wrapAt: 110,
          cell: (row) => (
            <>
              {row.displayText}{' '}
              {row.state !== 'ended' && <Badge color={row.state === 'active' ? 'red' : 'gray'}>{row.state}</Badge>}
              {mark(row)}
            </>
          ),
        },
        { title: 'Start Date', wrapAt: 96, cell: (row) => showInstant(workplace, row.startDate, row.facilityId) },
        {
          title: 'End Date',
          wrapAt: 96,
          cell: (row) => row.endDate && showInstant(workplace, row.endDate, row.facilityId),
        },
        { title: 'Created By', cell: (row) => row.createdBy },
      ]}
    />
  );
}

export function PrecautionsTab({ infection, readOnly }: { infection: CaseRow; readOnly: boolean }): ReactElement {
  const mayEdit = can(useWorkplace().user, treatmentRights.modify) && !readOnly;
  const editing = useDialog<Partial<PrecautionRow>>(`precaution ${infection.id}`);
  const update = useCommand(updatePrecaution);
  const deletion = useDeletion(useCommand(deletePrecaution), 'Precaution deleted');
  const [sign, setSign] = useState<PrecautionRow>();

  const actions = (row: PrecautionRow): ReactElement => (
    <RowButtons>
      {row.state !== 'ended' && <RowButton onClick={() => setSign(row)}>Door sign</RowButton>}
      {mayEdit && row.state === 'active' && (
        <RowButton
          onClick={() =>
            saveAndTell(
              update({ id: row.id, endDate: Date.now(), from: { endDate: row.endDate } }),
              `${row.displayText} precautions ended`,
            )
          }
        >
          End
        </RowButton>
      )}
      {mayEdit && (
        <EditAndDelete what={row.displayText} onEdit={() => editing.open(row)} onDelete={() => deletion.ask(row)} />
      )}
    </RowButtons>
  );

  return (
    <>
      <Part
        title="Linked Precautions"
        actions={
          <NewButton variant="light" disabled={!mayEdit || !infection.person} onClick={() => editing.open({})}>
            New Precaution
          </NewButton>
        }
      >
        <PrecautionTable label="Linked precautions" owner={{ caseId: infection.id }} actions={actions} />
      </Part>
      <Part title="Precaution History">
        <PrecautionTable label="Precaution history" owner={{ personId: infection.personId }} actions={actions} />
      </Part>
      {editing.subject && <PrecautionDialog infection={infection} precaution={editing.subject} dialog={editing} />}
      {sign && <DoorSign infection={infection} precaution={sign} onClose={() => setSign(undefined)} />}
      {deletion.dialog}
    </>
  );
}
