import { Alert } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { immunizationRecord, type ImmunizationRow } from '../../domain/immunizations/immunization';
import { deleteImmunization } from '../../domain/immunizations/immunization-commands';
import { listImmunizations } from '../../domain/immunizations/list-immunizations';
import { lockOn } from '../../domain/people/locks';
import type { PersonRow } from '../../domain/people/person-row';
import { personRights } from '../../domain/people/rights';
import { useDeletion } from '../../ui/forms/confirm-dialog';
import { useDialog } from '../../ui/forms/drafts';
import { Part } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import type { Column } from '../../ui/tables/columns';
import { LoadedTable, useShowMore } from '../../ui/tables/paged-table';
import { EditAndDelete, NewButton } from '../../ui/tables/row-buttons';
import { showDate, useWorkplace } from '../../ui/workplace';
import { ResidentSyncButton } from '../integration';
import { useRecordMark } from '../notices';
import { ImmunizationDialog, type ImmunizationSubject } from './immunization-dialog';

export function ImmunizationsTab({ person }: { person: PersonRow }): ReactElement {
  const workplace = useWorkplace();
  const paging = useShowMore();
  const immunizations = useQuery(listImmunizations, { personId: person.id, ...paging.asked });
  const editing = useDialog<ImmunizationSubject['immunization']>(`immunization ${person.id}`);
  const deletion = useDeletion(useCommand(deleteImmunization), 'Immunization deleted');
  const mark = useRecordMark(immunizationRecord);
  const lock = lockOn('immunizations', person.personType, workplace.settings);
  const readOnly = !can(workplace.user, personRights.modify) || Boolean(lock);

  const columns: Column<ImmunizationRow>[] = [
    { title: 'Immunization Type', wrapAt: 100, cell: (row) => row.description, mark },
    { title: 'Administration Date', wrapAt: 100, cell: (row) => showDate(workplace, row.date) },
    { title: 'Declined?', cell: (row) => (row.declined ? 'Yes' : 'No') },
    { title: 'Vaccine Type', wrapAt: 100, cell: (row) => row.vaccineType },
    { title: 'Reason', wrapAt: 100, cell: (row) => row.declinedReason },
    { title: 'Location', cell: (row) => row.location },
    { title: 'Lot Number', cell: (row) => row.lotNumber },
    { title: 'Expiry Date', cell: (row) => showDate(workplace, row.expiry) },
    { title: 'Notes', wrapAt: 160, cell: (row) => row.note },
  ];

  return (
    <Part
      title="Immunizations"
      actions={
        <NewButton variant="light" disabled={readOnly} onClick={() => editing.open({})}>
          New Immunization
        </NewButton>
      }
    >
      {lock && <Alert py="xs">{lock}</Alert>}
      <ResidentSyncButton what="immunizations" person={person} />
      <LoadedTable
        query={immunizations}
        what="immunizations"
        label="Immunizations"
        paging={paging}
        columns={columns}
        actions={(row) => (
          <EditAndDelete
            what={`${row.description} ${showDate(workplace, row.date)}`}
            disabled={readOnly}
            onEdit={() => editing.open(row)}
            onDelete={() => deletion.ask(row)}
          />
        )}
        empty={
          <Empty title="No immunizations yet">Record a dose, or that one was declined, with New Immunization.</Empty>
        }
      />
      {editing.subject && <ImmunizationDialog person={person} immunization={editing.subject} dialog={editing} />}
      {deletion.dialog}
    </Part>
  );
}
