import { Alert, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { employmentRecord } from '../../domain/employment/employment';
import { deleteEmployment } from '../../domain/employment/employment-commands';
import { listEmployment, type EmploymentRow } from '../../domain/employment/list-employment';
import { lockOn } from '../../domain/people/locks';
import { staffCategoryLabels } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { personRights } from '../../domain/people/rights';
import { useDeletion } from '../../ui/forms/confirm-dialog';
import { useDialog } from '../../ui/forms/drafts';
import { Empty, Loaded } from '../../ui/layout/query-states';
import type { Column } from '../../ui/tables/columns';
import { EditAndDelete, RowButton } from '../../ui/tables/row-buttons';
import { Table } from '../../ui/tables/table';
import { keeps, showDate, useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';
import { EmploymentDialog } from './employment-dialog';

export function EmploymentTab({ person }: { person: PersonRow }): ReactElement {
  const workplace = useWorkplace();
  const spells = useQuery(listEmployment, { id: person.id });
  const editing = useDialog<{ spell?: EmploymentRow }>(`employment ${person.id}`);
  const deletion = useDeletion(useCommand(deleteEmployment), 'Employment deleted');
  const mark = useRecordMark(employmentRecord);
  const lock = lockOn('details', 'Staff', workplace.settings);
  const disabled = Boolean(lock) || !can(workplace.user, personRights.modify);

  const columns: Column<EmploymentRow>[] = [
    {
      title: 'First day',
      cell: (spell) => showDate(workplace, spell.startDate) || 'Not known',
      mark,
      detail: (spell) => spell.startAssumed && 'Assumed',
    },
    {
      title: 'Last day',
      cell: (spell) => showDate(workplace, spell.endDate) || 'Still here',
      detail: (spell) => spell.endAssumed && 'Assumed',
    },
    { title: 'Place', wrapAt: 150, cell: (spell) => spell.place },
    { title: 'Category', wrapAt: 110, cell: ({ category }) => category && staffCategoryLabels[category] },
  ];

  const actions = (spell: EmploymentRow): ReactElement => (
    <EditAndDelete
      what={`employment at ${spell.place}${spell.startDate ? ` from ${showDate(workplace, spell.startDate)}` : ''}`}
      disabled={disabled || !keeps(workplace, spell.facilityId)}
      onEdit={() => editing.open({ spell })}
      onDelete={() => deletion.ask(spell)}
    />
  );

  return (
    <>
      {lock && <Alert py="xs">{lock}</Alert>}
      <Group>
        <RowButton disabled={disabled} onClick={() => editing.open({})}>
          Add employment
        </RowButton>
      </Group>
      <Loaded query={spells} what="employment">
        {(rows) =>
          rows.length === 0 ? (
            <Empty title="No employment is recorded">Add it, so that they count for the days that they worked.</Empty>
          ) : (
            <>
              <Table label="Employment" rows={rows} columns={columns} actions={actions} />
              <Text c="dimmed" size="sm" mt="sm">
                Staff at risk and vaccine coverage are counted from these dates. With no first day, they count in every
                earlier period. An assumed date is the day that the change was entered. Edit a row to give the real one.
              </Text>
            </>
          )
        }
      </Loaded>
      {deletion.dialog}
      {editing.subject && <EmploymentDialog person={person} spell={editing.subject.spell} dialog={editing} />}
    </>
  );
}
