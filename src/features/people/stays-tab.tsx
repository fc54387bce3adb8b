import { Alert, Badge, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { listStays, type StayRow } from '../../domain/census/list-stays';
import { stayRecord } from '../../domain/census/stay';
import { deleteStay } from '../../domain/census/stay-commands';
import { lockOn } from '../../domain/people/locks';
import type { PersonRow } from '../../domain/people/person-row';
import { useDeletion } from '../../ui/forms/confirm-dialog';
import { useDialog } from '../../ui/forms/drafts';
import { Detail } from '../../ui/layout/facts';
import { Loaded } from '../../ui/layout/query-states';
import type { Column } from '../../ui/tables/columns';
import { EditAndDelete, RowButton } from '../../ui/tables/row-buttons';
import { Table } from '../../ui/tables/table';
import { keeps, showDate, showInstant, useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';
import { CorrectStayDialog } from './stay-dialog';
import { useStayActions } from './use-stay-actions';

export function StaysTab({ person }: { person: PersonRow }): ReactElement {
  const workplace = useWorkplace();
  const stays = useQuery(listStays, { id: person.id });
  const { actionsFor, locked, dialogs } = useStayActions(`stay ${person.id}`);
  const correcting = useDialog<StayRow>(`correct-stay ${person.id}`);
  const [deletion, mark] = [useDeletion(useCommand(deleteStay), 'Stay deleted'), useRecordMark(stayRecord)];
  const lock = lockOn('stays', 'Client', workplace.settings);

  const columns: Column<StayRow>[] = [
    {
      title: 'From',
      cell: (stay) => (
        <>
          {showDate(workplace, stay.date)}
          {mark(stay)}
          <Detail>{stay.label}</Detail>
          {stay.secondAdmission && <Badge color="orange">Admitted twice: check</Badge>}
        </>
      ),
    },
    {
      title: 'Bed',
      wrapAt: 150,
      cell: (stay) => (
        <>
          {stay.place} {stay.bedClashWith && <Badge color="red">Bed was taken</Badge>}
        </>
      ),
    },
    { title: 'Status', cell: (stay) => stay.bedStatus },
    { title: 'Updated', wrapAt: 90, cell: (stay) => showInstant(workplace, stay.updated, stay.facilityId) },
  ];

  return (
    <>
      {lock && <Alert py="xs">{lock}</Alert>}
      <Group gap="xs">
        {actionsFor(person)
          .filter(({ disabled }) => !disabled)
          .map(({ label, onClick }) => (
            <RowButton key={label} onClick={onClick}>
              {label}
            </RowButton>
          ))}
      </Group>
      <Loaded query={stays} what="bed history">
        {(rows) => (
          <>
            <Table
              label="Bed history"
              rows={rows}
              columns={columns}
              actions={(stay) => (
                <EditAndDelete
                  what={`${stay.label} ${showDate(workplace, stay.date)}`}
                  disabled={locked || !keeps(workplace, stay.facilityId)}
                  onEdit={() => correcting.open(stay)}
                  onDelete={() => deletion.ask(stay)}
                />
              )}
            />
            {rows.at(-1)?.dateAssumed && (
              <Text c="dimmed" size="sm" mt="sm">
                Nobody gave an admission date, so their days count from when they were added. Edit that row to give the
                real date.
              </Text>
            )}
          </>
        )}
      </Loaded>
      {dialogs}
      {deletion.dialog}
      {correcting.subject && <CorrectStayDialog stay={correcting.subject} dialog={correcting} />}
    </>
  );
}
